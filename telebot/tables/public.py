"""The parts of a table that everyone may see."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

MISSES_BEFORE_STAND_IN = 2
LONG_CLOCK_SECONDS = 5 * 60
QUICK_LEVEL = "normal"  # plays when a slow level cannot


class Venue(StrEnum):
    """Where a table is played."""

    SOLO = "solo"
    GROUP = "group"
    PRIVATE = "private"  # among people who each play from their own chat, as by invitation


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    PARKED = "parked"  # it waits for a fault to be mended
    OVER = "over"  # between games
    CLOSED = "closed"


IN_GAME = (Status.PLAYING, Status.PAUSED)
LIVE = (Status.LOBBY, *IN_GAME, Status.PARKED)
OPEN = (*LIVE, Status.OVER)


class Reason(StrEnum):
    """Why a table is paused or closed."""

    QUIET = "quiet"
    UNREACHABLE = "unreachable"
    MENDED = "mended"  # it was parked for so long that its players may have gone
    EXPIRED = "expired"
    STOPPED = "stopped"
    CONCEDED = "conceded"  # stopped in mid-game by one of its players
    DESERTED = "deserted"
    FORFEITED = "forfeited"  # a directed one, with too few players left to deal
    SHELVED = "shelved"  # a solo game stopped before any move, whose cards wait for the next


class Act(StrEnum):
    """What a person may or may not do at a table, besides moving. `rights` has the answers."""

    JOIN = "join"
    ARRANGE = "arrange"  # change a lobby, or start it
    HINT = "hint"
    RESUME = "resume"
    PLAY_AGAIN = "again"
    STOP = "stop"
    SWITCH = "switch"  # ask for friendly games, or for rated ones
    RELIEVE = "relieve"  # hand the idle seat on turn to a bot


class Wait(StrEnum):
    """What the seat on turn is waiting for."""

    MACHINE = "machine"  # a bot's move, or a pass that is queued or is to seem so
    PENDING = "pending"  # a person, whose clock starts once the turn has been shown
    RUNNING = "running"


@dataclass(frozen=True, slots=True)
class Seat:
    player: int | None = None  # None for a bot
    misses: int = 0
    starter: int | None = None  # who was dealt this game's cards
    former: int | None = None  # who last left the seat during this game

    @property
    def has_stand_in(self) -> bool:
        return self.player is not None and self.misses >= MISSES_BEFORE_STAND_IN

    @property
    def played_by_bot(self) -> bool:
        return self.player is None or self.has_stand_in


@dataclass(frozen=True, slots=True)
class Stint:
    """A player's time at a seat in one game, in steps of its log. It is the only seat they may have."""

    player: int
    seat: int | None  # None for someone who must sit this game out
    since: int = 0
    until: int | None = None


@dataclass(frozen=True, slots=True)
class TableSettings:
    """Copied from its owner's before each game, so that changing those never alters one in progress."""

    level: str = "normal"
    turn_seconds: int | None = None  # None: no clock
    house_rules: dict[str, Any] = field(default_factory=dict)  # only those that differ from the default
    auto_pass: bool = True
    open_skip: bool = False  # whoever has no play is passed at once, for all to see
    friendly: bool = False  # no clock, no points, and hints for all. It is the table's own, not its owner's.

    @property
    def is_slow(self) -> bool:
        """Whether its players are told of each turn, and need not watch for it."""
        return (self.turn_seconds or 0) > LONG_CLOCK_SECONDS and not self.friendly


@dataclass(frozen=True, slots=True)
class Rematch:
    """The next game, while it waits for everyone to ask for it."""

    ready: dict[int, float]  # the date of each player's request, in the order they first asked
    settings: TableSettings
    is_overdue: bool = False  # the others have had their time, or have left


class News(StrEnum):
    """What happened to a note's player."""

    TIMED_OUT = "timed-out"
    RELIEVED = "relieved"  # the others gave their idle seat to a bot
    BACK = "back"
    TOOK_OVER = "took-over"
    LEFT = "left"
    LEFT_OUT = "left-out"
    WAITING = "waiting"  # joined, for the next deal
    CHALLENGED = "challenged"
    DECLINED = "declined"
    HANDED_OVER = "handed-over"  # had the note's seat until then. It may be a bot's identity.


@dataclass(frozen=True, slots=True)
class Note:
    """A part of the round's story that the game's own events do not tell."""

    kind: News
    player: int
    step: int
    event: int = 0  # how many of the game's events came before it
    seat: int | None = None  # only for a handover


@dataclass(frozen=True, slots=True)
class Tally:
    """How many times someone has come first and last at this table."""

    identity: int
    first: int = 0
    last: int = 0


class Award(NamedTuple):
    """An achievement that a player has just earned for the first time."""

    player: int
    name: str
    is_public: bool


def bot_identity(seat: int) -> int:
    """Titles and the tally go by identity: a player's id, or this negative number for a seat's bot."""
    return -1 - seat
