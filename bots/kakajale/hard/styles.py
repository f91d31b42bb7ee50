"""Two quick ways of playing, which stand in for the players when a deal is played out.

These run thousands of times a move, hence the bit arithmetic. A set of ranks has the top bit of each
rank's byte set, so `ranks & -ranks` is the lowest and `bit_length` finds the highest.
"""

from bots.kakajale.hard.packed import BYTE, CARRY, CASTING_OUT, TOP_BITS, TWO_OF_COINS, Packed
from engine.kakajale.cards import RANKS

_KINGS = BYTE * RANKS.index("K")
_BELOW_KINGS = (1 << _KINGS) - 1
_FROM_SEVENS = -1 << BYTE * RANKS.index("7")
HIGH = 0.3  # a card is high if no more than this share of the rivals' cards are above it
WEAK_PER_HIGH = 0.75  # how many weak sets each high card can be expected to carry out
ENDGAME = 12  # with this few cards in the rivals' hands, nothing is kept for later


def eager(hand: Packed, top: Packed, unseen: Packed) -> Packed:
    """Gets rid of low cards at every chance, with no thought for later."""
    if top:
        shift = (top.bit_length() - 1) & -BYTE
        size = top >> shift
        playable = (hand + CARRY[size]) & TOP_BITS & -1 << shift
        if not playable:
            return hand & TWO_OF_COINS
        cards = size * (playable & -playable) >> BYTE - 1
    else:
        cards = hand & 255 << (((hand & -hand).bit_length() - 1) & -BYTE)
    return TWO_OF_COINS if hand - cards == TWO_OF_COINS else cards


def careful(hand: Packed, top: Packed, unseen: Packed) -> Packed:
    """Keeps sets whole and high cards for later, and runs out when nobody can stop it."""
    coins = hand & TWO_OF_COINS
    if top:
        shift = (top.bit_length() - 1) & -BYTE
        size = top >> shift
        playable = (hand + CARRY[size]) & TOP_BITS & -1 << shift
        if not (playable or coins):
            return 0
    held = (hand + CARRY[1]) & TOP_BITS
    if coins and held.bit_count() <= 1:
        return coins
    sure = (
        held & -1 << ((unseen + CARRY[1]) & TOP_BITS).bit_length()
        | (hand + CARRY[2]) & held & -1 << ((unseen + CARRY[2]) & TOP_BITS).bit_length()
        | (hand + CARRY[3]) & held & -1 << ((unseen + CARRY[3]) & TOP_BITS).bit_length()
    )
    can_run_out = (held ^ sure).bit_count() <= 1
    if not top:
        beyond_two = held & held - 1
        beyond_two &= beyond_two - 1
        weak_sets = (held ^ beyond_two) & (hand + CARRY[2]) & ~sure & _BELOW_KINGS
        choice = sure if can_run_out and sure else weak_sets or held
        return hand & 255 << (choice & -choice).bit_length() - BYTE
    whole = playable & ~(hand + CARRY[size + 1])
    if can_run_out:
        if choice := whole & sure or playable & -1 << ((unseen + CARRY[size]) & TOP_BITS).bit_length():
            return size * (choice & -choice) >> BYTE - 1
        if coins:
            return coins
    rivals = unseen % CASTING_OUT
    if whole:
        above = unseen >> (whole & -whole).bit_length() - BYTE
        if above % CASTING_OUT - (above & 255) / 2 > HIGH * rivals:
            return size * (whole & -whole) >> BYTE - 1
    weak = ((held ^ sure) & _BELOW_KINGS).bit_count()
    if rivals > ENDGAME and weak > 1 + WEAK_PER_HIGH * ((hand >> _KINGS) % CASTING_OUT):
        low = playable & ~_FROM_SEVENS if size == 1 else 0
        return (low & -low) >> BYTE - 1
    choice = whole | (playable if size == 1 else playable & _FROM_SEVENS)
    if held.bit_count() > 2 and not (
        coins or can_run_out
    ):  # The best set waits until it is sure to win the lead.
        choice &= ~(whole & ~sure & 1 << held.bit_length() - 1)
    if choice:
        return size * (choice & -choice) >> BYTE - 1
    return coins if weak <= 2 else 0
