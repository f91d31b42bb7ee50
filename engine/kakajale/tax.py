"""K13: the tax."""

from typing import NamedTuple

from engine.kakajale.cards import SPECIAL, THREE_OF_COINS, TWO_OF_COINS, Card, disguised

Hands = tuple[tuple[Card, ...], ...]


class Tax(NamedTuple):
    """One seat's side of a swap, in stand-ins."""

    partner: int
    paid: tuple[Card, ...]
    received: tuple[Card, ...]


def swaps(previous: tuple[int | None, ...] | None) -> list[tuple[int, int, int]]:
    """Who pays whom and how many cards, as (poor, rich, cards)."""
    if previous is None:
        return []
    pairs = [(previous[-1], previous[0], 2)]
    if len(previous) >= 4:
        pairs.append((previous[-2], previous[1], 1))
    return [(poor, rich, cards) for poor, rich, cards in pairs if poor is not None and rich is not None]


def collect(hands: Hands, previous: tuple[int | None, ...] | None) -> tuple[Hands, tuple[Tax | None, ...]]:
    """The sorted hands after the tax, and what each seat saw of it."""
    taxes: list[Tax | None] = [None] * len(hands)
    taxed = list(hands)
    for poor, rich, cards in swaps(previous):
        best = tuple(sorted(hands[poor], key=_best_first)[:cards])
        worst = tuple(card for card in hands[rich] if card != TWO_OF_COINS)[:cards]
        for seat, partner, paid, received in ((poor, rich, best, worst), (rich, poor, worst, best)):
            taxed[seat] = _after(hands[seat], paid, received)
            taxes[seat] = Tax(partner, disguised(paid), disguised(received))
    return tuple(taxed), tuple(taxes)


def _best_first(card: Card) -> tuple[bool, int, bool, int]:
    return card != TWO_OF_COINS, -card.rank, card == THREE_OF_COINS, card.suit


def _after(hand: tuple[Card, ...], paid: tuple[Card, ...], received: tuple[Card, ...]) -> tuple[Card, ...]:
    """A rank that was received turns to stand-ins as a whole, or one of them could repeat a card held."""
    cards, ranks = [*hand, *received], {card.rank for card in received if card not in SPECIAL}
    for card in paid:
        cards.remove(card)
    untouched = [card for card in cards if card.rank not in ranks]
    return tuple(sorted([*untouched, *disguised(card for card in cards if card.rank in ranks)]))
