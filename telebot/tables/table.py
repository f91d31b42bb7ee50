"""A table: who sits at it, the round being played, the clock, and the format that it is played in."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, ValidationInfo

import engine
from telebot.store.game_log import Step, after, deal_step, replay
from telebot.tables.game import Chosen, GameRules, TableGame
from telebot.tables.public import (
    QUICK_LEVEL,
    Act,
    Award,
    News,
    Note,
    Reason,
    Rematch,
    Seat,
    Status,
    Stint,
    TableSettings,
    Tally,
    Venue,
    Wait,
    bot_identity,
)

MOST_NOTES = 64  # in a round. They are stored again with every move.


class Game(NamedTuple):
    id: int  # 0 until stored
    rules_version: int
    options: Mapping[str, Any]
    undealt: engine.State
    state: engine.State
    log: tuple[Step, ...] = ()

    def after(self, step: Step) -> Game:
        return self._replace(state=after(self.state, step), log=(*self.log, step))

    def states(self) -> tuple[engine.State, ...]:
        """The one after each step."""
        return tuple(replay(self.undealt, self.log))


@dataclass(frozen=True, slots=True)
class LeftTurn:
    """The clock of someone who left on their turn. It goes on running, in case they come back to it."""

    player: int
    decision: tuple[int, int]
    wait: Wait
    due_at: float | None
    seconds_left: float
    reminded: bool


@dataclass(slots=True)
class Seating:
    """Who is at the table, and what they carry from one game to the next."""

    challenged: int | None = None
    walked_out: tuple[int, ...] = ()  # of the lobby, so that asking for the game again opens another
    is_sized: bool = False  # somebody has chosen the number of seats
    want_rated: tuple[int, ...] = ()  # at a friendly table, until everyone does
    seats: tuple[Seat, ...] = ()
    waiting: tuple[int, ...] = ()  # for the next deal
    waiting_since: dict[int, float] = field(default_factory=dict)  # by player: their Join, or the game's end
    rematch: Rematch | None = None
    left_out: tuple[int, ...] = ()  # lost their seats by not asking for a game, and may come back
    finishing_order: tuple[int, ...] = ()  # identities, from first to last in the last game
    tally: tuple[Tally, ...] = ()


@dataclass(slots=True)
class Round:
    """All that lasts for one game, besides its cards. Each deal replaces it whole."""

    number: int = 0  # 0 in the lobby
    new_settings: tuple[str, ...] = ()  # names of those that differ from the last game's
    is_recorded: bool = True  # as its format has it, for whoever reads a table without knowing the formats
    friendly: bool = False  # as it was dealt. The table's setting may change once it is over.
    hinted: bool = False
    weakened: bool = False  # a slow bot failed to move, and the quick level took over
    stints: tuple[Stint, ...] = ()
    quitters: tuple[int, ...] = ()  # gave it up
    expelled: dict[int, int] = field(default_factory=dict)  # by player: the best place open to them then
    shut_out_by: tuple[int, ...] = ()  # players who removed or silenced the bot
    left_misses: dict[int, int] = field(default_factory=dict)  # by player, as they were on leaving
    notes: tuple[Note, ...] = ()  # timeouts and seat changes, oldest first
    queued: tuple[int, ...] = ()  # players who will pass at their next turn, which is their secret
    cleared_at: int = 0  # the last step at which there was nothing to pass on
    moved_at: dict[int, float] = field(default_factory=dict)  # by seat
    shown_step: int = 0  # the last that has been shown to the whole table
    shown_events: int = 0  # how many of the game's events that was
    ended_at: float | None = None  # a date
    awards: tuple[Award, ...] = field(default=(), repr=False)  # some are secret


@dataclass(slots=True)
class TurnClock:
    """What the seat on turn is waiting for. The deadline itself is the table's `due_at`."""

    wait: Wait = Wait.PENDING
    seconds_left: float = 0  # when it was last started
    reminded: bool = False
    is_idle: bool = False  # a friendly turn has lasted so long that the others need not wait
    auto_pass_after: float | None = field(default=None, repr=False)  # seconds; the secret of the one on turn
    turn_revision: int = 0  # the first revision that shows the present turn
    seen_decision: tuple[int, int] | None = None  # the last that its player's own screen has shown
    left_turn: LeftTurn | None = None


@dataclass(frozen=True)
class Format:
    """A way of playing. This is the ordinary one; a feature's own overrides what it does differently.

    Its fields are stored with the table. A method that changes them replaces `table.format`.
    """

    NAME: ClassVar[str] = "ordinary"  # as it is stored
    IS_RATED: ClassVar[bool] = True
    IS_RECORDED: ClassVar[bool] = True  # False if its games count for nothing at all
    IS_DIRECTED: ClassVar[bool] = False  # its feature, not its players, seats people, deals and closes it
    REFUSALS: ClassVar[Mapping[Act, str]] = {}  # what nobody may ever do, with the key of the reason

    @property
    def is_ordinary(self) -> bool:
        return type(self) is Format

    @property
    def named(self) -> Collection[int]:
        """The players whom its screens name, seated or not."""
        return ()

    def refusal(self, table: Table, player: int, act: Act) -> str | None:
        """Gives the key of the reason why this player may not, beyond the usual ones."""
        return self.REFUSALS.get(act)

    def options(self, usual: Chosen) -> Chosen:
        """Gives the engine's keywords for a new game."""
        return usual

    def next_deal(self, table: Table, rng: Random) -> Step:
        return deal_step(table.state, rng)

    def bot_move(self, table: Table) -> str | None:
        """Gives the move of the bot on turn, if it is not the bot's to choose."""
        return None

    def open_moves(self, table: Table) -> Collection[str] | None:
        """Gives the only moves that a person may make now, if that is limited. They make even a pass."""
        return None

    def luck(self, step: int, rng: Random) -> Random:
        """Gives what a bot's move at this step draws on."""
        return rng

    def deal_if_due(self, table: Table, rng: Random) -> None:
        """Is called after every change."""

    def deal_next(self, table: Table, player: int, rng: Random) -> None:
        """Answers Play again at a directed table."""

    def forfeiting(self, table: Table) -> int | None:
        """Names a player who must leave the game before it goes on."""
        return None

    def closes_on_leaving(self, table: Table, expelled: bool) -> Reason | None:
        """Says why the table closes now that someone has left, though others remain."""
        return None

    def after_game(self, table: Table, away: Collection[int | None]) -> None:
        """Is called with a game's last move. Most moves of those who were `away` were made for them."""

    def is_at_break(self, table: Table) -> bool:
        """Says whether a finished table will deal again by itself."""
        return False

    def awaits(self, table: Table, player: int) -> bool:
        """Says whether its lobby is waiting for them."""
        return table.host == player and len(table.players) > 1

    def seconds_allowed(self, table: Table) -> float | None:
        """Gives the length of the present wait while nobody is on turn, unless it is the usual one."""
        return None

    def on_deadline(self, table: Table, now: float, rng: Random) -> bool:
        """Says whether it has met the deadline in its own way."""
        return False

    def export(self, player: int, is_host: bool) -> dict[str, object]:
        """Gives what its fields hold on the player."""
        return {}


@dataclass(kw_only=True)
class TableDetails:
    """What is stored as JSON, checked by pydantic. An unknown key is ignored; give a new field a default."""

    settings: TableSettings
    seating: Seating
    round: Round = field(default_factory=Round)
    clock: TurnClock = field(default_factory=TurnClock)
    format: Annotated[Format, PlainValidator(_read_format), PlainSerializer(_write_format)] = field(
        default_factory=Format
    )
    number: int = 1  # tells a group's tables apart
    reason: Reason | None = None
    request_ids: tuple[str, ...] = ()  # of the last requests acted on
    alert_revision: int = 0  # the last one that the players must not miss


def _read_format(stored: Any, info: ValidationInfo) -> Format:
    """The context has the formats by name. Without one, the reader does not care which it is."""
    if info.context is None:
        return Format()
    if not isinstance(stored, dict) or str(stored.get("name")) not in info.context:
        raise ValueError("no such format")
    return _adapter(info.context[stored["name"]]).validate_python(stored)


def _write_format(chosen: Format) -> dict[str, Any]:
    return {"name": chosen.NAME, **vars(chosen)}


@cache
def _adapter(kind: type[Format]) -> TypeAdapter[Format]:
    return TypeAdapter(kind)


@dataclass(kw_only=True)
class Table(TableDetails):
    """Only ever changed as a draft inside `Tables.change`. The values in its parts are never mutated."""

    games: Mapping[str, TableGame] = field(repr=False, compare=False)  # a parked table's may not be there
    kind: str
    venue: Venue
    group_id: int | None = None
    host: int
    id: int = 0
    version: int = 0  # counts its writes
    revision: int = 0  # counts the changes that players can see
    status: Status = Status.LOBBY
    game: Game | None = field(default=None, repr=False)
    due_at: float | None = None
    parked_for: float | None = None  # seconds, until it has shown that it can go on
    loaded_at: tuple[int, int] = (0, 0)  # the decision at which it was read from the database

    def draft(self, status: Status | None = None) -> Table:
        """Makes a copy that can be changed without changing this one."""
        table = copy(self)
        table.seating, table.round, table.clock = copy(self.seating), copy(self.round), copy(self.clock)
        table.status = status or self.status
        return table

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def game_number(self) -> int:
        return self.round.number

    @property
    def is_at_break(self) -> bool:
        return self.format.is_at_break(self)

    @property
    def rules(self) -> GameRules:
        return self.games[self.kind].rules

    @property
    def level(self) -> str:
        """The one that the bots play this game at, and that it is rated against."""
        return QUICK_LEVEL if self.round.weakened else self.settings.level

    @property
    def is_rated(self) -> bool:
        return self.format.IS_RATED and not self.settings.friendly

    @property
    def has_countdown(self) -> bool:
        """Whether a person is on turn against a clock."""
        has_clock = self.settings.turn_seconds is not None and not self.settings.friendly
        return has_clock and self.status is Status.PLAYING and not self.seats[self.turn].played_by_bot

    @property
    def solo(self) -> bool:
        return self.venue is Venue.SOLO

    @property
    def is_private(self) -> bool:
        return self.venue is Venue.PRIVATE

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def people(self) -> set[int]:
        """Seated or waiting."""
        return set() if self.status is Status.CLOSED else {*self.players, *self.seating.waiting}

    @property
    def is_calling(self) -> bool:
        """It waits for players who may not be looking, so its alert must ring."""
        return self.seating.rematch is not None or (
            self.status is Status.PAUSED and self.reason is Reason.MENDED
        )

    @property
    def is_being_tried(self) -> bool:
        """It was parked, and a bot's move may park it again at once. Nothing is drawn until that is known."""
        return (
            self.parked_for is not None and self.status is Status.PLAYING and self.clock.wait is Wait.MACHINE
        )

    @property
    def is_slow(self) -> bool:
        return self.settings.is_slow

    @property
    def state(self) -> engine.State:
        assert self.game is not None
        return self.game.state

    @property
    def log(self) -> tuple[Step, ...]:
        return self.game.log if self.game else ()

    @property
    def step(self) -> int:
        return len(self.log)

    @property
    def decision(self) -> tuple[int, int]:
        """Names the one that the table is waiting for."""
        return self.game_number, self.step

    @property
    def turn(self) -> int:
        turn = self.state.turn
        assert turn is not None
        return turn

    def seat_of(self, player: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def in_play(self, seat: int) -> bool:
        return self.rules.in_play(self.state.public, seat)

    def set_seat(self, index: int, **changes: Any) -> None:
        self.seating.seats = (
            *self.seats[:index],
            replace(self.seats[index], **changes),
            *self.seats[index + 1 :],
        )

    def stint_of(self, player: int | None) -> Stint | None:
        return next((stint for stint in self.round.stints if stint.player == player), None)

    def set_stint(self, new: Stint) -> None:
        self.round.stints = (*(stint for stint in self.round.stints if stint.player != new.player), new)

    def record(self, step: Step) -> None:
        """The one place where a card moves."""
        assert self.game is not None
        self.game = self.game.after(step)
        if step.seat is not None:
            self.unqueue(self.seats[step.seat].player)

    def unqueue(self, player: int | None) -> None:
        self.round.queued = tuple(other for other in self.round.queued if other != player)

    def private_awards(self, player: int) -> list[str]:
        return [one.name for one in self.round.awards if one.player == player and not one.is_public]

    def hand_over(self, index: int, **changes: Any) -> None:
        """Changes who has the seat in mid-game, and keeps the past under the name that made it."""
        old = self.seats[index].player or bot_identity(index)
        self.note(News.HANDED_OVER, old, index)
        self.unqueue(old)
        if (
            old > 0
            and self.status is Status.PLAYING
            and index == self.turn
            and self.clock.wait is not Wait.MACHINE
            and not self.settings.friendly
        ):
            clock = self.clock.wait, self.due_at, self.clock.seconds_left, self.clock.reminded
            self.clock.left_turn = LeftTurn(old, self.decision, *clock)
        if misses := self.seats[index].misses:
            self.round.left_misses = {**self.round.left_misses, old: misses}
        self.set_seat(index, misses=self.round.left_misses.get(changes["player"], 0), **changes)
        self.round.left_misses = {
            one: n for one, n in self.round.left_misses.items() if one not in self.players
        }

    def alert(self) -> None:
        """Marks this change as one that the players must not miss, however the front end sees to that."""
        self.alert_revision = self.revision + 1

    def note(self, kind: News, player: int, seat: int | None = None) -> None:
        """Adds a timeout or a seat change to the round's story."""
        events = len(self.state.public.events) if self.game else 0
        self.round.notes = (*_with_room(self.round.notes), Note(kind, player, self.step, events, seat))


def _with_room(notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """Drops the oldest, but never a handover that says whose some moves were. The log bounds those."""
    needed: dict[tuple[int, int], int] = {}
    for index, note in enumerate(notes):
        if note.seat is not None:
            needed.setdefault((note.seat, note.event), index)
    spare = [index for index in range(len(notes)) if index not in needed.values()]
    dropped = spare[: max(0, len(spare) + 1 - MOST_NOTES)]
    return tuple(note for index, note in enumerate(notes) if index not in dropped)
