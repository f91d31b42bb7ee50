"""Plays a deal out quickly: the rules again on packed cards, and two styles that stand in for the players.

Cards are one integer, with a byte for each rank, so that adding and comparing hands is arithmetic.
A test checks these rules against the engine's, move for move.
"""

from collections.abc import Callable, Iterable, Sequence

from engine.kakajale.cards import RANKS
from engine.kakajale.moves import COINS, Move
from engine.kakajale.public import Public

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


# (hand, top of the table, every card in the rivals' hands) -> the cards to play
Style = Callable[[Packed, Packed, Packed], Packed]


def play_out(public: Public, dealt: Sequence[Packed], styles: Sequence[Style], cards: Packed) -> int:
    """The place, from 0, of the seat on turn if it plays `cards` and everyone then plays in style."""
    assert public.turn is not None
    me = seat = public.turn
    hands, unplayed, place = list(dealt), sum(dealt), len(public.finished)
    playing = [other for other, hand in enumerate(hands) if hand]
    everyone = following = _ring(playing, len(hands))
    if public.passed:
        following = _ring([other for other in playing if other not in public.passed], len(hands))
    top, top_seat, reentry = pack_move(public.top), public.top_seat, public.options.reentry
    while True:
        if not cards:
            if not reentry:  # K7
                following = [following[seat] if other == seat else other for other in following]
            seat = following[seat]
        elif cards == hands[seat]:
            if seat == me:
                return len(hands) - 1 if cards == TWO_OF_COINS else place  # K9
            place += cards != TWO_OF_COINS
            playing.remove(seat)
            if len(playing) == 1:  # K11
                return place
            unplayed -= cards
            everyone = _ring(playing, len(hands))
            seat = top_seat = everyone[seat]  # K10
        else:
            hands[seat] -= cards
            unplayed -= cards
            top_seat = seat
            if cards != TWO_OF_COINS:  # K8
                seat = following[following[seat]] if cards == top else following[seat]  # K6
            top = cards
        if seat == top_seat:  # K7
            top, top_seat, following = 0, None, everyone
        hand = hands[seat]
        cards = styles[seat](hand, top, unplayed - hand)


def _ring(seats: list[int], players: int) -> list[int]:
    """For each seat at the table, the next of these."""
    ring = [seats[0]] * players
    start = 0
    for seat in seats:
        ring[start:seat] = [seat] * (seat - start)
        start = seat
    return ring


# The styles run thousands of times a move, hence the bit arithmetic. A set of ranks has the top bit of each
# rank's byte set, so `ranks & -ranks` is the lowest and `bit_length` finds the highest.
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
