"""Cards as one integer, a byte for each rank, so that adding and comparing hands is arithmetic."""

from collections.abc import Iterable

from engine.kakajale.moves import COINS, Move

Packed = int
BYTE = 8
TWO_OF_COINS = 1 << BYTE * COINS
# One card of every rank but the two of coins.
ONES = sum(1 << BYTE * rank for rank in range(COINS))
# Adding CARRY[n] sets a byte's top bit just where it was n or more: (cards + CARRY[n]) & TOP_BITS.
TOP_BITS = ONES << BYTE - 1
CARRY = tuple((128 - size) * ONES for size in range(16))
# As with casting out nines, `cards % CASTING_OUT` adds up the bytes: it is the number of cards.
CASTING_OUT = 255


def pack(counts: Iterable[int]) -> Packed:
    return int.from_bytes(bytes(counts), "little")


def pack_move(move: Move | None) -> Packed:
    """A pass, like an empty table, is 0."""
    return move.size << BYTE * move.rank if move and move.size else 0
