import asyncio
import signal
import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from random import Random

from sqlalchemy import text

from telebot.store.database import Database
from tests.chaos import evidence, verdict
from tests.chaos.checks import expect
from tests.chaos.contestants import Evening, Invited, Knockout
from tests.chaos.crowd import Party
from tests.chaos.host import Host
from tests.chaos.ledger import Ledger
from tests.chaos.mistakes import MISTAKES
from tests.chaos.troubles import TROUBLES
from tests.harness.ports import free_port
from tests.harness.stage import Stage, until

FAILURES = {"rate": 0.02, "slow": 0.005, "unknown": 0.005}
_POWER_CUTS = (0, 1)  # of every four kills: one by webhook and one by polling
_BROKEN_RELEASES = (1, 2)  # which follow these of every five kills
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
    rng, ledger, began = Random(seed), Ledger(), time.monotonic()
    host, mistakes, port = Host(stage, ledger), cycle(MISTAKES), free_port()
    webhook = {"WEBHOOK_URL": f"http://127.0.0.1:{port}/", "WEBHOOK_SECRET": "secret", "HTTP_PORT": port}
    watch(stage.sandbox, ledger)
    await stage.sandbox.start()
    parties = [
        _OF_EVERY_TEN.get(number % 10, Party)(stage.sandbox, number, Random(rng.random()), ledger)
        for number in range(tables)
    ]
    try:
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
            await host.start()
            stage.sandbox.fail_randomly(seed=seed, **FAILURES)
            playing = [group.create_task(party.play()) for party in parties]
            for kill in range(kills):
                await until(lambda due=games * kill // kills: len(ledger.finished) >= due, None)
                _tell_progress(kill, parties, ledger, began)
                await TROUBLES[kill % len(TROUBLES)](host.bot, stage.sandbox, rng)
                await asyncio.sleep(1 + rng.random())
                await (host.cut_power() if host.disk and kill % 4 in _POWER_CUTS else host.kill())
                ledger.check()
                settings = {} if kill % 2 else webhook
                if kill % 5 in _BROKEN_RELEASES:
                    await host.run_broken(next(mistakes), **settings)
                await host.start(**settings)
            await until(lambda: len(ledger.finished) >= games, None)
            # On a busy machine, a double tap may be heard in time only once the crowd has thinned.
            last = [party for party in parties if isinstance(party, Party) and party.solo][:1] or parties
            for party in parties:
                party.closing = party not in last
            await until(lambda: ledger.double_taps.has_both_kinds, None)
            for party in parties:
                party.closing = True
            await until(lambda: not any(party.is_busy for party in parties), None)
            await _all_over(stage.database_url)
            for task in playing:
                task.cancel()
            await host.stop()
    except TimeoutError as failure:
        busy = [party.users[0].name for party in parties if party.is_busy]
        failure.add_note(f"{len(ledger.finished)} games ended. Still: {_still(parties)}. Busy: {busy}.")
        failure.add_note(f"Double taps: {ledger.double_taps.judged}. Faults: {ledger.faults[:5]}")
        raise
    finally:
        for process in stage.processes:
            await process.stop(signal.SIGKILL)
        await stage.sandbox.stop()
    ledger.check()
    idle = [party.users[0].name for party in parties if party.changed_at == party.met_at]
    expect(not idle, "some people never saw a table", parties=idle)
    for process in stage.processes:
        verdict.check_log(process, is_broken=process in host.broken)
    with closing(Database(stage.database_url)) as database:
        report = await database.run(verdict.check_database, ledger)
    return report | {
        **host.figures,
        "taps": ledger.taps,
        "acknowledged_moves": len(ledger.acknowledged),
        "double_taps": dict(ledger.double_taps.judged),
        "timely_taps_heard_late": ledger.heard_late,
        "failed_calls": ledger.failed_calls,
        "seconds": round(time.monotonic() - began),
    }


def _still(parties):
    return [party.users[0].name for party in parties if time.monotonic() - party.changed_at > _STILL_SECONDS]


def _tell_progress(kills, parties, ledger, began):
    """So that a run which gives up shows whether it was slow or stuck."""
    now, still = time.monotonic(), len(_still(parties))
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
