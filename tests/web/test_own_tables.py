"""The page belongs to its player: what it is told of their other tables."""

import pytest

from telebot.web import limits
from tests.features.championships.test_knockout import knockout


async def calls(page):
    lists = (await page.sync()).of_type("tables")
    return [(one["table"], one["call"]) for one in lists[-1]["tables"]] if lists else []


async def two_tables(world):
    here = await world.game("kakajale", world.ane, world.cris)
    there = await world.lobby("truc", world.ane, world.ben, chat=await world.add_group("Cousins"))
    assert await there.deal(dealer=0) is world.ben
    return here, there


async def test_a_turn_elsewhere_is_told_to_its_player_alone_and_withdrawn_when_it_is_over(world, visit):
    here, there = await two_tables(world)
    page, cris, watcher = [await visit(user, here) for user in (world.ane, world.cris, world.dani)]
    assert await calls(page) == [(there.id, "")]
    heard = len(cris.frames), len(watcher.frames), len(page.of_type("table"))

    await there.move("raise")
    assert await calls(page) == [(there.id, "🔔 Your turn elsewhere")]
    assert page.frames[-1]["tables"] == [
        {"table": there.id, "name": "🎭 Le Truc · Cousins", "call": "🔔 Your turn elsewhere"}
    ]
    assert (await there.get()).clock.seen_decision is None
    await there.move("accept")
    assert await calls(page) == [(there.id, "")]
    await world.insist(world.ane, "/stop", there.chat)
    assert await calls(page) == []
    frames = (await cris.sync()).frames, (await watcher.sync()).frames, page.of_type("table")
    assert tuple(map(len, frames)) == heard


async def test_moves_that_change_no_list_cost_no_query_and_no_frame(world, visit, monkeypatch):
    here, _ = await two_tables(world)
    page, asked = await visit(world.ane, here), []
    monkeypatch.setattr(world.parts.tables, "of_player", lambda *arguments: asked.append(arguments))
    for _ in range(6):
        await here.move()
    await page.ask("ping")
    assert len(page.of_type("tables")) == 1 and not asked


async def test_a_turn_that_was_waiting_before_a_restart_is_told_and_is_the_likeliest_table(world, visit):
    here, there = await two_tables(world)
    await here.skip_to_turn_of(world.cris)
    await there.move("raise")
    newest = await world.solo("truc", world.ane)
    await world.restart()
    assert await calls(await visit(world.ane, here)) == [
        (there.id, "🔔 Your turn elsewhere"),
        (newest.id, ""),
    ]
    assert (await visit(world.ane)).table["table"] == there.id


async def test_a_solo_game_calls_only_if_it_was_dealt_while_the_page_was_open(world, visit):
    old = await world.solo("kakajale", world.ane)
    page = await visit(world.ane, await world.game("truc", world.ane, world.ben))
    new = await world.solo("truc", world.ane)
    await new.on_turn()
    assert await calls(page) == [(new.id, "🔔 Your turn elsewhere"), (old.id, "")]


async def test_a_rematch_calls_those_who_have_not_answered(world, visit):
    here, there = await two_tables(world)
    page = await visit(world.ane, here)
    await there.skip_to_end()
    await there.tap(world.ben, "Play again")
    assert await calls(page) == [(there.id, "🔁 Another game?")]


async def test_a_match_calls_its_players_and_tells_only_them_to_turn_up(world, visit):
    page = await visit(world.ane, await world.solo("truc", world.ane))
    match = (await (await knockout(world)).matches())[2]
    assert await calls(page) == [(match.id, "🔔 Your match is ready")]
    assert "I'm here" in (await visit(world.ane, match)).table["line"]


@pytest.mark.parametrize("has_played", [True, False])
async def test_a_page_with_no_table_hears_of_the_next_one(world, visit, has_played):
    if has_played:
        await world.choose(world.ane, pace="fast")
    assert (await visit(world.ane)).farewell["elsewhere"]
    page = await visit(world.ane, tableless=True)
    assert await calls(page) == [] and not page.farewell
    table = await world.lobby("truc", world.ane)
    if not has_played:
        await page.ask("ping")
    assert await calls(page) == [(table.id, "")]


async def test_a_page_that_changes_networks_replaces_the_sockets_that_it_left_behind(world, visit):
    table = await world.solo("truc", world.ane)
    others = [await visit(world.ane, table, page=f"other{n}") for n in range(limits.MOST_SOCKETS_A_USER - 1)]
    for _ in range(3):
        assert (latest := await visit(world.ane, table, page="roaming")).cards
    assert not [one for one in (*others, latest) if (await one.sync()).socket.closed]
    assert (await visit(world.ane, table, page="seventh")).farewell["reason"] == "too-many"


async def test_every_table_that_is_listed_lets_them_in_even_one_where_they_only_wait(world, visit):
    world.group.hidden_members = True
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.tap(world.eli, "Join")
    assert await calls(await visit(world.eli, tableless=True)) == [(table.id, "")]
    page = await visit(world.eli, table)
    assert "waiting for the next game" in page.table["notes"][0] and not page.cards
