import asyncio
import signal
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from sqlalchemy import text

from telebot.store.database import Database
from tests.chaos import evidence, verdict
from tests.chaos.checks import expect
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


class _FileIds(dict):
    """Keeps each file's id without its bytes, which nobody here looks at."""

    def __setitem__(self, file_id, file):
        super().__setitem__(file_id, replace(file, data=b""))


def watch(sandbox, ledger):
    sandbox.history = 200
    # Left alone it forgets ids to save memory, and that refusal would pass for a mistake of the bot's.
    sandbox.files = _FileIds()
    sandbox.on_call.append(ledger.on_call)


async def chaos(folder, database_url, **plan):
    stage = Stage(folder, database_url)
    try:
        return await _run(stage, **plan)
    except Exception as failure:
        failure.add_note(f"The logs, the database, the last calls and the chats are kept in {folder}")
        evidence.keep(folder, stage.sandbox, database_url)
        raise


async def _run(stage, *, games, kills, tables, seed, seconds):
    """The seed fixes the players' choices, the failures and the kills; the deals and the timing are real."""
    rng, ledger, database_url, began = Random(seed), Ledger(), stage.database_url, time.monotonic()
    stage.command = [sys.executable, Path(__file__).with_name("unsteady.py")]
    port = free_port()
    webhook = {"WEBHOOK_URL": f"http://127.0.0.1:{port}/", "WEBHOOK_SECRET": "secret", "HTTP_PORT": port}
    watch(stage.sandbox, ledger)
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
                status = await bot.stop(signal.SIGKILL)
                expect(
                    status == -signal.SIGKILL, "the bot ended by itself", status=status, log=bot.lines[-10:]
                )
                bot = await stage.serving(**SETTINGS, **({} if kill % 2 else webhook))
            await until(lambda: len(ledger.finished) >= games, seconds)
            for party in parties:
                party.closing = True
            await until(lambda: not any(party.is_busy for party in parties), seconds)
            await _all_over(database_url)
            for task in playing:
                task.cancel()
            status = await bot.stop()
            expect(status == 0, "the bot did not stop cleanly", status=status, log=bot.lines[-10:])
    finally:
        for process in stage.processes:
            await process.stop(signal.SIGKILL)
        await stage.sandbox.stop()
    expect(not ledger.faults, "the chats saw a fault", count=len(ledger.faults), first=ledger.faults[:5])
    for process in stage.processes:
        verdict.check_log(process)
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
