import asyncio
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from sqlalchemy import text

from telebot.store.database import Database
from tests.chaos import verdict
from tests.chaos.contestants import Evening, Invited, Knockout
from tests.chaos.crowd import Party
from tests.chaos.ledger import TURN_SECONDS, Ledger
from tests.chaos.troubles import TROUBLES
from tests.harness.ports import free_port
from tests.harness.stage import Stage, until
from tests.harness.world import LIFTED

FAILURES = {"rate": 0.02, "slow": 0.005, "unknown": 0.005}
SETTINGS = {"GROUP_MESSAGES_PER_MINUTE": LIFTED, "TURN_SECONDS": TURN_SECONDS}
_STILL_SECONDS = 90
_OF_EVERY_TEN = {2: Invited, 4: Knockout, 6: Evening}  # The rest are plain parties.
_UNFINISHED = text(
    "SELECT (SELECT COUNT(*) FROM card_table WHERE status NOT IN ('over', 'closed'))"
    " + (SELECT COUNT(*) FROM championship WHERE stage IN ('sign-up', 'running'))"
)


async def chaos(folder, database_url, *, games, kills, tables, seed, seconds):
    """The seed fixes the players' choices, the failures and the kills; the deals and the timing are real."""
    rng, ledger, stage, began = Random(seed), Ledger(), Stage(folder, database_url), time.monotonic()
    stage.command = [sys.executable, Path(__file__).with_name("unsteady.py")]
    port = free_port()
    webhook = {"WEBHOOK_URL": f"http://127.0.0.1:{port}/", "WEBHOOK_SECRET": "secret", "HTTP_PORT": port}
    stage.sandbox.history = 200
    stage.sandbox.on_call.append(ledger.on_call)
    await stage.sandbox.start()
    parties = [
        _OF_EVERY_TEN.get(number % 10, Party)(stage.sandbox, number, Random(rng.random()), ledger)
        for number in range(tables)
    ]
    try:
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
            bot = await stage.serving(**SETTINGS)
            stage.sandbox.fail_randomly(seed=seed, **FAILURES)
            playing = [group.create_task(party.play()) for party in parties]
            for kill in range(kills):
                await until(lambda due=games * kill // kills: len(ledger.finished) >= due, seconds)
                _tell_progress(kill, parties, ledger, began)
                await TROUBLES[kill % len(TROUBLES)](bot, stage.sandbox, rng)
                await asyncio.sleep(1 + rng.random())
                assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, bot.lines
                bot = await stage.serving(**SETTINGS, **({} if kill % 2 else webhook))
            await until(lambda: len(ledger.finished) >= games, seconds)
            for party in parties:
                party.closing = True
            await until(lambda: not any(party.is_busy for party in parties), seconds)
            await _all_over(database_url)
            for task in playing:
                task.cancel()
            assert await bot.stop() == 0
    finally:
        for process in stage.processes:
            await process.stop(signal.SIGKILL)
        await stage.sandbox.stop()
    assert not ledger.faults
    verdict.check_logs([line for process in stage.processes for line in process.lines])
    with closing(Database(database_url)) as database:
        report = await database.run(verdict.check_database, ledger)
    return report | {
        "kills": len(stage.processes) - 1,
        "taps": ledger.taps,
        "acknowledged_moves": len(ledger.acknowledged),
        "timely_taps_heard_late": ledger.heard_late,
        "failed_calls": ledger.failed_calls,
        "seconds": round(time.monotonic() - began),
    }


def _tell_progress(kills, parties, ledger, began):
    """So that a run which gives up shows whether it was slow or stuck."""
    now = time.monotonic()
    still = sum(now - party.changed_at > _STILL_SECONDS for party in parties)
    print(
        f"{now - began:.0f} s: {kills} kills, {len(ledger.finished)} games, {still} chats still",
        file=sys.stderr,
    )


async def _all_over(database_url):
    """Twice running, since a Play again may still be on its way."""
    with closing(Database(database_url)) as database:
        quiet = 0
        while quiet < 2:
            await asyncio.sleep(1)
            quiet = 0 if await database.run(lambda session: session.scalar(_UNFINISHED)) else quiet + 1
