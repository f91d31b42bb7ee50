"""A table and the game on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import engine
from telebot.ranks.achievements import Award
from telebot.store.game_log import Step, after, replay
from telebot.tables.daily import Daily
from telebot.tables.fixture import NOBODY, Fixture
from telebot.tables.game import GameRules, TableGame
from telebot.tables.public import (
    LONG_CLOCK_SECONDS,
    QUICK_LEVEL,
    Handover,
    Notice,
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


class Game(NamedTuple):
    id: int  # 0 until stored
    rules_version: int
    options: Mapping[str, Any]
    undealt: engine.State
    state: engine.State
    log: tuple[Step, ...] = ()

    def after(self, step: Step) -> "Game":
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


@dataclass
class TableDetails:
    """What is stored as JSON, checked by pydantic. An unknown key is ignored; give a new field a default."""

    settings: TableSettings
    seats: tuple[Seat, ...]
    number: int = 1  # tells a group's tables apart
    reason: Reason | None = None
    challenged: int | None = None
    waiting: tuple[int, ...] = ()  # for the next deal
    waiting_since: dict[int, float] = field(default_factory=dict)  # by player: their Join, or the game's end
    ended_at: float | None = None  # the date of the last game's end
    rematch: Rematch | None = None
    left_out: tuple[int, ...] = ()  # lost their seats by not asking for a game, and may come back
    invitation: str = field(default="", repr=False)  # the secret in its link, unless that is withdrawn
    fixture: Fixture | None = None  # if it is played for a championship
    daily: Daily | None = None  # if it is a solo table with the deal of the day
    request_ids: tuple[str, ...] = ()  # of the last requests acted on

    game_number: int = 0  # counts those dealt
    hinted: bool = False
    weakened: bool = False  # a slow bot failed to move in this game, and the quick level took over
    stints: tuple[Stint, ...] = ()
    quitters: tuple[int, ...] = ()  # gave up this game
    expelled: dict[int, int] = field(default_factory=dict)  # by player: the best place open to them then
    shut_out_by: tuple[int, ...] = ()  # players who removed or silenced the bot during this game
    notices: tuple[Notice, ...] = ()
    handovers: tuple[Handover, ...] = ()
    new_settings: tuple[str, ...] = ()  # names of those that differ from the last game's
    finishing_order: tuple[int, ...] = ()  # identities, from first to last in the last game
    tally: tuple[Tally, ...] = ()
    awards: tuple[Award, ...] = field(default=(), repr=False)  # of the game just over; some are secret

    queued: tuple[int, ...] = ()  # players who will pass at their next turn, which is their secret
    cleared_at: int = 0  # the last step at which there was nothing to pass on
    moved_at: dict[int, float] = field(default_factory=dict)  # by seat

    shown_step: int = 0  # the last of this game that has been shown to the whole table
    shown_events: int = 0  # how many of the game's events that was
    seen_decision: tuple[int, int] | None = None  # the last that its player's own screen has shown
    wait: Wait = Wait.PENDING
    seconds_left: float = 0  # on the clock when it was last started
    auto_pass_after: float | None = field(default=None, repr=False)  # seconds; the secret of the one on turn
    reminded: bool = False
    left_turn: LeftTurn | None = None
    left_misses: dict[int, int] = field(default_factory=dict)  # by player, as they were on leaving
    turn_revision: int = 0  # the first revision that shows the present turn
    alert_revision: int = 0  # the last one that the players must not miss


@dataclass(kw_only=True)
class Table(TableDetails):
    """Only ever changed as a draft inside `Tables.change`. The fields' values are replaced, never mutated."""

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

    @property
    def rules(self) -> GameRules:
        return self.games[self.kind].rules

    @property
    def level(self) -> str:
        """The one that the bots play this game at, and that it is rated against."""
        return QUICK_LEVEL if self.weakened else self.settings.level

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
        return set() if self.status is Status.CLOSED else {*self.players, *self.waiting}

    @property
    def contenders(self) -> list[int]:
        """Who may yet win its championship, for all that this table knows."""
        if self.fixture and self.fixture.is_duel and self.fixture.results:
            return [one for one in self.fixture.results[0][:1] if one != NOBODY]
        if self.fixture and self.fixture.finishers:
            return list(self.fixture.finishers)
        return [player for player in self.players if player not in self.quitters]

    @property
    def is_at_break(self) -> bool:
        """Between two deals of a championship's evening."""
        if self.fixture is None or self.status is not Status.OVER:
            return False
        return len(self.fixture.results) < self.fixture.deals and len(self.players) > 1

    @property
    def is_calling(self) -> bool:
        """It waits for players who may not be looking, so its alert must ring."""
        return self.rematch is not None or (self.status is Status.PAUSED and self.reason is Reason.MENDED)

    @property
    def is_being_tried(self) -> bool:
        """It was parked, and a bot's move may park it again at once. Nothing is drawn until that is known."""
        return self.parked_for is not None and self.status is Status.PLAYING and self.wait is Wait.MACHINE

    @property
    def is_slow(self) -> bool:
        """Whether its players are told of each turn, and need not watch for it."""
        return (self.settings.turn_seconds or 0) > LONG_CLOCK_SECONDS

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
        self.seats = (*self.seats[:index], replace(self.seats[index], **changes), *self.seats[index + 1 :])

    def stint_of(self, player: int | None) -> Stint | None:
        return next((stint for stint in self.stints if stint.player == player), None)

    def set_stint(self, new: Stint) -> None:
        self.stints = (*(stint for stint in self.stints if stint.player != new.player), new)

    def record(self, step: Step) -> None:
        """The one place where a card moves."""
        assert self.game is not None
        self.game = self.game.after(step)
        if step.seat is not None:
            self.unqueue(self.seats[step.seat].player)

    def unqueue(self, player: int | None) -> None:
        self.queued = tuple(other for other in self.queued if other != player)

    def private_awards(self, player: int) -> list[str]:
        return [one.name for one in self.awards if one.player == player and not one.is_public]

    def hand_over(self, index: int, **changes: Any) -> None:
        """Changes who has the seat in mid-game, and keeps the past under the name that made it."""
        old = self.seats[index].player or bot_identity(index)
        self.handovers = (*self.handovers, Handover(index, len(self.state.public.events), old))
        self.unqueue(old)
        if old > 0 and self.status is Status.PLAYING and index == self.turn and self.wait is not Wait.MACHINE:
            clock = self.wait, self.due_at, self.seconds_left, self.reminded
            self.left_turn = LeftTurn(old, self.decision, *clock)
        if misses := self.seats[index].misses:
            self.left_misses = {**self.left_misses, old: misses}
        self.set_seat(index, misses=self.left_misses.get(changes["player"], 0), **changes)
        self.left_misses = {one: n for one, n in self.left_misses.items() if one not in self.players}

    def alert(self) -> None:
        """Marks this change as one that the players must not miss, however the front end sees to that."""
        self.alert_revision = self.revision + 1

    def announce(self, kind: str, player: int) -> None:
        others = [notice for notice in self.notices if notice.player != player]
        self.notices = (*others[-1:], Notice(kind, player, self.step))
