"""Guesses at the rivals' hands and styles that fit what each of them has done."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bots.kakajale.playout import BYTE, CASTING_OUT, Packed, Style, careful, eager, pack, pack_move
from engine.kakajale.moves import count_ranks
from engine.kakajale.state import View

SLIP = 0.05  # how likely a move out of style is, next to the move in style
REMEMBERED = 12  # each rival's latest moves that count as evidence
FIRST_SWAPS = 20  # for each rival, before the first guess
SWAPS = 3  # between guesses


class Guess(NamedTuple):
    hands: list[Packed]
    styles: list[Style]


class Decision(NamedTuple):
    """One past move of a rival."""

    cards: Packed
    top: Packed
    unplayed: Packed
    played_since: Packed  # by that rival, this move included


class Rival:
    def __init__(self, seat: int, decisions: list[Decision], known: Packed) -> None:
        self.seat = seat
        self.decisions = decisions
        self.known = known
        self._fits: dict[Packed, tuple[float, float]] = {}

    def fit(self, hand: Packed) -> tuple[float, float]:
        """How well holding this hand explains the rival's moves: in all, and as an eager player."""
        if hand not in self._fits:
            as_eager = as_careful = 1.0
            for cards, top, unplayed, played_since in self.decisions:
                held = hand + played_since
                if eager(held, top, unplayed - held) != cards:
                    as_eager *= SLIP
                if careful(held, top, unplayed - held) != cards:
                    as_careful *= SLIP
            self._fits[hand] = as_eager + as_careful, as_eager
        return self._fits[hand]


def guesses(view: View, rng: Random) -> Iterator[Guess]:
    """A Metropolis walk: rivals swap two cards, and keep the swap by how well it explains their moves."""
    rivals = _rivals(view)
    hands, loose = _deal_unseen(view, rivals, rng)
    can_swap = len({rival for rival, _ in loose}) > 1
    swaps = FIRST_SWAPS * len(rivals)
    while True:
        for _ in range(swaps if can_swap else 0):
            _try_swap(hands, loose, rng)
        swaps = SWAPS
        styles: list[Style] = [careful] * len(hands)
        for rival in rivals:
            in_all, as_eager = rival.fit(hands[rival.seat])
            if rng.random() * in_all < as_eager:
                styles[rival.seat] = eager
        yield Guess(hands.copy(), styles)


def _try_swap(hands: list[Packed], loose: list[tuple[Rival, Packed]], rng: Random) -> None:
    first = second = 0
    while loose[first][0] is loose[second][0]:
        first, second = int(rng.random() * len(loose)), int(rng.random() * len(loose))
    (one, given), (other, taken) = loose[first], loose[second]
    ones, others = hands[one.seat], hands[other.seat]
    change = taken - given
    before = one.fit(ones)[0] * other.fit(others)[0]
    if rng.random() * before < one.fit(ones + change)[0] * other.fit(others - change)[0]:
        hands[one.seat], hands[other.seat] = ones + change, others - change
        loose[first], loose[second] = (one, taken), (other, given)


def _deal_unseen(
    view: View, rivals: list[Rival], rng: Random
) -> tuple[list[Packed], list[tuple[Rival, Packed]]]:
    """Every seat's hand, and the cards in them that might as well be elsewhere."""
    hands = [0] * len(view.public.left)
    hands[view.seat] = pack(view.counts)
    unknown = pack(view.public.unplayed()) - hands[view.seat] - sum(rival.known for rival in rivals)
    cards = [
        1 << BYTE * rank for rank in range(len(view.counts)) for _ in range(unknown >> BYTE * rank & 255)
    ]
    rng.shuffle(cards)
    holders = [
        rival for rival in rivals for _ in range(view.public.left[rival.seat] - rival.known % CASTING_OUT)
    ]
    loose = list(zip(holders, cards, strict=True))
    for rival in rivals:
        hands[rival.seat] = rival.known + sum(card for holder, card in loose if holder is rival)
    return hands, loose


def _rivals(view: View) -> list[Rival]:
    public = view.public
    moves: list[tuple[int, Packed, Packed]] = []
    top = 0
    for event in public.events:
        if event.move:
            moves.append((event.seat, pack_move(event.move), top))
        top = 0 if event.kind == "lead" else pack_move(event.move) or top
    decisions: list[list[Decision]] = [[] for _ in public.left]
    played, unplayed = [0] * len(public.left), pack(public.unplayed())
    for seat, cards, top in reversed(moves):
        played[seat] += cards
        unplayed += cards
        decisions[seat].append(Decision(cards, top, unplayed, played[seat]))
    return [
        Rival(seat, decisions[seat][:REMEMBERED], _known_cards(view, seat))
        for seat, left in enumerate(public.left)
        if left and seat != view.seat
    ]


def _known_cards(view: View, seat: int) -> Packed:
    """What this seat paid that rival in tax, and has not seen them play."""
    if view.tax is None or view.tax.partner != seat:
        return 0
    played = Counter(card for event in view.public.events if event.seat == seat for card in event.cards)
    return pack(count_ranks(tuple((Counter(view.tax.paid) - played).elements())))
