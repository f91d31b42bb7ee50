"""What happened stays readable on the live table, and nobody is told to do what would be refused."""

from telebot.tables.public import Status
from tests.features.championships.test_evening import evening


async def history(page):
    return [line for frame in (await page.sync()).of_type("table") for line in frame["history"]]


async def test_timeouts_joins_and_leaves_are_told_once_and_a_reload_tells_the_same(world, visit):
    table = await world.game("kakajale", world.ane, world.ben)
    page = await visit(world.ane, table)
    await table.on_turn()
    await world.wait(61)
    await table.tap(world.cris, "Join")
    await table.tap(world.dani, "Join")
    await world.insist(world.ben, "/leave")
    await table.skip_until(lambda one: len(one.state.public.events) > 45)
    told = await history(page)
    for part in ("out of time", "Cris took", "Dani took", "Ben left"):
        assert sum(part in line for line in told) == 1, part
    assert len(told) > 45 and await history(await visit(world.ane, table)) == told


async def test_ones_own_tax_stays_until_the_game_is_over(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.skip_to_end()
    await table.play_again()
    (tax,) = (await visit(world.ane, table)).table["notes"]
    for _ in range(3):
        await table.skip_to_turn_of(world.ane)
        await table.move()
    page = await visit(world.ane, table)
    assert "You gave" in tax and tax in page.table["notes"] and tax in await history(page)
    assert tax not in await history(await visit(world.eli, table))


async def test_the_pile_does_not_credit_a_newcomer_with_the_bots_play(world, visit):
    table = await world.lobby("kakajale", world.ane, world.ben, world.cris)
    await table.deal("", "", "", "3o")
    await table.on_turn()
    before = (await visit(world.ane, table)).table
    await table.tap(world.dani, "Join")
    after = (await visit(world.ane, table)).table
    assert after["seats"][3]["name"] == "Dani"
    assert after["spots"] == [[{**before["spots"][0][0], "seat": 3, "name": before["seats"][3]["name"]}]]


async def test_le_trucs_deciding_trick_is_kept_and_its_hand_has_the_chats_order(world, visit):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7s 9h Kc", "9c 10s 8c", dealer=1)
    page = await visit(world.ane, table)
    assert page.cards == ["9h", "Kc", "7s"]
    in_chat = (await table.tap(world.ane, "My cards")).text.partition("Your cards:")[2]
    labels = [held["label"] for held in page.table["hand"]]
    assert sorted(labels, key=in_chat.index) == labels
    await table.skip("7s 9c Kc 10s fold")
    kept = [
        one["cards"] for one in (await visit(world.ben, table)).table["happenings"] if one["effect"] == "keep"
    ]
    assert kept == [["Kc", "10s"], []]


async def test_a_spectator_is_told_to_join_only_where_that_works(world, visit):
    table = await world.game("truc", world.ane)
    page = await visit(world.dani, table)
    assert "tap Join" in page.table["notes"][0]
    await table.tap(world.ben, "Join")
    assert (await page.sync()).table["notes"][0] == "You're watching."


async def test_a_spectator_of_a_championship_is_not_told_to_join(world, visit):
    _, table = await evening(world, world.ane, world.ben)
    assert (await visit(world.dani, table)).table["notes"][0] == "You're watching."


async def test_a_spectator_is_not_told_to_resume(world, visit):
    table = await world.game("truc", world.ane)
    await world.wait(600)
    assert (await table.get()).status is Status.PAUSED
    assert (await visit(world.dani, table)).table["line"] == "The game is paused."
    assert "Resume" in (await visit(world.ane, table)).table["line"]


async def test_a_tally_with_no_rows_has_no_heading(world, visit):
    table = await world.daily(world.ane)
    await table.skip_to_end()
    end = (await visit(world.ane, table)).table
    assert end["podium"] and (end["tally_heading"], end["tally"]) == ("", [])
