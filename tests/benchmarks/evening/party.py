"""What the people at one table do. They know their own cards, and learn of their turn from the board."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from engine import View
from engine.kakajale import state as kakajale
from engine.kakajale.moves import PASS
from engine.truc import state as truc
from telebot.demo.sandbox import Button, Message, Tap, User
from telebot.games.truc.rules import STRENGTHS
from telebot.store.game_log import Source
from telebot.tables.public import Wait
from telebot.tables.table import Table
from tests.benchmarks.evening import people, reading
from tests.benchmarks.evening.notes import Notes
from tests.benchmarks.evening.people import Manners, NextGame
from tests.benchmarks.evening.scenarios import Scenario
from tests.benchmarks.evening.stage import Stage
from tests.benchmarks.evening.tally import Tally
from tests.benchmarks.results import BenchError

_MOST_TAPS_A_MOVE = 3  # a rank, a count, and a confirmation


class _Thought(NamedTuple):
    decision: tuple[int, int]
    since: float
    until: float


class Party:
    def __init__(
        self, stage: Stage, notes: Notes, users: Sequence[User], scenario: Scenario, seed: int, tally: Tally
    ) -> None:
        self._stage, self._scenario, self._tally = stage, scenario, tally
        self._manners, self._next_game = Manners(notes, users, scenario, seed), NextGame(users, seed)
        self._rng = self._manners.rng
        self.notes, self.host, self._owners = notes, users[0], users[: scenario.panels]
        self._thought: _Thought | None = None
        self._thinking_seconds = 0.0
        self._seen: dict[User, object] = {}  # their hand, when they last tapped My cards
        self._ask_at: dict[User, float] = {}  # for a panel
        self._asking: dict[User, Tap] = {}
        self._taps: list[Tap] = []

    async def glance(self) -> None:
        notes, now = self.notes, self._stage.clock.now()
        notes.check_progress()
        if notes.board is None:
            return
        if notes.ended_at is not None:
            if asker := self._next_game.take_asker(notes.ended_at, now):
                self._ask_at.clear()
                await self._stage.tap(asker, notes.board, require_button(notes.board, "again"))
            return
        if notes.shown is None:
            return
        for owner in self._owners:
            await self._get_panel(owner, notes.board)
        if notes.shown == notes.table.decision and (queuer := self._manners.take_queuer(now)):
            await self._tap(queuer, notes.board, reading.move_keys(notes.board)[str(PASS)])
        if notes.shown == notes.table.decision and (user := notes.user_at(notes.table.turn)):
            await self._take_turn(user, notes.board)

    def close(self) -> None:
        self.notes.close()
        totals = self._tally.totals
        for tap in self._taps:
            count = 2 if tap.alert else 1  # A pop-up has to be dismissed.
            totals["taps"] += count
            totals["taps with panel"] += count * (tap.user in self._owners)
        if self._scenario.solo:
            totals["solo seconds"] += sum(self._tally.samples["deal"])
            totals["solo seconds waiting"] += sum(self._tally.samples["deal"]) - self._thinking_seconds

    async def _get_panel(self, owner: User, board: Message) -> None:
        now = self._stage.clock.now()
        if owner not in self._ask_at:
            self._ask_at[owner] = self.notes.dealt_at + people.reaction_seconds(self._rng)
        if owner in self._asking:
            if self._asking[owner].is_answered:
                del self._asking[owner]
                self._ask_at[owner] = now + people.ASK_AGAIN_SECONDS
        elif now >= self._ask_at[owner]:
            if reading.panel_in(board.chat, owner):
                self._ask_at[owner] = float("inf")
            else:
                self._asking[owner] = await self._tap(owner, board, require_button(board, "panel"))

    async def _take_turn(self, user: User, board: Message) -> None:
        table, now = self.notes.table, self._stage.clock.now()
        if (
            self._scenario.solo and table.clock.wait is Wait.MACHINE
        ):  # The screen says that it passes for them.
            return
        if self._thought is None or self._thought.decision != table.decision:
            self._thought = _Thought(table.decision, now, now + self._manners.seconds_to_move(table))
            self.notes.turn_shown(board)
        if now < self._thought.until:
            return
        self._thinking_seconds += now - self._thought.since
        self._thought = None
        self.notes.turn_taken(board)
        view, totals = cast(kakajale.View | truc.View, table.state.view(table.turn)), self._tally.totals
        move = str(people.choose(view, self._rng))
        panel = self._usable_panel(user, board, _keys_for(move, view, 0))
        if not (panel or self._scenario.solo or self._seen.get(user) == view.hand):
            self._seen[user] = view.hand
            await self._tap(user, board, require_button(board, "hand"))
        if await self._play(user, panel or board, move, table):
            totals["moves"] += 1
            totals["moves with panel"] += user in self._owners
            totals["moves on panel"] += panel is not None

    def _usable_panel(self, user: User, board: Message, wanted: Sequence[str]) -> Message | None:
        """They trust any that has their move's button."""
        panel = reading.panel_in(board.chat, user)
        if panel is None:
            return None
        is_above = panel.serial < board.serial
        self._tally.totals["panel above board"] += is_above
        in_reach = self._scenario.scrolls_to_panel or not is_above
        return panel if in_reach and reading.move_keys(panel).keys() & set(wanted) else None

    async def _play(self, user: User, message: Message, move: str, before: Table) -> bool:
        """Says whether their taps made the move. A pass may be made for them first."""
        view = before.state.view(before.turn)
        for number in range(_MOST_TAPS_A_MOVE):
            if self.notes.table.decision != before.decision:
                break
            keys = reading.move_keys(message)
            button = next((keys[key] for key in _keys_for(move, view, number) if key in keys), None)
            if button is None:
                raise BenchError(f"no button plays {move} on {message!r}")
            await self._tap(user, message, button)
        made = self.notes.table.log[before.step :]
        if not made:
            self._tally.totals["refused moves"] += 1
        elif made[0].text != move or (made[0].source is not Source.PLAYER and move != str(PASS)):
            raise BenchError(f"the taps for {move} played {made[0].text}")
        return bool(made) and made[0].source is Source.PLAYER

    async def _tap(self, user: User, message: Message, button: Button) -> Tap:
        self._taps.append(await self._stage.tap(user, message, button))
        return self._taps[-1]


def _keys_for(move: str, view: View, taps_made: int) -> list[str]:
    """Those that would do for the next tap, the best first."""
    if isinstance(view, truc.View):
        cards = list(map(str, sorted(view.hand)))
        return [move, STRENGTHS[len(cards)][cards.index(move)]] if move in cards else [move]
    rank, _, size = move.partition("x")
    return [move, *([f"x{size}"] if taps_made and cast(kakajale.View, view).public.top is None else []), rank]


def require_button(message: Message, verb: str) -> Button:
    if button := reading.button_for(message, verb):
        return button
    raise BenchError(f"there is no {verb!r} button on {message!r}")
