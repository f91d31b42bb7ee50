"""A stand-in's play earns its player nothing."""

import pytest

from telebot.features.seasons.feature import Seasons
from tests.features.championships.test_evening import evening
from tests.features.seasons.test_seasons import hall
from tests.harness.privacy import erase


async def play_out_without(world, table, absent):
    while user := await table.on_turn():
        await (
            world.wait(30) if user is absent else table.move("pass" if await may_pass(table, user) else None)
        )
    await world.wait(1)


async def may_pass(table, user):
    """Those who are there play badly, so that the stand-in beats them."""
    return "pass" in map(str, (await table.view_of(user)).moves)


async def race(world):
    judge, group = world.bot.features.get(Seasons).judge, await world.parts.groups.find(world.group.id)
    leaders = await judge.leaders(group.id, await judge.standings(group.id, judge.month))
    return {one.name: (one.entry.points, one.entry.games) for one in leaders.get("kakajale", ())}


async def test_no_season_points_titles_or_wins(world, ledger):
    table = await world.game("kakajale", world.ane, world.ben, world.cris)
    await play_out_without(world, table, world.cris)
    cris, order = await world.player_id(world.cris), (await table.get()).seating.finishing_order
    assert next(one for one in order if one > 0) == cris
    assert sorted((await race(world)).values()) == [(-10, 1), (10, 1)]
    assert "Cris" not in (await hall(world)).text
    career = ledger.career(cris)
    assert not career.achievements and not any(one.ahead for one in career.rivals)
    assert {name for name, count in career.totals.items() if count} <= {"games", "behind-normal"}


async def test_an_evening_does_not_go_to_the_last_one_left_if_they_never_played(world):
    cup, table = await evening(world, world.ane, world.ben)
    await play_out_without(world, table, world.ben)
    await cup.confirm(world.ane, "retire")
    assert not (await cup.get()).is_open and not (await cup.get()).champion
    assert not any("wins the txapela" in one.text for one in world.group.messages)


async def test_a_deal_mostly_played_by_one_scores_nothing_for_coming_back_at_the_end(world):
    _, table = await evening(world, world.ane, world.ben)
    seat = await table.seat_of(world.ben)

    async def made_for_ben():
        return sum(one.seat == seat and one.source in ("bot", "timeout") for one in (await table.get()).log)

    while await made_for_ben() < 6:
        await (table.move() if await table.on_turn() is world.ane else world.wait(30))
    await table.tap(world.ben, "My cards")
    await table.play_out()
    ended = await table.get()
    assert not ended.seats[seat].has_stand_in
    assert await world.player_id(world.ben) not in ended.format.results[0]


@pytest.mark.parametrize("leaves", [False, True])
async def test_a_rivals_erasure_changes_nobodys_points(world, leaves):
    table = await world.game("kakajale", world.ane, world.ben, world.cris)
    await table.skip_until(lambda now: now.step > 12)
    if leaves:
        await world.insist(world.cris, "/leave")
    await table.skip_to_end()
    before = await race(world)
    # Were the first of three not counted, the second would gain.
    user = world.cris if leaves else next(one for one in world.people if one.name == next(iter(before)))
    del before[user.name]
    await erase(world, user)
    assert await race(world) == before and len(before) == 2
