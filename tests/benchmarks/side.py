"""One bot's tables, tapping as fast as it draws them, and what that cost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter, process_time
from typing import Protocol

from tests.benchmarks.rig import Rig
from tests.benchmarks.tasks import together

_BUSY = 0.85  # of a core


class Playable(Protocol):
    async def move(self) -> None: ...


@dataclass
class Side:
    rig: Rig
    tables: Sequence[Playable]

    def __post_init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.moves = 0
        self._seconds = self._cpu_seconds = self._sandbox_seconds = 0.0
        self._calls: Counter[str] = Counter()

    async def play(self, seconds: float) -> None:
        """The time runs until the last move begun has been drawn, so no work is left for the other side."""
        rig = self.rig
        moves, calls, cpu_seconds = rig.moves, rig.calls.copy(), rig.cpu_seconds()
        sandbox_seconds, start = process_time(), perf_counter()

        async def keep_moving(table: Playable) -> None:
            await table.move()
            while perf_counter() < start + seconds:
                await table.move()

        await together(map(keep_moving, self.tables))
        self._seconds += perf_counter() - start
        self._sandbox_seconds += process_time() - sandbox_seconds
        self._cpu_seconds += rig.cpu_seconds() - cpu_seconds
        self.moves += rig.moves - moves
        self._calls += rig.calls - calls

    @property
    def rate(self) -> float:
        return self.moves / self._seconds

    @property
    def cpu_ms_per_tap(self) -> float:
        return 1000 * self._cpu_seconds / self.moves

    @property
    def starved(self) -> bool:
        """Whether something other than its own work may have set its pace."""
        return self._cpu_seconds / self._seconds < _BUSY or self._sandbox_seconds / self._seconds > _BUSY

    def figures(self, name: str) -> dict[str, object]:
        return {
            f"{name}_taps_per_second": self.rate,
            f"{name}_cpu_ms_per_tap": self.cpu_ms_per_tap,
            f"{name}_share_of_a_core": self._cpu_seconds / self._seconds,
            f"{name}_sandbox_cpu_ms_per_tap": 1000 * self._sandbox_seconds / self.moves,
            f"{name}_sandbox_share_of_a_core": self._sandbox_seconds / self._seconds,
            f"{name}_starved": self.starved,
            f"{name}_calls_per_tap": {method: n / self.moves for method, n in self._calls.most_common()},
        }

    def describe(self, title: str) -> str:
        bot, sandbox = (
            f"{1000 * seconds / self.moves:.2f} ms a tap on {seconds / self._seconds:.0%} of a core"
            for seconds in (self._cpu_seconds, self._sandbox_seconds)
        )
        warning = " STARVED: the sandbox or the machine may have held it back." if self.starved else ""
        return f"{title}: {bot}; its sandbox and players, {sandbox}.{warning}"
