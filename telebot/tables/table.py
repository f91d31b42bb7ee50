"""A table and the game on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import engine
from telebot.games import KINDS, Kind
from telebot.store.game_log import Step, after
from telebot.tables.parts import Notice, Posted, Reason, Rules, Seat, Status, Stint, Wait


class Game(NamedTuple):
    id: int  # 0 until stored
    options: Mapping[str, Any]
    state: engine.State
    log: tuple[Step, ...] = ()

    def after(self, step: Step) -> "Game":
        return Game(self.id, self.options, after(self.state, step), (*self.log, step))


@dataclass(slots=True)
class Table:
    """Only ever changed as a draft inside `Tables.change`. The fields' values are replaced, never mutated."""

    kind: str
    group_id: int | None  # None for solo
    thread_id: int | None
    host: int
    rules: Rules
    seats: tuple[Seat, ...]
    id: int = 0
    version: int = 0
    number: int = 1  # tells a group's tables apart
    status: Status = Status.LOBBY
    reason: Reason | None = None
    challenged: int | None = None
    waiting: tuple[int, ...] = ()  # for the next deal
    causes: tuple[str, ...] = ()  # the last updates acted on: Telegram may deliver one twice

    game: Game | None = field(default=None, repr=False)
    games: int = 0  # dealt so far
    hinted: bool = False
    stints: tuple[Stint, ...] = ()
    quitters: tuple[int, ...] = ()  # gave up this game
    notices: tuple[Notice, ...] = ()
    standing: tuple[int, ...] = ()  # identities, from first to last in the last game
    tally: tuple[tuple[int, int, int], ...] = ()  # (identity, times first, times last)

    due_at: float | None = None
    wait: Wait = Wait.PENDING
    seconds_left: float = 0  # on the clock when it was last started
    reminded: bool = False

    revision: int = 0  # counts the changes that players can see
    pending_revision: int = 0  # the first revision that shows the present turn
    drawn_revision: int = 0
    edition: int = 0  # raised to have the board posted afresh
    board: Posted | None = None
    panels: tuple[tuple[int, Posted], ...] = ()  # by player

    @property
    def about(self) -> Kind:
        return KINDS[self.kind]

    @property
    def solo(self) -> bool:
        return self.group_id is None

    @property
    def undrawn(self) -> bool:
        return self.drawn_revision < self.revision

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def state(self) -> engine.State:
        assert self.game is not None
        return self.game.state

    @property
    def log(self) -> tuple[Step, ...]:
        return self.game.log if self.game else ()

    @property
    def step(self) -> int:
        """Numbers the decision that the game is waiting for."""
        return len(self.log)

    @property
    def turn(self) -> int:
        turn = self.state.turn
        assert turn is not None
        return turn

    def seat_of(self, player: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def in_play(self, seat: int) -> bool:
        return self.about.in_play(self.state.public, seat)

    def set_seat(self, index: int, **changes: Any) -> None:
        self.seats = (*self.seats[:index], self.seats[index]._replace(**changes), *self.seats[index + 1 :])

    def stint_of(self, player: int | None) -> Stint | None:
        return next((stint for stint in self.stints if stint.player == player), None)

    def set_stint(self, new: Stint) -> None:
        self.stints = (*(stint for stint in self.stints if stint.player != new.player), new)

    def record(self, step: Step) -> None:
        """The one place where a card moves."""
        assert self.game is not None
        self.game = self.game.after(step)

    def post_afresh(self) -> None:
        """Has the board sent again at the bottom of the chat, and the old one deleted."""
        self.edition += 1

    def announce(self, kind: str, player: int) -> None:
        others = [notice for notice in self.notices if notice.player != player]
        self.notices = (*others[-1:], Notice(kind, player, self.step))

    def set_panel(self, player: int, panel: Posted | None) -> None:
        others = tuple(entry for entry in self.panels if entry[0] != player)
        self.panels = others if panel is None else (*others, (player, panel))
