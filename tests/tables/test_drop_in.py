from telebot.features.ranks.standings import recent_results
from telebot.tables.public import Status, Wait
from tests.harness.reading import calls_in, shows_hand


async def last_place(table):
    await table.skip_to_end()
    result = (await table.get()).state.result
    return await table.user_at(result[-1]), result


async def test_a_latecomer_takes_a_bots_seat_and_plays_on(world):
    table = await world.game("kakajale", world.ane)
    await table.move()
    tap = await table.tap(world.ben, "Join")
    assert shows_hand(tap.text, "kakajale", await table.view_of(world.ben))
    assert "Ben took a bot's seat" in await table.text()
    await table.skip_to_turn_of(world.ben)


async def test_a_minded_seat_is_not_to_be_had(world):
    table = await world.game("truc", world.ane, world.ben)
    while not (await table.get()).seats[1].has_stand_in:
        await (world.wait(61) if await table.on_turn() is world.ben else table.move())
    assert "Join" not in [one.text for one in (await table.board()).buttons[-1]]
    assert "full" in (await world.tap(world.cris, await table.board(), data=f"join:{table.id}")).text
    assert await table.seat_of(world.ben) == 1


async def test_a_latecomer_may_wait_and_comes_in_as_herria(world):
    table = await world.game("kakajale", *world.people[:4])
    assert "next game" in (await table.tap(world.eli, "Join")).text
    await table.tap(world.fran, "Join")
    assert "waiting" in (await table.tap(world.eli, "My cards")).text
    assert "Waiting for the next game: Eli and Fran" in await table.text()
    await table.skip_to_end()
    await table.play_again()
    options = (await table.get()).state.public.options
    assert (options.players, options.title(4), options.title(5)) == (6, "herria", "herria")


async def test_someone_waiting_replaces_a_bot_without_inheriting_its_title(world):
    table = await world.game("kakajale", world.ane)
    await table.skip_to_end()
    await table.tap(world.ben, "Join")
    await table.play_again()
    options = (await table.get()).state.public.options
    assert (options.players, options.title(await table.seat_of(world.ben))) == (4, "herria")


async def test_a_leavers_hand_goes_to_a_bot_and_they_may_only_have_that_one_back(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await world.insist(world.ane, "/irten")
    assert (await table.get()).host == await world.player_id(world.ben)
    assert "not at this table" in (await table.tap(world.ane, "My cards")).text
    await table.tap(world.ane, "Join")
    assert await table.seat_of(world.ane) == 0


async def test_nobody_sees_two_hands_in_one_deal(world):
    table = await world.game("kakajale", *world.people[:4])
    await world.insist(world.ben, "/leave")
    await table.tap(world.eli, "Join")
    await world.insist(world.cris, "/leave")
    assert "next game" in (await table.tap(world.ben, "Join")).text
    assert await table.seat_of(world.ben) is None


async def test_leaving_and_rejoining_between_deals_keeps_the_title(world):
    table = await world.game("kakajale", *world.people[:4])
    loser, _ = await last_place(table)
    await table.tap(loser, "Leave")
    assert f"Kakajale: {loser.name}" in await table.text()
    await table.tap(loser, "Join")
    await table.play_again()
    assert (await table.view_of(loser)).public.options.title(await table.seat_of(loser)) == "kakajale"


async def test_sitting_out_the_tax_costs_the_whole_deal(world):
    table = await world.game("kakajale", *world.people[:4])
    loser, result = await last_place(table)
    await table.tap(loser, "Leave")
    await table.play_again()
    assert (await table.get()).game.options["previous"] == (*result[:3], None)
    assert "next game" in (await table.tap(loser, "Join")).text


async def test_whoever_gives_up_a_deal_comes_back_as_the_kakajale(world):
    table = await world.game("kakajale", *world.people[:4])
    await world.insist(world.ben, "/leave")
    await table.skip_to_end()
    await table.tap(world.ben, "Join")
    await table.play_again()
    assert (await table.get()).state.public.options.title(await table.seat_of(world.ben)) == "kakajale"


async def test_the_table_closes_when_its_last_person_leaves(world):
    table = await world.game("truc", world.ane)
    await world.insist(world.ane, "/salir")
    assert (await table.get()).status is Status.CLOSED
    assert "not at any table" in (await world.say(world.ane, "/leave")).text


async def test_three_busy_tables_share_the_budget_fairly(make_world):
    world = await make_world(real_pace=True)
    tables = [await world.game("kakajale", user) for user in world.people[:3]]
    began = len(calls_in(world, world.group))
    unshown, longest = dict.fromkeys(tables, 0), 0
    for _ in range(120):
        await world.wait(1)
        for table in tables:
            now = await table.get()
            wait = now.clock.wait if now.status is Status.PLAYING else None
            unshown[table] = unshown[table] + 1 if wait is Wait.PENDING else 0
            if wait is Wait.RUNNING:
                await table.move()
            elif now.status is Status.OVER and await table.is_drawn():
                await table.play_again()
        longest = max(longest, *unshown.values())
    drawn = [str(call.params.get("reply_markup")) for call in calls_in(world, world.group)[began:]]
    shares = [sum(f"join:{table.id}" in buttons for buttons in drawn) for table in tables]
    assert min(shares) >= 10, shares
    assert 0 < longest <= 3 * 3.4  # A turn waits for at most one board of each other table.


async def test_a_seat_that_changed_hands_replays_to_each_only_their_own_time_in_it(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_until(lambda one: one.state.public.hand_number == 2)
    left_at = (await table.get()).step
    await world.insist(world.ben, "/leave")
    await table.skip_until(lambda one: one.step > left_at + 2)
    came_at = (await table.get()).step
    await table.tap(world.cris, "Join")
    await table.skip_to_end()
    last = (await table.get()).step - 1
    results = [
        (await world.parts.database.run(recent_results, await world.player_id(user), 1))[0]
        for user in (world.ane, world.ben, world.cris)
    ]
    assert [(one.first_step, one.last_step) for one in results] == [
        (0, last),
        (0, left_at - 1),
        (came_at - 1, last),
    ]


async def test_a_leaver_cannot_return_to_a_seat_that_another_has_had(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.insist(world.ben, "/leave")
    await table.tap(world.cris, "Join")
    await world.insist(world.cris, "/leave")
    assert "next game" in (await table.tap(world.ben, "Join")).text
