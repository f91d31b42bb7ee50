"""The same people on the live table. They learn of their turn once their page has shown what led to it."""

from collections.abc import Mapping, Sequence
from typing import Self, cast

from engine.kakajale.moves import PASS
from engine.kakajale.state import View
from telebot.demo.sandbox import User
from telebot.store.game_log import Source
from telebot.tables.public import Status
from tests.benchmarks.evening import people
from tests.benchmarks.evening.notes import Notes
from tests.benchmarks.evening.people import Manners, NextGame
from tests.benchmarks.evening.scenarios import Scenario
from tests.benchmarks.evening.stage import TAP_SECONDS, Stage
from tests.benchmarks.evening.tally import Tally
from tests.benchmarks.live.page import Page, moment
from tests.benchmarks.results import BenchError


class LiveParty:
    def __init__(
        self,
        stage: Stage,
        notes: Notes,
        pages: Mapping[User, Page],
        scenario: Scenario,
        seed: int,
        tally: Tally,
    ) -> None:
        self._stage, self._pages, self._tally = stage, pages, tally
        self.notes, self.host = notes, next(iter(pages))
        self._manners = Manners(notes, list(pages), scenario, seed)
        self._next_game = NextGame(list(pages), seed)
        self._thinking_of: tuple[int, int] | None = None
        self._decided_at = 0.0
        notes.is_watching_board = False
        for page in pages.values():
            page.on_draw.append(self._on_draw)
        pages[self.host].on_draw.append(lambda drawn: notes.passes.shown(*moment(drawn), stage.clock.now()))

    @classmethod
    async def gather(
        cls, stage: Stage, notes: Notes, users: Sequence[User], scenario: Scenario, seed: int, tally: Tally
    ) -> Self:
        """They open their pages in the lobby, and keep them in sight all evening."""
        assert stage.pages is not None
        pages = {one: await stage.pages.open(stage.sandbox.init_data(one), notes.table.id) for one in users}
        return cls(stage, notes, pages, scenario, seed, tally)

    async def glance(self) -> None:
        notes, table = self.notes, self.notes.table
        notes.check_progress()
        if notes.ended_at is not None:
            if asker := self._next_game.take_asker(notes.ended_at, self._stage.clock.now()):
                self._pages[asker].send("again", game=table.game_number)
                await self._stage.wait(TAP_SECONDS)
        elif table.status is Status.PLAYING:
            if queuer := self._manners.take_queuer(self._stage.clock.now()):
                self._pages[queuer].move(str(PASS))
                await self._stage.wait(TAP_SECONDS)
            elif user := notes.user_at(table.turn):
                await self._take_turn(self._pages[user])

    def close(self) -> None:
        self.notes.close()

    def _on_draw(self, _: object) -> None:
        screens, game = [page.drawn for page in self._pages.values()], self.notes.table.game_number
        if all(screen["podium"] and screen["game"] == game for screen in screens):
            self.notes.end_shown()

    async def _take_turn(self, page: Page) -> None:
        table, now = self.notes.table, self._stage.clock.now()
        if self._thinking_of != table.decision:
            if page.timeline.is_busy or moment(page.drawn) != table.decision:
                return
            self._thinking_of, self._decided_at = table.decision, now + self._manners.seconds_to_move(table)
        if now < self._decided_at:
            return
        move = str(people.choose(cast(View, table.state.view(table.turn)), self._manners.rng))
        for confirmed in (False, True):
            answer = page.move(move, confirmed)
            await self._stage.wait(TAP_SECONDS)
            if "ask" not in await answer:
                break
        made = self.notes.table.log[table.step :]
        if not made or (made[0].text, made[0].source) != (move, Source.PLAYER):
            raise BenchError(f"{move} was not played from the live table")
        self._tally.totals["moves"] += 1
