"""What a game says of its finished games: its statistics, its achievements and its review."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from bots.review import Judge
from telebot.runtime.translations import Words
from telebot.tables.outcome import Entrant, Outcome


class Turn(NamedTuple):
    """One move from the player's seat, with the public state on either side of it."""

    step: int
    move: str
    own: bool  # not the clock's, a bot's or another holder's
    before: Any
    after: Any


class Performance(NamedTuple):
    """One player's part in a game, as everyone at the table saw it."""

    seat: int
    from_the_deal: bool
    turns: Sequence[Turn]
    end: Any  # the last public state


ViewBefore = Callable[[Turn], Any]  # what the player's own seat saw


class PublicAchievement(NamedTuple):
    """It may be told to the whole table, since its test has no way to anyone's cards."""

    name: str  # part of the database's format
    icon: str
    test: Callable[[Performance], bool]


class PrivateAchievement(NamedTuple):
    """It gives away something of the player's hand, so nobody else hears of it."""

    name: str
    icon: str
    test: Callable[[Performance, ViewBefore], bool]


Achievement = PublicAchievement | PrivateAchievement


class Limit(StrEnum):
    """Why a game did not move a rating as the model would have."""

    HINTED = "hinted"
    STAND_IN = "stand-in"
    LATECOMER = "latecomer"
    UNPLAYED = "unplayed"
    PROVISIONAL = "provisional"
    NEWCOMERS = "newcomers"
    FEW_RIVALS = "few-rivals"
    DAILY = "daily"


class Duel(NamedTuple):
    """The player against one other seat."""

    rival: int | None  # who was dealt it, and whose rating it has even after they go; None for a bot
    ahead: bool
    played: bool = True  # by that rival, so that beating it is worth something
    personal: bool = True  # False if it goes on the record against bots, whoever was dealt the seat


class Verdict(NamedTuple):
    player: int
    entrant: Entrant
    duels: Sequence[Duel]
    no_gain: Limit | None = None
    steps: range = range(0)  # of the log, in which the seat's cards were this player's
    own_seat: bool = True  # nobody else had the seat, and no stand-in made most of its moves
    placed: bool = True  # they have a final place

    @property
    def rated(self) -> bool:
        return bool(self.duels)

    @property
    def rivals(self) -> list[int]:
        return [one.rival for one in self.duels if one.rival]

    @property
    def people(self) -> dict[int, bool]:
        """For head to head: opponents, and whether the player finished ahead of each."""
        return {one.rival: one.ahead for one in self._on_record if one.rival and one.personal}

    @property
    def bots(self) -> list[bool]:
        return [one.ahead for one in self._on_record if not (one.rival and one.personal)]

    @property
    def _on_record(self) -> list[Duel]:
        """A stand-in's wins are nobody's."""
        return [one for one in self.duels if not (one.ahead and self.entrant.mostly_stand_in)]


class Statistics(Protocol):
    BOT_RATINGS: Mapping[str, int]  # by level, from its results against `normal` in the arena

    def count(self, totals: Counter[str], outcome: Outcome, verdict: Verdict) -> None:
        """Adds one game to a player's totals. The counters' names are part of the database's format."""

    def headline(self, totals: Counter[str], words: Words) -> str:
        """Short enough for a pop-up."""

    def lines(self, totals: Counter[str], words: Words) -> list[str]: ...

    def bars(self, totals: Counter[str], words: Words) -> list[tuple[str, int]]:
        """The spread of results, best first."""

    def place_name(self, place: int, seats: int, words: Words) -> str: ...


class GameReview(Protocol):
    JUDGE: Judge

    def position(self, view: Any, names: Sequence[str], words: Words) -> list[str]:
        """HTML: all that bore on a decision, but for the hand."""

    def move_label(self, move: str, words: Words) -> str: ...

    def move_name(self, move: str, words: Words) -> str:
        """For inside a sentence."""

    def cost(self, gain: float, words: Words) -> str:
        """A sentence on what a mistake cost, given in the judge's unit."""


def cost_in_words(gain: float, slip: float, mistake: float, words: Words) -> str:
    """`slip` and `mistake` are the most that each costs, in the judge's unit."""
    return words("review-cost", size="small" if gain < slip else "middling" if gain < mistake else "big")
