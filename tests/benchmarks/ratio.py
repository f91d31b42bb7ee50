"""Taps a second, ours over an empty aiogram bot's. Each table taps again once its board has been edited."""

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from telebot.demo.sandbox import Message
from tests.benchmarks.board import BoardWatch
from tests.benchmarks.process import bot_process
from tests.benchmarks.results import BenchError, Measure, Result, progress
from tests.benchmarks.rig import Rig, empty_rig, our_bot
from tests.benchmarks.side import Side
from tests.benchmarks.table import KakajalePlayer, Table, TrucPlayer, open_tables, spread_over_a_game
from tests.benchmarks.tasks import together


class Plan(NamedTuple):
    tables: int
    concurrencies: tuple[int, ...]
    trials: int
    trial_seconds: float  # of one turn of one side
    rounds: int
    seconds: float


FULL = Plan(32, concurrencies=(1, 2, 4, 8, 16, 32), trials=2, trial_seconds=0.7, rounds=8, seconds=1.5)
QUICK = Plan(32, concurrencies=(2, 4, 8, 16, 32), trials=1, trial_seconds=0.2, rounds=4, seconds=0.5)
_FINALISTS = 2  # A short trial can be unlucky, so the runner-up is measured in full too.


class BareTable:
    """A copy of one of our boards in a group of the baseline's, and someone who taps it."""

    def __init__(self, rig: Rig, original: Table) -> None:
        board = original.board
        if (photo := board.message.content.file) is None:
            raise BenchError(f"a board has no picture: {board.text!r}")
        rig.sandbox.files[photo.id] = photo
        self._rig, self._button = rig, next(iter(board.keys.values()))
        self.group = rig.add_group([f"Ane {len(rig.watchers):05}"])
        self._message = self.group.post(Message(self.group, board.message.content))
        self._watch = BoardWatch()
        rig.watchers[self.group.id] = self._watch.see
        rows = [[button.to_json() for button in row] for row in board.message.buttons]
        self.copy = {
            "answer": original.last_answer,
            "photo": photo.id,
            "html": board.message.html,
            "keyboard": json.dumps({"inline_keyboard": rows}, ensure_ascii=False, separators=(",", ":")),
        }

    async def move(self) -> None:
        before = self._watch.newest
        await self._rig.tap(self.group.members[0], self._message, self._button)
        await self._watch.until(lambda board: board is not before)
        self._rig.moves += 1


async def measure(plan: Plan = FULL) -> Result:
    if find_spec("aiogram") is None:
        unmeasured = Measure("ratio_to_aiogram", "taps a second, ours over aiogram's", None, "at least", None)
        return Result([unmeasured], notes=["ratio was not measured: aiogram is not installed."])
    async with _baseline(plan.concurrencies) as (rigs, scripts), our_bot() as rig:
        tables = await open_tables(rig, plan.tables, (KakajalePlayer, TrucPlayer))
        await spread_over_a_game(tables)
        ours = Side(rig, tables)
        sides = _copy_boards(tables, rigs, rig.calls["editMessageMedia"] / rig.moves, scripts)
        await together(side.rig.until_connected() for side in sides.values())
        await together(side.play(0) for side in sides.values())  # Opens their connections.

        progress(f"ratio: trying aiogram at {', '.join(map(str, sides))} updates at a time")
        await _take_turns(list(sides.values()), plan.trials, plan.trial_seconds)
        trials = {n: side.rate for n, side in sides.items()}
        finalists = sorted(trials, key=lambda n: -trials[n])[:_FINALISTS]

        progress(f"ratio: {plan.rounds} rounds against its best")
        await _take_turns([ours, *(sides[n] for n in finalists)], plan.rounds, plan.seconds)

    concurrency = max(finalists, key=lambda n: sides[n].rate)
    best = sides[concurrency]
    label = f"taps a second, ours ({ours.rate:.0f}) over an empty aiogram bot's ({best.rate:.0f})"
    label += ", which was STARVED" if best.starved else ""
    return Result(
        [Measure("ratio_to_aiogram", label, ours.rate / best.rate, "at least", None)],
        {
            **ours.figures("our"),
            **best.figures("aiogram"),
            "aiogram_concurrency": concurrency,
            "aiogram_trials": trials,
            "cpu_ratio_to_aiogram": best.cpu_ms_per_tap / ours.cpu_ms_per_tap,
        },
        [ours.describe("our bot"), best.describe("the empty aiogram bot")],
    )


@asynccontextmanager
async def _baseline(concurrencies: Sequence[int]) -> AsyncIterator[tuple[dict[int, Rig], Path]]:
    """Starts `aiogram_bot`. Gives a sandbox for each concurrency, and the file of scripts that it awaits."""
    async with AsyncExitStack() as stack:
        rigs = {n: await stack.enter_async_context(empty_rig()) for n in concurrencies}
        scripts = rigs[concurrencies[0]].folder / "scripts.json"
        with bot_process([f"{__package__}.aiogram_bot", str(scripts)], {}, scripts.parent) as process:
            for rig in rigs.values():
                rig.bot = process
            yield rigs, scripts


def _copy_boards(
    originals: Sequence[Table], rigs: Mapping[int, Rig], new_picture_share: float, path: Path
) -> dict[int, Side]:
    """Puts our boards in each of the baseline's sandboxes, and writes the scripts that make it connect."""
    tables = {n: [BareTable(rig, original) for original in originals] for n, rig in rigs.items()}
    scripts = [
        {
            "api_url": rig.sandbox.url,
            "token": rig.sandbox.token,
            "concurrency": n,
            "new_picture_share": new_picture_share,
            "boards": {table.group.id: table.copy for table in tables[n]},
        }
        for n, rig in rigs.items()
    ]
    draft = path.with_suffix(".draft")  # It must never find the file half written.
    draft.write_text(json.dumps(scripts), encoding="utf-8")
    draft.replace(path)
    return {n: Side(rig, tables[n]) for n, rig in rigs.items()}


async def _take_turns(sides: Sequence[Side], rounds: int, seconds: float) -> None:
    """There and back again, so that a machine that speeds up or slows down favours nobody."""
    for side in sides:
        side.reset()
    for number in range(rounds):
        for side in reversed(sides) if number % 2 else sides:
            await side.play(seconds)
