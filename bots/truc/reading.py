"""What this game's events have shown of the opponent's habits, and of the cards that they hold now."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from bots.truc.odds import (
    ME,
    THEM,
    Position,
    Ranks,
    chance_in,
    half_points,
    hands_of,
    plain_rank,
    position_of,
    ranks_of,
    seen_by,
    their_hand_size,
    ways_to_hold,
)
from engine.truc.moves import Call, Card, Move
from engine.truc.options import GOAL
from engine.truc.state import View

# What is assumed of a stranger, and how many observations that is worth.
USUAL_BOLDNESS, BOLDNESS_WEIGHT = 0.33, 5.0
USUAL_TIMIDITY, TIMIDITY_WEIGHT = 0.5, 1.5
SPOT_WEIGHT = 2.0  # of their boldness at large, against what they have done in one kind of spot

EARNEST_SHARE = 0.23  # of turns on which good cards alone explain a request
LEAST_BLUFFING = {Call.RAISE: 0.15, Call.REMAINDER: 0.004}
ODD_CARD = 0.2  # how likely a card is, beside the plain one
# The chances between which cards come to look good enough for each call, and how often it is then made.
LOOKS = {Call.ACCEPT: (0.25, 0.55), Call.RAISE: (0.55, 0.8), Call.REMAINDER: (0.8, 0.95)}
EAGERNESS = {Call.RAISE: 0.65, Call.REMAINDER: 0.2}

_REQUESTS = (Call.RAISE, Call.REMAINDER)


class Deed(NamedTuple):
    """One of the opponent's moves in this hand, with the card play as they saw it."""

    move: Move
    winners: tuple[int | None, ...]
    led: int | None
    is_answer: bool
    could_request: bool


class Reading(NamedTuple):
    boldness: float  # requests per turn
    timidity: float  # refusals per request faced
    has_requested: bool  # in this hand
    held_back: bool  # played their last card of this hand without a request
    deeds: Sequence[Deed]
    turns: Counter[int]  # on which they could request, by spot
    requests: Counter[int]  # by spot
    remainders: int

    @property
    def stubbornness(self) -> float:
        """How often they accept with poor cards."""
        return max(0.15, 1 - 1.7 * self.timidity)

    def bluffing(self, deed: Deed, call: Call) -> float:
        """How often they make this request, in such a spot, with poor cards."""
        if call is Call.REMAINDER:  # One may be in earnest. More are a habit.
            return max(LEAST_BLUFFING[call], (self.remainders - 1) / (self.turns.total() + SPOT_WEIGHT))
        spot = _spot(deed.winners, deed.led)
        rate = (self.requests[spot] + self.boldness * SPOT_WEIGHT) / (self.turns[spot] + SPOT_WEIGHT)
        return max(LEAST_BLUFFING[call], (rate - EARNEST_SHARE) / (1 - EARNEST_SHARE))


class Guess(NamedTuple):
    """A weight for each hand that the opponent may have left."""

    weights: Sequence[float]
    position: Position

    def winning(self) -> float:
        """The chance of the hand, if both play plainly from here."""
        return sum(map(mul, self.weights, half_points(self.position))) / (2 * sum(self.weights))

    def if_raised(self, reading: Reading) -> tuple[float, float]:
        """The chance that a raise is refused, and the chance of the hand if it is not."""
        _, winners, led, to_play = self.position
        flipped = tuple(None if winner is None else 1 - winner for winner in winners)
        size = their_hand_size(self.position)
        good = _goodness(flipped, led, 1 - to_play, size, (), *LOOKS[Call.ACCEPT])
        accepted = self._replace(weights=_weighed(self.weights, good, reading.stubbornness, 1))
        return 1 - sum(accepted.weights) / sum(self.weights), accepted.winning()


def read_opponent(view: View) -> Reading:
    turns: Counter[int] = Counter()
    requests: Counter[int] = Counter()
    faced = refusals = remainders = 0
    deeds: list[Deed] = []
    winners: tuple[int | None, ...] = ()
    led = previous = None
    score, stake, for_game = list(view.public.options.score), 1, False
    asked = 0
    for kind, seat, move, points in view.public.events:
        if kind == "deal":
            deeds, winners, led, stake, for_game = [], (), None, 1, False
        elif kind == "trick":
            winners, led = (*winners, None if seat is None else int(seat == view.seat)), None
        elif kind == "hand" and seat is not None:
            score[seat] += points
        elif move is not None:
            # Once the stake would end the game, the score decides the betting and it shows nothing.
            is_free = not for_game and max(score) + stake < GOAL
            if seat != view.seat and previous in _REQUESTS:
                if is_free:
                    faced += 1
                    refusals += move is not Call.ACCEPT
                    deeds.append(Deed(move, winners, led, True, False))
            elif seat != view.seat and (isinstance(move, Card) or move in _REQUESTS):
                could_request = is_free and previous is not Call.ACCEPT
                deeds.append(Deed(move, winners, led, False, could_request))
                if could_request:
                    turns[_spot(winners, led)] += 1
                    requests[_spot(winners, led)] += move in _REQUESTS
                    remainders += move is Call.REMAINDER
            if isinstance(move, Card):
                led = move.rank
            elif move is Call.RAISE:
                asked = points
            elif move is Call.ACCEPT and previous in _REQUESTS:
                stake, for_game = (asked, False) if previous is Call.RAISE else (stake, True)
        previous = move
    chances = [deed.move in _REQUESTS for deed in deeds if deed.could_request]
    return Reading(
        (requests.total() + USUAL_BOLDNESS * BOLDNESS_WEIGHT) / (turns.total() + BOLDNESS_WEIGHT),
        (refusals + USUAL_TIMIDITY * TIMIDITY_WEIGHT) / (faced + TIMIDITY_WEIGHT),
        any(chances),
        chances[-1:] == [False],
        deeds,
        turns,
        requests,
        remainders,
    )


def guess_hand(view: View, reading: Reading, in_earnest: bool = False) -> Guess:
    """Weighs each hand by how well it explains their moves. `in_earnest` believes their last request."""
    position = position_of(view.public, view.seat, ranks_of(view))
    size = their_hand_size(position)
    weights: Sequence[float] = ways_to_hold(size, seen_by(view))
    since: Ranks = ()  # the cards that they held then and have played
    for deed in reversed(reading.deeds):
        move, winners, led, is_answer, could_request = deed
        if isinstance(move, Card):
            since = (*since, move.rank)
            weights = list(map(mul, weights, _plainness(size, since, led)))
        if is_answer:
            good = _goodness(winners, led, THEM, size, since, *LOOKS[Call.ACCEPT])
            poor_rate, good_rate = reading.stubbornness, 1.0
        elif could_request:
            call = move if move is Call.REMAINDER else Call.RAISE
            good = _goodness(winners, led, ME, size, since, *LOOKS[call])
            poor_rate = 1e-6 if in_earnest and deed is reading.deeds[-1] else reading.bluffing(deed, call)
            good_rate = poor_rate + (1 - poor_rate) * EAGERNESS[call]
            if isinstance(move, Card):
                poor_rate, good_rate = 1 - poor_rate, 1 - good_rate
        else:
            continue
        weights = _weighed(weights, good, poor_rate, good_rate)
    return Guess(weights, position)


def _weighed(weights: Sequence[float], goodness: Sequence[float], poor: float, good: float) -> list[float]:
    """After a move that is made this often with poor cards, and this often with good ones."""
    return [weight * (poor + (good - poor) * each) for weight, each in zip(weights, goodness, strict=True)]


def _spot(winners: tuple[int | None, ...], led: int | None) -> int:
    """Which of the hand's six cards is next, with the two of the last trick counted as one."""
    return min(4, 2 * len(winners) + (led is not None))


@cache
def _goodness(
    winners: tuple[int | None, ...],
    led: int | None,
    to_play: int,
    size: int,
    since: Ranks,
    poor: float,
    good: float,
) -> tuple[float, ...]:
    """For each hand left: from 0 to 1, how good it looked to its holder along with the cards played since."""
    chances = (
        _chance(Position(tuple(sorted(hand + since)), winners, led, to_play)) for hand in hands_of(size)
    )
    return tuple(min(1, max(0, (chance - poor) / (good - poor))) for chance in chances)


@cache
def _chance(position: Position) -> float:
    return chance_in(position, ())


@cache
def _plainness(size: int, since: Ranks, led: int | None) -> tuple[float, ...]:
    """For each hand left: how likely the earliest of the cards played since was."""
    return tuple(
        1 if plain_rank(tuple(sorted(hand + since)), led) == since[-1] else ODD_CARD
        for hand in hands_of(size)
    )
