"""Taps a second, ours over the bare application's. Each table taps again once its board has been edited."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from telebot.devtools.bench.baseline import BareTable, bare_bot
from telebot.devtools.bench.players import KakajalePlayer, TrucPlayer
from telebot.devtools.bench.results import Measure, Result, progress
from telebot.devtools.bench.rig import Rig, our_bot
from telebot.devtools.bench.table import Table, open_tables
from telebot.devtools.bench.tasks import together


class Plan(NamedTuple):
    tables: int
    concurrencies: tuple[int, ...]
    trials: int
    rounds: int
    seconds: float  # of one trial or round, for one side


FULL = Plan(tables=32, concurrencies=(1, 2, 4, 8, 16, 32), trials=2, rounds=8, seconds=1.5)
QUICK = Plan(tables=32, concurrencies=(2, 4, 8, 16), trials=1, rounds=4, seconds=0.7)
_FINALISTS = 2  # A short trial can be unlucky, so the runner-up is measured in full too.
_MOVES_A_GAME = 60  # roughly, in either game


@dataclass
class Side:
    rig: Rig
    tables: Sequence[Table | BareTable]

    def __post_init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._moves, self._seconds, self._cpu_seconds = 0, 0.0, 0.0
        self._calls: Counter[str] = Counter()

    async def play(self, seconds: float) -> None:
        """The time runs until the last move begun has been drawn, so no work is left for the other side."""
        rig = self.rig
        moves, calls, cpu_seconds, start = rig.moves, rig.calls.copy(), rig.cpu_seconds(), perf_counter()

        async def keep_moving(table: Table | BareTable) -> None:
            await table.move()
            while perf_counter() < start + seconds:
                await table.move()

        await together(map(keep_moving, self.tables))
        self._seconds += perf_counter() - start
        self._cpu_seconds += rig.cpu_seconds() - cpu_seconds
        self._moves += rig.moves - moves
        self._calls += rig.calls - calls

    @property
    def rate(self) -> float:
        return self._moves / self._seconds

    def figures(self, name: str) -> dict[str, object]:
        return {
            f"{name}_taps_per_second": self.rate,
            f"{name}_cpu_ms_per_tap": 1000 * self._cpu_seconds / self._moves,
            f"{name}_calls_per_tap": {method: n / self._moves for method, n in self._calls.most_common()},
        }


async def measure(plan: Plan = FULL) -> Result:
    async with our_bot() as rig, AsyncExitStack() as stack:
        tables = await open_tables(rig, plan.tables, (KakajalePlayer, TrucPlayer))
        # Spreads the tables over a game's length, so that even a short run pays for its share of endings.
        for move in range(_MOVES_A_GAME):
            await together(table.move() for table in tables[move * plan.tables // _MOVES_A_GAME :])
        ours = Side(rig, tables)
        share = rig.calls["editMessageMedia"] / rig.moves
        bots = {n: bare_bot(tables, n, share) for n in plan.concurrencies}
        bare = {n: Side(*await stack.enter_async_context(bot)) for n, bot in bots.items()}
        await together(side.rig.until_connected() for side in bare.values())
        for side in bare.values():  # Opens its connections.
            await side.play(0)

        progress(f"ratio: trying the bare application at {', '.join(map(str, bare))} updates at a time")
        await _take_turns([ours, *bare.values()], plan.trials, plan.seconds)
        trials = {n: side.rate for n, side in bare.items()}
        finalists = sorted(bare, key=lambda n: -trials[n])[:_FINALISTS]

        progress(f"ratio: {plan.rounds} rounds against {' and '.join(map(str, finalists))} at a time")
        await _take_turns([ours, *(bare[n] for n in finalists)], plan.rounds, plan.seconds)
    best = max(finalists, key=lambda n: bare[n].rate)
    label = f"taps a second, ours ({ours.rate:.0f}) over the bare application's ({bare[best].rate:.0f})"
    return Result(
        [Measure("ratio_to_bare", label, ours.rate / bare[best].rate, "at least", 1)],
        {
            **ours.figures("our"),
            **bare[best].figures("bare"),
            "bare_concurrency": best,
            "bare_trials": trials,
        },
    )


async def _take_turns(sides: Sequence[Side], rounds: int, seconds: float) -> None:
    """There and back again, so that a machine that speeds up or slows down favours nobody."""
    for side in sides:
        side.reset()
    for number in range(rounds):
        for side in reversed(sides) if number % 2 else sides:
            await side.play(seconds)
