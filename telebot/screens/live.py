"""What the live table needs of a game. The page draws these shapes, and knows no game or rule.

Text is plain, and a card is its id in the game's `deck`. `web/static/frames.js` mirrors the fields.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from telebot.runtime.translations import Words
from telebot.screens.story import Line

Style = Literal["", "primary", "quiet"]


@dataclass(slots=True)
class Standing:
    """How a seat stands in the game."""

    cards: int
    title: str = ""
    emblem: str = ""  # a sprite
    note: str = ""
    score: int | None = None


@dataclass(slots=True)
class Laid:
    """Cards on the table."""

    seat: int
    cards: Sequence[str]
    won: bool = False
    event: int | None = None  # that laid them, if the seat may have changed hands since


@dataclass(slots=True)
class Happening:
    """`play` lays `cards` on a spot, `take` wins a spot, `give` hands `count` cards `to` a seat.

    `keep` ends a hand. Its `cards`, one for each seat, decided it, and stay in sight through the next.
    """

    text: str
    seat: int | None
    effect: Literal["", "play", "take", "clear", "give", "keep"] = ""
    cards: Sequence[str] = ()
    spot: int = 0
    to: int = 0
    count: int = 0
    says: str = ""  # in a bubble at the seat
    banner: str = ""  # across the table
    names: Sequence[str] = ()  # of those who played the cards that are kept, whoever has their seats now


@dataclass(slots=True)
class Play:
    move: str
    count: int  # it takes so many of its group's cards, from the first
    label: str
    size: str = ""  # the count in words, to tell it from its group's other plays


@dataclass(slots=True)
class Held:
    """Cards in a hand that are alike, and what can be played with them now, fewest cards first."""

    cards: Sequence[str]
    label: str
    plays: Sequence[Play]


@dataclass(slots=True)
class Call:
    move: str
    label: str
    style: Style = ""


@dataclass(slots=True)
class Finisher:
    seat: int
    title: str
    figure: str  # a sprite, which has a twin for bots


class LiveGame(Protocol):
    """A `view` that is None is a spectator's."""

    LAYOUT: str  # "pile": one spot, with the last play on top; "tricks": spots side by side
    SHOUTS: tuple[str, ...]  # each is worded by `shout-<name>`

    def deck(self, words: Words) -> Mapping[str, str]:
        """Each card's name, by its id."""

    def standings(self, public: Any, words: Words) -> list[Standing]: ...

    def stakes(self, public: Any, words: Words) -> str: ...

    def spots(self, public: Any, view: Any) -> list[list[Laid]]: ...

    def happening(self, public: Any, view: Any, line: Line, words: Words) -> Happening:
        """How the page acts out one of the game's lines of the story."""

    def hand(self, view: Any, words: Words) -> list[Held]: ...

    def calls(self, view: Any, words: Words) -> list[Call]:
        """The legal moves that play no card."""

    def podium(self, public: Any, words: Words) -> list[Finisher]:
        """From first to last."""
