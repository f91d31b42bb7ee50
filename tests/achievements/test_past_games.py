"""Games from before achievements were kept count too."""

import asyncio

import pytest
from sqlmodel import null, update

from telebot.games import GAMES
from telebot.ranks.achievements import earned
from telebot.ranks.outcome import Entrant
from telebot.store.models import StepRow
from telebot.store.rank_models import CareerRow, Result
from telebot.tables import past_achievements
from telebot.tables.storage import load_game
from tests.achievements import scripts
from tests.achievements.scripts import ALL_OR_NOTHING, BLUFF, THEN_ALL_OR_NOTHING
from tests.achievements.test_telling import play, told
from tests.ranks.test_export import export
from tests.releases.test_released_databases import KEPT, start_on

LONG_AGO = 1_000_000_000.0


def old_career(ledger, user, *games):
    """As the migration leaves it. The games end two at a time."""
    player = ledger.player(user.id, user.name)
    for number, script in enumerate(games):
        entrants, log = [Entrant(0, None, 1), Entrant(1, player, 0)], scripts.truc(script)[0]
        scripts.keep_log(ledger, ledger.record("truc", entrants, log=log, ended_at=LONG_AGO + number // 2))
    forgotten = (
        update(CareerRow).filter_by(player_id=player).values(achievements=null(), unjudged_before=1e18)
    )
    ledger.run(lambda session: session.exec(forgotten))
    return player


async def test_a_database_of_the_first_release_is_judged_only_when_asked(world, ledger, tmp_path):
    ledger.database.engine.dispose()  # The file is about to be replaced.
    await start_on(world, KEPT[0], tmp_path)
    assert not any(row["achievements"] for row in ledger.rows(CareerRow))
    found = 0
    for user in world.people:
        if player := await world.services.players.find(user.id):
            await world.whisper(user, "/my_rank")
            expected = set()
            for row in (one for one in ledger.rows(Result) if one["player_id"] == player.id):
                game = ledger.run(load_game, GAMES, row["game_id"])
                every = GAMES[row["kind"]].achievements
                expected |= {
                    one.name
                    for one in earned(every, game.log, game.states(), row["seat"], range(len(game.log)))
                }
            assert scripts.kept(ledger, player.id) == expected
            assert not told(user.private, "New achievement")
            found += len(expected)
    assert found and not any(row["unjudged_before"] for row in ledger.rows(CareerRow))


@pytest.mark.parametrize("in_time", [True, False])
async def test_what_was_earned_long_ago_is_never_news(world, ledger, stack, in_time):
    players = [old_career(ledger, user, ALL_OR_NOTHING) for user in (world.ane, world.ben)]
    if not in_time:
        world.services.past_achievements.stop()
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    table = await world.game("truc", world.ane, world.ben)
    await play(table, moves)
    assert "First victory" not in await table.text()
    assert ("All or nothing" in await table.text()) == in_time
    assert {"winner", "remainder", "bluff"} in [scripts.kept(ledger, one) for one in players]


async def test_a_long_career_goes_in_steps_past_a_restart_and_a_damaged_game(world, ledger):
    ane = old_career(ledger, world.ane, BLUFF + THEN_ALL_OR_NOTHING, *[ALL_OR_NOTHING] * 14)
    ledger.run(lambda session: session.exec(update(StepRow).filter_by(game_id=9, number=1).values(text="?")))
    world.services.past_achievements.catch_up(ane)
    while not scripts.kept(ledger, ane):
        await asyncio.sleep(0)
    await world.restart()
    assert scripts.kept(ledger, ane) == {"winner"}
    career = (await export(world, world.ane))["careers"]["truc"]
    assert career["all_games_judged"]
    assert career["achievements"] == dict.fromkeys(
        ("winner", "remainder", "bluff"), "2001-09-09T01:46:40+00:00"
    )


async def test_the_list_says_when_it_is_not_complete_yet(world, ledger, monkeypatch):
    monkeypatch.setattr(past_achievements, "GAMES_A_STEP", 1)
    monkeypatch.setattr("telebot.chat.handlers.ranks._COUNTING_SECONDS", 0)
    old_career(ledger, world.ane, BLUFF + THEN_ALL_OR_NOTHING, *[ALL_OR_NOTHING] * 5)
    page = await world.whisper(world.ane, "/start")
    await world.tap(world.ane, page, data="achievements")
    assert "still going through" in page.text
    await world.tap(world.ane, page, "Refresh")
    assert "still going through" not in page.text and "3/16" in page.text


async def test_an_erasure_in_the_middle_leaves_nothing(world, ledger):
    ane = old_career(ledger, world.ane, *[ALL_OR_NOTHING] * 12)
    work = world.services.past_achievements.catch_up(ane)
    while not scripts.kept(ledger, ane):
        await asyncio.sleep(0)
    await world.services.players.erase(await world.services.players.get(ane))
    await work
    assert not ledger.rows(CareerRow)
