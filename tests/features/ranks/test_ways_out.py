"""What a losing player might try, through the chat."""

import pytest

from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Result
from telebot.tables.public import Status
from telebot.tables.turns import PAUSE_SECONDS


async def changes(world, ledger, user):
    player = await world.player_id(user)
    return [(row["scope"], row["change"]) for row in ledger.rows(Result) if row["player_id"] == player]


async def has_lost(world, ledger, user):
    [(scope, change)] = await changes(world, ledger, user)
    return scope == OVERALL and change < -5


async def erase(world, user):
    page = await world.whisper(user, "/privacy")
    for label in ("Erase", "Confirm"):
        await world.tap(user, page, label)


async def test_a_hint_does_not_make_stopping_cheaper(world, ledger):
    for user in (world.ane, world.ben):
        table = await world.solo("truc", user)
        await table.move()
        await table.on_turn()
        if user is world.ane:
            await table.tap(user, "Hint")
            assert (await table.get()).round.hinted
        await world.insist(user, "/stop", user.private)
    hinted = await changes(world, ledger, world.ane)
    assert hinted == await changes(world, ledger, world.ben) == [(AGAINST_BOTS, -21)]


@pytest.mark.parametrize("refused_first", [False, True])
async def test_a_player_who_removes_the_bot_loses(world, ledger, refused_first):
    table = await world.game("truc", world.ane, world.ben)
    if refused_first:
        world.group.bot_status = "kicked"
        await world.wait(21)
        assert (await table.get()).status is Status.PAUSED
        world.group.bot_status = "member"  # for the update to say what it was before
    world.group.kick_bot(by=world.ane)
    world.group.add_bot(by=world.ane)
    await world.wait(1)
    assert await has_lost(world, ledger, world.ane) and not await has_lost(world, ledger, world.ben)


@pytest.mark.parametrize("how", ["muted", "topic closed"])
async def test_a_player_who_silences_the_bot_until_the_table_closes_loses(world, ledger, how):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    table = await world.game("truc", world.ane, world.ben, chat=forum, thread_id=topic)
    forum.mute_bot(by=world.ane) if how == "muted" else forum.close_topic(topic)
    await world.wait(60)
    assert (await table.get()).status is Status.PAUSED
    await world.restart()
    await world.wait(PAUSE_SECONDS + 60)
    assert await has_lost(world, ledger, world.ane) and not await has_lost(world, ledger, world.ben)


async def test_a_mute_that_is_lifted_costs_nothing(world, ledger):
    table = await world.game("truc", world.ane, world.ben)
    world.group.mute_bot(by=world.ane)
    await world.wait(60)
    world.group.unmute_bot()
    await world.wait(1)
    await table.play_on()
    assert [row["gave_up"] for row in ledger.rows(Result)] == [False, False]


async def test_nobody_loses_by_what_an_outsider_does_or_by_closing_another_topic(world, ledger):
    forum = await world.add_group("Forum", forum=True)
    cards, other = forum.create_topic("Cards"), forum.create_topic("Other")
    table = await world.game("truc", world.ane, world.ben, chat=forum, thread_id=cards)
    forum.close_topic(other)
    forum.kick_bot(by=world.cris)
    await world.wait(1)
    assert (await table.get()).status is Status.CLOSED and not ledger.rows(Result)


@pytest.mark.parametrize("how", ["stops the game", "removes the bot"])
async def test_an_admin_cannot_undo_a_leavers_loss(world, ledger, how):
    await world.game("truc", world.ben, world.cris)
    await world.insist(world.ben, "/leave")
    await world.insist(world.ane, "/stop") if how == "stops the game" else world.group.kick_bot(by=world.ane)
    await world.wait(1)
    assert await has_lost(world, ledger, world.ben)


@pytest.mark.parametrize("how", ["stops the game", "expels the loser"])
async def test_an_admin_cannot_undo_a_place_that_is_decided(world, ledger, how):
    friends = world.people[1:5]
    table = await world.game("kakajale", *friends)
    loser = await table.skip_until(lambda one: len(one.state.public.finished) == 2)
    if how == "expels the loser":
        world.group.remove_member(loser, banned_by=world.ane)
        await world.wait(1)
    await world.insist(world.ane, "/stop")
    assert await has_lost(world, ledger, loser)


async def test_expelling_a_rival_does_not_turn_the_game_into_one_against_bots(world, ledger):
    await world.game("truc", world.ane, world.ben)
    world.group.remove_member(world.ben, banned_by=world.ane)
    await world.wait(1)
    await world.insist(world.ane, "/stop")
    assert await has_lost(world, ledger, world.ane) and not await changes(world, ledger, world.ben)


async def test_blocking_the_bot_at_an_invitation_table_loses(world, ledger):
    world.expected_errors.append("blocked")
    table = await world.invitation("truc", world.ane, world.ben)
    if (await table.get()).status is Status.LOBBY:
        await table.tap(world.ane, "Start")
    world.ben.block_bot()
    await world.wait(1)
    await world.insist(world.ane, "/stop", world.ane.private)
    assert await has_lost(world, ledger, world.ben)


async def test_a_game_that_a_bot_finishes_for_an_erased_opponent_reads_sensibly(world, ledger):
    table = await world.game("truc", world.ane, world.ben)
    for _ in range(16):
        await table.move()
    await erase(world, world.ben)
    await table.skip_to_end()
    ane = await world.player_id(world.ane)
    won, career = (await table.get()).seating.finishing_order[0] == ane, ledger.career(ane)
    [(scope, change)] = await changes(world, ledger, world.ane)
    assert scope == OVERALL and (change > 0 if won else change < 0)
    ahead = career.totals["ahead-normal"] + sum(one.ahead for one in career.rivals)
    duels = (
        career.totals["ahead-normal"]
        + career.totals["behind-normal"]
        + sum(one.games for one in career.rivals)
    )
    assert (ahead, duels) == (career.totals["won"], career.totals["games"]) == (won, 1)


async def test_staking_everything_and_folding_earns_the_winner_nothing(world, ledger):
    await world.whisper(world.ane, "/start")
    table = await world.game("truc", world.ane, world.ben)
    while user := await table.on_turn():
        wanted = ("accept", "remainder") if user is world.ane else ("accept", "remainder", "fold")
        moves = list(map(str, (await table.view_of(user)).moves))
        await table.move(next((one for one in wanted if one in moves), None))
    await world.wait(1)
    assert await changes(world, ledger, world.ane) == [(OVERALL, 0)] and await has_lost(
        world, ledger, world.ben
    )
    assert "hardly played" in (await world.whisper(world.ane, "/my_rank")).text
