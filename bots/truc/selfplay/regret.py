"""Counterfactual regret minimisation over every pair of hands and every score at once.

A "grid" is indexed [the non-dealer's hand, the dealer's hand, score], and values are the non-dealer's
chance of winning the whole game. A "mix" is indexed [option, own hand, score], where the options are the
decision's calls and then the hand's cards from low to high.
"""

from functools import cache
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from bots.truc.odds import chance_in, game_chance, hands_of, position_of, without
from bots.truc.selfplay.tree import NON_DEALER, Decision, Ending, Redeal
from bots.truc.situation import NEEDS, SCORES
from engine.truc.moves import RANKS, SUITS, Call
from engine.truc.options import GOAL

Array = NDArray[np.float32]

# Both players are assumed to slip this often, so that the table has an answer to silly moves too.
SLIP = 0.01
# A request must gain this much of a game. Otherwise pointless ones would be made at random.
REQUEST_COST = 0.0005
# At a pure equilibrium two requests in five are bluffs. Players who dislike bluffing a little, and are a
# little curious to see the cards, settle on fewer and are more like people.
BLUFF_COST = 0.005
CURIOSITY = 0.008


class Solver:
    def __init__(self, decisions: list[Decision]) -> None:
        self.decisions = decisions
        self.rounds = 0
        self.legal = {decision: _legal_options(decision) for decision in decisions}
        self.leanings = {decision: _leanings(decision) for decision in decisions}
        self.regrets = {decision: self._empty_mix(decision) for decision in decisions}
        self.played = {decision: self._empty_mix(decision) for decision in decisions}
        self.game_value = np.array([game_chance(GOAL - mine, GOAL - theirs) for mine, theirs in SCORES])

    def average(self, decision: Decision) -> Array:
        """The play so far, which is what approaches equilibrium."""
        return self._normalised(decision, self.played[decision])

    def improve(self) -> None:
        self.rounds += 1
        for learner in (0, 1):
            mixes = {
                each: self._normalised(each, np.maximum(self.regrets[each], 0)) for each in self.decisions
            }
            opening = self._learn(learner, mixes, self._reach(learner, mixes))
            self.game_value += (_over_all_deals(opening) - self.game_value) * max(0.03, self.rounds**-0.7)

    def _empty_mix(self, decision: Decision) -> Array:
        return np.zeros((*self.legal[decision].shape[:2], len(SCORES)), np.float32)

    def _normalised(self, decision: Decision, weights: Array) -> Array:
        weights = weights + self.legal[decision] * np.float32(1e-20)
        mix: Array = weights / weights.sum(axis=0)
        return mix

    def _reach(self, learner: int, mixes: dict[Decision, Array]) -> dict[Decision, Array]:
        """How likely each pair of hands is to get to each decision."""
        deals = np.repeat(_deal_chances()[:, :, None], len(SCORES), axis=2)
        reach = {self.decisions[0]: deals}
        for decision in self.decisions:
            # Situations forget the past, so the learner's own habits must weigh the ways of getting there.
            mix = self.average(decision) if decision.seat == learner else mixes[decision]
            mix = mix + self.legal[decision] * np.float32(SLIP)
            here = _own_hand_first(decision, reach[decision])
            flows = [here * mix[option, :, None] for option in range(len(decision.calls))]
            if decision.cards:
                hand, slot = _before_card(decision.hand_sizes[decision.seat])
                flows.extend(here[hand] * mix[len(decision.calls) + slot, hand][:, :, None])
            for child, flow in zip((*decision.calls.values(), *decision.cards), flows, strict=True):
                if isinstance(child, Ending):
                    continue
                flow = _own_hand_first(decision, flow)
                if isinstance(child, Redeal):
                    child, flow = child.then, deals * flow.sum(axis=(0, 1))
                if child in reach:
                    reach[child] += flow
                else:
                    reach[child] = flow
        return reach

    def _learn(self, learner: int, mixes: dict[Decision, Array], reach: dict[Decision, Array]) -> Array:
        """Works back from the endings, updating the learner's regrets. Returns the opening's values."""
        values: dict[Decision | Ending | Redeal, Array] = {}
        for decision in reversed(self.decisions):
            outcomes, mix = self._outcomes(decision, values), mixes[decision]
            values[decision] = _own_hand_first(decision, np.einsum("ahs,ahos->hos", mix, outcomes))
            here = _own_hand_first(decision, reach.pop(decision))
            weight = here.sum(axis=1)
            if decision.seat != learner:
                self.played[decision] += mix * weight * np.float32(self.rounds**2)
                continue
            gains = np.einsum("hos,ahos->ahs", here, outcomes) * (1 if learner == NON_DEALER else -1)
            gains += self.leanings[decision] * weight
            regrets = self.regrets[decision]
            regrets += (gains - (mix * gains).sum(axis=0)) * self.legal[decision]
            # Discounting (Brown and Sandholm's) lets the poor early rounds fade.
            regrets *= np.where(regrets > 0, np.float32(1 / (1 + self.rounds**-1.5)), np.float32(0.5))
        return values[self.decisions[0]]

    def _outcomes(self, decision: Decision, values: dict[Decision | Ending | Redeal, Array]) -> Array:
        """The value of each option, indexed [option, own hand, other hand, score]."""
        size, other_size = decision.hand_sizes[decision.seat], decision.hand_sizes[1 - decision.seat]
        others = (len(hands_of(other_size)), len(SCORES))
        outcomes = np.empty((*self.legal[decision].shape[:2], *others), np.float32)
        for option, child in enumerate(decision.calls.values()):
            outcomes[option] = _own_hand_first(decision, self._value(child, values))
        if decision.cards:
            by_rank = np.empty((len(RANKS), len(hands_of(size - 1)), *others), np.float32)
            for rank, child in enumerate(decision.cards):
                by_rank[rank] = _own_hand_first(decision, self._value(child, values))
            outcomes[len(decision.calls) :] = by_rank[_after_card(size)]
        return outcomes

    def _value(
        self, child: Decision | Ending | Redeal, values: dict[Decision | Ending | Redeal, Array]
    ) -> Array:
        if isinstance(child, Redeal):
            return _over_all_deals(values[child.then])[None, None]
        if isinstance(child, Ending) and child not in values:
            values[child] = np.array([[[self._value_after(child, needs) for needs in SCORES]]], np.float32)
        return values[child]

    def _value_after(self, ending: Ending, needs: tuple[int, int]) -> float:
        left = [need - ending.points * (seat == ending.winner) for seat, need in enumerate(needs)]
        if min(left) <= 0:
            return float(ending.winner == NON_DEALER)
        by_needs = self.game_value.reshape(len(NEEDS), len(NEEDS))
        # The deal passes, so the two players swap places.
        return 1 - float(np.interp(left[1], NEEDS, [np.interp(left[0], NEEDS, row) for row in by_needs]))


def _own_hand_first(decision: Decision, grid: Array) -> Array:
    return grid if decision.seat == NON_DEALER else grid.swapaxes(0, 1)


def _over_all_deals(grid: Array) -> Array:
    mean: Array = np.einsum("ho,hos->s", _deal_chances(), grid)
    return mean


def _legal_options(decision: Decision) -> Array:
    """1 for an option, 0 for a card that only repeats the rank before it."""
    size = decision.hand_sizes[decision.seat]
    hands = hands_of(size)
    slots = range(size) if decision.cards else ()
    cards = [[hand.index(hand[slot]) == slot for hand in hands] for slot in slots]
    return np.array([[True] * len(hands)] * len(decision.calls) + cards, np.float32)[:, :, None]


def _leanings(decision: Decision) -> Array:
    """What each option is worth to the player, apart from its effect on the game."""
    hands, public = hands_of(decision.hand_sizes[decision.seat]), decision.example
    leanings = np.zeros_like(_legal_options(decision))
    for option, call in enumerate(decision.calls):
        if call in (Call.RAISE, Call.REMAINDER):
            is_bluff = [chance_in(position_of(public, decision.seat, hand), hand) < 0.5 for hand in hands]
            leanings[option, :, 0] = np.where(is_bluff, -BLUFF_COST, -REQUEST_COST)
        elif call is Call.ACCEPT and public.request is not Call.REDEAL:
            leanings[option] = CURIOSITY
    return leanings


@cache
def _deal_chances() -> Array:
    def ways(first: tuple[int, ...], second: tuple[int, ...]) -> int:
        return prod(
            comb(len(SUITS), first.count(rank)) * comb(len(SUITS) - first.count(rank), second.count(rank))
            for rank in range(len(RANKS))
        )

    counts = np.array([[ways(first, second) for second in hands_of(3)] for first in hands_of(3)], np.float32)
    chances: Array = counts / counts.sum()
    return chances


@cache
def _after_card(size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each [slot, hand]: the rank played and the hand left."""
    played = np.array(hands_of(size)).T
    left = [
        [hands_of(size - 1).index(without(hand, hand[slot])) for hand in hands_of(size)]
        for slot in range(size)
    ]
    return played, np.array(left)


@cache
def _before_card(size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each [rank played, hand left]: the hand it came from and its slot there."""
    before = [[tuple(sorted((*left, rank))) for left in hands_of(size - 1)] for rank in range(len(RANKS))]
    hand = [[hands_of(size).index(hand) for hand in row] for row in before]
    slot = [[hand.index(rank) for hand in row] for rank, row in enumerate(before)]
    return np.array(hand), np.array(slot)
