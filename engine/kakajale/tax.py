"""K13: the tax."""

from typing import NamedTuple

from engine.kakajale.cards import THREE_OF_COINS, TWO_OF_COINS, Card

Hands = tuple[tuple[Card, ...], ...]


class Tax(NamedTuple):
    """One seat's side of a swap."""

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
    for poor, rich, cards in swaps(previous):
        best = tuple(sorted(hands[poor], key=_best_first)[:cards])
        worst = tuple(card for card in hands[rich] if card != TWO_OF_COINS)[:cards]
        taxes[poor], taxes[rich] = Tax(rich, best, worst), Tax(poor, worst, best)
    return tuple(map(_after, hands, taxes)), tuple(taxes)


def _best_first(card: Card) -> tuple[bool, int, bool, int]:
    return card != TWO_OF_COINS, -card.rank, card == THREE_OF_COINS, card.suit


def _after(hand: tuple[Card, ...], tax: Tax | None) -> tuple[Card, ...]:
    if tax is None:
        return hand
    kept = list(hand)
    for card in tax.paid:
        kept.remove(card)
    return tuple(sorted([*kept, *tax.received]))
