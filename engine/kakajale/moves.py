"""Moves, which of them a hand allows, and why the others are refused."""

from dataclasses import dataclass

from engine.kakajale.cards import RANKS, THREE, TWO, TWO_OF_COINS, Card

MOST_OF_A_RANK = 12
# The two of coins behaves as a rank of its own, above the other twos.
COINS = len(RANKS)


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`size` cards of one rank. A pass has no cards; the two of coins has the rank `COINS`."""

    rank: int
    size: int

    def __repr__(self) -> str:
        if self.size == 0:
            return "pass"
        return "2o" if self.rank == COINS else f"{RANKS[self.rank]}x{self.size}"


PASS = Move(-1, 0)
PLAY_TWO_OF_COINS = Move(COINS, 1)
# SETS[rank][size - 1]
SETS = tuple(tuple(Move(rank, size) for size in range(1, MOST_OF_A_RANK + 1)) for rank in range(COINS))
MOVES = {str(move): move for move in (PASS, PLAY_TWO_OF_COINS, *(move for sets in SETS for move in sets))}

# How many cards of each rank, with the two of coins apart at index COINS.
Counts = tuple[int, ...]


def count_ranks(cards: tuple[Card, ...]) -> Counts:
    counts = [0] * (COINS + 1)
    for card in cards:
        counts[COINS if card.rank == TWO and card == TWO_OF_COINS else card.rank] += 1
    return tuple(counts)


def legal_moves(counts: Counts, top: Move | None, opening: bool) -> tuple[Move, ...]:
    """Lowest first, then the two of coins, then the pass."""
    if opening:  # K3
        return SETS[THREE][: counts[THREE]]
    if top is None:  # K4
        moves = [move for rank in range(COINS) if counts[rank] for move in SETS[rank][: counts[rank]]]
    else:  # K5
        size = top.size
        moves = [SETS[rank][size - 1] for rank in range(top.rank, COINS) if counts[rank] >= size]
    if counts[COINS]:  # K8
        moves.append(PLAY_TWO_OF_COINS)
    if top is not None:
        moves.append(PASS)
    return tuple(moves)


def refusal(move: Move, counts: Counts, top: Move | None, opening: bool) -> str | None:
    """The reason code, or `None` for a legal move."""
    if opening and move.rank != THREE:
        return "must_open_with_threes"
    if move.size == 0:
        return "leader_cannot_pass" if top is None else None
    if top is not None and move.rank != COINS:
        if move.size != top.size:
            return "wrong_count"
        if move.rank < top.rank:
            return "too_low"
    if counts[move.rank] == 0:
        return "not_in_hand"
    return "not_enough_cards" if counts[move.rank] < move.size else None
