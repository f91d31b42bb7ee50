"""Games from before achievements were kept count too."""

import asyncio

from sqlmodel import null, update

from telebot.features.achievements.earning import earned, judge_past_games
from telebot.features.ranks.rows import CareerRow, Result
from telebot.games import GAMES
from telebot.store.models import StepRow
from telebot.tables.outcome import Entrant
from telebot.tables.storage import load_game
from tests.features.achievements import scripts
from tests.features.achievements.scripts import ALL_OR_NOTHING, BLUFF, THEN_ALL_OR_NOTHING
from tests.features.achievements.test_telling import play, told
from tests.harness.privacy import export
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


async def test_a_database_of_the_first_release_is_judged_by_the_upgrade(world, ledger, tmp_path):
    ledger.database.engine.dispose()  # The file is about to be replaced.
    await start_on(world, KEPT[0], tmp_path)
    found = 0
    for user in world.people:
        if player := await world.parts.players.find(user.id):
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


async def test_what_was_earned_long_ago_is_never_news(world, ledger, stack):
    players = [old_career(ledger, user, ALL_OR_NOTHING) for user in (world.ane, world.ben)]
    await world.restart()
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    table = await world.game("truc", world.ane, world.ben)
    await play(table, moves)
    assert "First victory" not in await table.text()
    assert "All or nothing" in await table.text()
    assert {"winner", "remainder", "bluff"} in [scripts.kept(ledger, one) for one in players]


async def test_an_upgrade_goes_on_past_a_stop_and_a_damaged_game(world, ledger):
    ben = old_career(ledger, world.ben, ALL_OR_NOTHING)
    ane = old_career(ledger, world.ane, BLUFF + THEN_ALL_OR_NOTHING, *[ALL_OR_NOTHING] * 60)
    ledger.run(lambda session: session.exec(update(StepRow).filter_by(game_id=9, number=1).values(text="?")))
    upgrade = asyncio.create_task(judge_past_games(world.parts.database, GAMES))
    while all(row["unjudged_before"] for row in ledger.rows(CareerRow)):
        await asyncio.sleep(0)
    upgrade.cancel()
    assert any(row["unjudged_before"] for row in ledger.rows(CareerRow))
    await world.restart()
    assert scripts.kept(ledger, ben) == {"winner"} < scripts.kept(ledger, ane)
    career = (await export(world, world.ane))["careers"]["truc"]
    assert career["achievements"] == dict.fromkeys(
        ("winner", "remainder", "bluff"), "2001-09-09T01:46:40+00:00"
    )
