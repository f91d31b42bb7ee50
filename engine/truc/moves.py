"""French cards and the calls a player can make."""

from dataclasses import dataclass
from enum import StrEnum

RANKS = ("9", "10", "J", "Q", "K", "A", "8", "7")
SUITS = "shdc"


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """Indexes into `RANKS` (low to high) and `SUITS`."""

    rank: int
    suit: int

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


class Call(StrEnum):
    RAISE = "raise"
    REMAINDER = "remainder"
    REDEAL = "redeal"
    ACCEPT = "accept"
    REFUSE = "refuse"
    FOLD = "fold"


Move = Card | Call

CARDS = {str(card): card for card in (Card(rank, suit) for rank in range(len(RANKS)) for suit in range(4))}
MOVES: dict[str, Move] = {**CARDS, **{str(call): call for call in Call}}
