"""A stand-in for a regular player, who learns one bot's habits by trial and error and then farms them.

It sees only its own view. For each kind of spot it keeps the mean change in its chance of winning the game
that followed each option, and in the end always takes the best.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import NamedTuple

from bots.truc.odds import chance, game_chance
from bots.truc.policy import Policy, plain_card, winner_of_game
from engine.truc.moves import Call, Move
from engine.truc.options import GOAL
from engine.truc.state import View

Spot = tuple[object, ...]
Standing = tuple[int, int, bool]  # my score, theirs, and whether I deal

EXPLORATION = 0.2
MEMORY = 1000  # trials; older ones fade, because the learner's own play has improved since
DETAIL_NEEDS = 30  # trials after which a detailed spot counts as much as its rough one


@dataclass(slots=True)
class Mean:
    value: float = 0.0
    trials: int = 0

    def add(self, result: float) -> None:
        self.trials += 1
        self.value += (result - self.value) / min(self.trials, MEMORY)


class Learner:
    """A policy: the option that has paid best."""

    def __init__(self) -> None:
        self.gains: defaultdict[Spot, defaultdict[str, Mean]] = defaultdict(_no_trials)

    def __call__(self, view: View, rng: Random) -> Move:
        options = _options(view)
        return options[self.best(_spots(view), tuple(options))[1]]

    def best(self, spots: tuple[Spot, ...], options: tuple[str, ...]) -> tuple[float, str]:
        known = [self.gains[spot] for spot in spots if spot in self.gains]
        return max(((_estimate(known, option), option) for option in options), key=lambda pair: pair[0])


class _Step(NamedTuple):
    standing: Standing
    hand_number: int
    spots: tuple[Spot, ...]
    option: str
    best_gain_if_explored: float | None


def train(opponent: Policy, games: int, rng: Random) -> Policy:
    learner = Learner()
    prospects: dict[Standing, Mean] = {}
    steps: list[_Step] = []

    def explore(view: View, rng: Random) -> Move:
        spots, options = _spots(view), _options(view)
        gain, best = learner.best(spots, tuple(options))
        option = rng.choice(tuple(options)) if rng.random() < exploration else best
        steps.append(
            _Step(_standing(view), view.public.hand_number, spots, option, None if option == best else gain)
        )
        return options[option]

    for game in range(games):
        exploration = EXPLORATION * (1 - game / games)
        steps.clear()
        won = winner_of_game((explore, opponent), game % 2, rng) == 0
        _review(learner, prospects, steps, won)
    return learner


def _review(learner: Learner, prospects: dict[Standing, Mean], steps: list[_Step], won: bool) -> None:
    """Goes back over a game, crediting each choice with what its hand did to the chance of winning."""
    after = float(won)
    for _, group in groupby(reversed(steps), key=lambda step: step.hand_number):
        hand = list(group)
        standing = hand[0].standing
        before = prospects.setdefault(standing, Mean(game_chance(*standing[:2]), 1))
        gain = after - before.value
        for step in hand:
            for spot in step.spots:
                learner.gains[spot][step.option].add(gain)
            if step.best_gain_if_explored is not None:  # Earlier choices are not to blame for an experiment.
                gain = step.best_gain_if_explored
        before.add(before.value + gain)
        after = before.value


def _estimate(known: list[defaultdict[str, Mean]], option: str) -> float:
    estimate = 0.0
    for level, means in enumerate(known):
        if mean := means.get(option):
            trust = mean.trials / (mean.trials + DETAIL_NEEDS) if level else 1
            estimate += (mean.value - estimate) * trust
    return estimate


def _options(view: View) -> dict[str, Move]:
    options: dict[str, Move] = {}
    if view.public.request is None:
        options["plain card"] = plain_card(view)
        if min(view.hand).rank < plain_card(view).rank:
            options["lowest card"] = min(view.hand)
    return options | {
        str(move): move for move in view.moves if isinstance(move, Call) and move is not Call.FOLD
    }


def _spots(view: View) -> tuple[Spot, ...]:
    """The position described roughly, and then in more and more detail."""
    public, cards = view.public, chance(view)
    my_need, their_need = GOAL - public.score[view.seat], GOAL - public.score[1 - view.seat]
    requester = None if public.last_requester is None else public.last_requester == view.seat
    betting = (public.request, public.remainder, public.must_play_card, requester)
    rough = (*betting, int(cards * 10), public.stake >= my_need, public.stake >= their_need)
    tricks = tuple(None if trick.winner is None else trick.winner == view.seat for trick in public.tricks)
    in_hand = (*rough, int(cards * 20), tricks, public.led is None, public.may_redeal, public.stake)
    return rough, in_hand, (*in_hand, (my_need + 1) // 4, (their_need + 1) // 4)


def _standing(view: View) -> Standing:
    public = view.public
    return public.score[view.seat], public.score[1 - view.seat], public.dealer == view.seat


def _no_trials() -> defaultdict[str, Mean]:
    return defaultdict(Mean)
