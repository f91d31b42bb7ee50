"""The rules again, on packed cards and with no record of events, for playing deals out quickly."""

from collections.abc import Callable, Sequence

from bots.kakajale.hard.packed import TWO_OF_COINS, Packed, pack_move
from engine.kakajale.public import Public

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
