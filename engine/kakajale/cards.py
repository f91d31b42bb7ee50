"""Spanish cards and the decks made of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "N", "K", "A", "2")
SUITS = "oceb"
THREE, TWO = 0, len(RANKS) - 1
_LEFT_OUT = {40: ("8", "9", "10"), 48: ("10",), 52: ()}


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """Indexes into `RANKS` and `SUITS`."""

    rank: int
    suit: int

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


CARDS = {str(card): card for card in (Card(rank, suit) for rank in range(len(RANKS)) for suit in range(4))}
THREE_OF_COINS = CARDS["3o"]
TWO_OF_COINS = CARDS["2o"]
SPECIAL = (THREE_OF_COINS, TWO_OF_COINS)


@cache
def ranks_in(deck: int) -> tuple[int, ...]:
    return tuple(rank for rank, text in enumerate(RANKS) if text not in _LEFT_OUT[deck])


@cache
def full_deck(deck: int, packs: int) -> tuple[Card, ...]:
    """K2: extra packs come without their three and two of coins."""
    pack = [card for card in CARDS.values() if card.rank in ranks_in(deck)]
    extra = [card for card in pack if card not in SPECIAL]
    return tuple(sorted(pack + extra * (packs - 1)))


@cache
def stand_ins(rank: int, count: int, first: int = 0) -> tuple[Card, ...]:
    """Cards to show for real ones, whose suits would tell what their owner kept.

    Each rank goes round the suits in a fixed order, from a suit of its own so that all four are seen.
    """
    in_order = (Card(rank, (rank + step) % len(SUITS)) for step in range(len(SUITS)))
    plain = [card for card in in_order if card not in SPECIAL]
    return tuple(plain[index % len(plain)] for index in range(first, first + count))


def disguised(cards: Iterable[Card]) -> tuple[Card, ...]:
    """A stand-in for each card but the `SPECIAL` ones."""
    shown: list[Card] = []
    for card in cards:
        earlier = sum(other.rank == card.rank and other not in SPECIAL for other in shown)
        shown += (card,) if card in SPECIAL else stand_ins(card.rank, 1, earlier)
    return tuple(shown)
