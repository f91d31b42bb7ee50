"""People who have opened a table in the chat, and play on it from their pages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from telebot.demo.sandbox.updates import Changes
from tests.benchmarks.live.browser import Browser
from tests.benchmarks.live.page import Frame, Page, Pages, moment
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import Rig
from tests.benchmarks.table import Table

_PATIENCE = 30


class LiveTable:
    def __init__(self, rig: Rig, table: Table) -> None:
        self._rig, self._table = rig, table
        self._pages: list[Page] = []
        self._changes = Changes()

    async def open(self, pages: Pages, language: str) -> None:
        for user in self._table.group.members:
            await self._table.choose_language(user, language)
            page = await Browser(pages).visit(self._rig.sandbox.init_data(user), self._table.id)
            page.on_frame.append(lambda _: self._changes.announce())
            self._pages.append(page)

    async def move(self) -> float:
        """Gives the seconds from sending it until the last of the other pages had it."""
        mover = self._on_turn()
        assert mover is not None
        move, arrivals = _choose(mover.newest), {page: page.next_step() for page in self._pages}
        async with _in_time("a move did not reach every page"):
            sent_at = perf_counter()
            if "ask" in await mover.move(move):
                sent_at = perf_counter()
                await mover.move(move, confirmed=True)
            arrived_at = {page: await arrival for page, arrival in arrivals.items()}
        self._rig.moves += 1
        return max(at for page, at in arrived_at.items() if page is not mover) - sent_at

    async def until_a_turn(self) -> None:
        """One that needs a person: past any automatic passes, and into the next game."""
        host, dealing_after = self._pages[0], None
        async with _in_time("a table came to no turn"):
            while not self._on_turn():
                if "again" in host.newest["actions"] and dealing_after != host.newest["game"]:
                    dealing_after = host.newest["game"]
                    for page in self._pages:  # Nobody is dealt in who has not asked.
                        page.send("again", game=dealing_after)
                    self._rig.games += 1
                await self._changes.wait(None)

    def _on_turn(self) -> Page | None:
        if len({moment(page.newest) for page in self._pages}) > 1:
            return None
        page = next((one for one in self._pages if one.newest["turn"] == one.newest["you"]), None)
        return page if page and (self._table.taps_passes or _plays(page.newest)) else None


def _plays(table: Frame) -> list[str]:
    """All that they hold of each rank that they can play, from the lowest."""
    return [held["plays"][-1]["move"] for held in table["hand"] if held["plays"]]


def _choose(table: Frame) -> str:
    return next(iter(_plays(table)), "pass")


@asynccontextmanager
async def _in_time(complaint: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_PATIENCE):
            yield
    except TimeoutError:
        raise BenchError(f"{complaint} within {_PATIENCE} s") from None
