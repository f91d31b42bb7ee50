"""Le Truc on the live table, around the end of a hand."""


async def test_a_player_with_no_card_left_who_must_answer_a_raise_is_not_idle(world, visit):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7s 9s 10h", "9h 8s Jd", dealer=1)
    assert await table.skip("7s 9h 9s 8s Jd raise") is world.ben
    frame = (await visit(world.ben, table)).table
    assert frame["calls"] and not frame["hand"] and not frame["idle"]


async def test_the_deciding_trick_stays_under_the_name_that_played_it(world, visit):
    table = await world.lobby("truc", world.ane)
    await table.deal("7s 7h 9s", "9h 10s Jd", dealer=1)
    await table.skip("7s 9h 7h 10s")
    await table.tap(world.ben, "Join")
    kept = [one for one in (await visit(world.ane, table)).table["happenings"] if one["effect"] == "keep"]
    assert kept[0]["names"] == ["Ane", "Fox"]
