"""Counterfactual regret minimisation of the table, against a rival that forgets nothing.

Two players who both forgot would learn to rely on the other's forgetting, and a real opponent would profit.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from bots.training.truc.response import EVERY_SCORE, diagonals, one_hand
from bots.training.truc.tree import DEALER, NON_DEALER, Decision
from bots.training.truc.walker import LANES, Array, Layout, Mode, Rival, chance_after, dealt, in_lanes
from bots.truc.odds import chance_in, game_chance, position_of
from bots.truc.table import SCORES, Needs, holdings, offered_ranks, score_index
from engine.truc.moves import Call
from engine.truc.options import GOAL

# Both players are assumed to slip this often, so that the table has an answer to silly moves too.
SLIP = 0.0002
# In the last trick, the rival wavers between options that are within this much of a game of each other.
SOFTNESS = 0.02
# What the table is charged for a bluff before the last trick, in games. Many bluffs gain next to nothing.
BLUFF_COST = 0.006
REVALUE_EVERY = 15  # rounds
LAST_HAND_ROUNDS = 12  # at 11-11 there is no betting to learn


def batches(rounds: int) -> list[tuple[list[Needs], int]]:
    """The scores that are solved together and their rounds, each batch after those that it leads to."""
    last_hand, *rest = sorted(SCORES, key=sorted)
    together = [(rest[start : start + LANES], rounds) for start in range(0, len(rest), LANES)]
    return [([last_hand], min(rounds, LAST_HAND_ROUNDS)), *together]


class Solver:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.prospects = {needs: game_chance(GOAL - needs[0], GOAL - needs[1]) for needs in EVERY_SCORE}
        # By [row, score]: how much each was played, which is what approaches the best table.
        self.played = np.zeros((layout.rows + 2, len(SCORES)), np.float32)
        self.allowed = np.concatenate(
            [*map(_allowed, layout.first_row), np.zeros((2, len(SCORES)), np.float32)]
        )
        bluffs = np.concatenate([*map(_early_bluffs, layout.first_row), np.zeros(2, np.float32)])
        self.costs = bluffs * np.float32(BLUFF_COST)
        by_seat_and_size = defaultdict(list)
        for decision, first in layout.first_row.items():
            hands = len(holdings(decision.example, decision.seat).examples)
            rows = first + np.arange(hands * decision.options).reshape(hands, -1)
            by_seat_and_size[decision.seat, decision.options].append(rows)
        # The rows of all choices with as many options, by [option, choice].
        self.choices = {key: np.concatenate(rows).T for key, rows in by_seat_and_size.items()}

    def average(self) -> Array:
        return self.shares(self.played + self.allowed * np.float32(1e-20))

    def shares(self, weights: Array) -> Array:
        """The weights, scaled to add up to 1 for each choice."""
        mix = np.zeros_like(weights)
        for rows in self.choices.values():
            mix[rows] = weights[rows] / weights[rows].sum(axis=0)
        mix[self.layout.always] = 1
        return mix

    def solve(self, scores: Sequence[Needs], rounds: int, tick: Callable[[], object] = lambda: None) -> None:
        lanes = in_lanes(scores)
        columns = [score_index(needs) for needs in lanes]
        allowed = self.allowed.take(columns, axis=1)
        mix, gains, visits = self.shares(allowed), np.zeros_like(allowed), np.zeros_like(allowed)
        arrays = {"mix": mix, "allowed": allowed, "costs": self.costs, "gains": gains, "visits": visits}
        learners = [_Learner(rows, allowed) for rows in self.choices.values()]
        alike = [[needs for needs in EVERY_SCORE if score_index(needs) == column] for column in columns]
        first, second = (Rival(self.layout, seat, SLIP, SOFTNESS) for seat in (NON_DEALER, DEALER))
        with closing(first), closing(second):
            for number in range(1, rounds + 1):
                # Discounting (Brown and Sandholm's) lets the poor early rounds fade.
                discount = 1 / (1 + number**-1.5)
                gains[:] = visits[:] = 0
                for rival in (first, second):
                    paid = self._paid(rival.seat, alike)
                    for mode in (Mode.LEARN_RIVAL, Mode.LEARN_TABLE):
                        rival.walk(mode, dealt(), discount, paid=paid, **arrays)
                for learner in learners:
                    learner.learn(mix, gains, visits, discount, number**3)
                if number % REVALUE_EVERY == 0 or number == rounds:
                    for learner in learners:
                        self.played[learner.rows[:, :, None], columns] = learner.played
                    self.revalue(self.average(), sorted({needs for each in alike for needs in each}, key=sum))
                tick()

    def revalue(self, mix: Array, scores: Sequence[Needs]) -> None:
        """A score is worth the mean of what a best response makes of its hand from each seat."""
        for start in range(0, len(scores), LANES):
            some = scores[start : start + LANES]
            first, second = (
                one_hand(self.layout, mix, seat, some, self.prospects, redeals=False)
                for seat in (NON_DEALER, DEALER)
            )
            self.prospects |= {needs: (first[needs] + second[needs]) / 2 for needs in some}

    def settle(self) -> None:
        """Values every score afresh, from the end of the game back."""
        mix = self.average()
        for scores in diagonals():
            self.revalue(mix, scores)

    def _paid(self, seat: int, alike: Sequence[Sequence[Needs]]) -> Array:
        """That seat's chance after each [ending, lane], over the scores that share the lane."""
        means = [
            [
                sum(chance_after(ending, needs, seat, self.prospects) for needs in each) / len(each)
                for each in alike
            ]
            for ending in self.layout.endings
        ]
        return np.array(means, np.float32)


class _Learner:
    """The regrets of some choices, by [option, choice, lane]."""

    def __init__(self, rows: NDArray[np.intp], allowed: Array) -> None:
        self.rows, self.allowed = rows, allowed[rows]
        self.mix = self.allowed / self.allowed.sum(axis=0)
        self.regrets, self.played = np.zeros_like(self.mix), np.zeros_like(self.mix)

    def learn(self, mix: Array, gains: Array, visits: Array, discount: float, weight: float) -> None:
        gained, reach = gains.take(self.rows, axis=0), visits.take(self.rows[0], axis=0)
        self.played += self.mix * (reach * np.float32(weight))
        gained -= (self.mix * gained).sum(axis=0)
        # The table's own reach weighs the histories that share a choice, but must not set the pace.
        gained /= reach + np.float32(1e-18)
        self.regrets += gained * self.allowed
        positive = np.maximum(self.regrets, 0)
        self.regrets *= np.float32(0.5)
        self.regrets += positive * np.float32(discount - 0.5)
        positive += self.allowed * np.float32(1e-18)
        mix[self.rows] = self.mix = positive / positive.sum(axis=0)


def _allowed(decision: Decision) -> Array:
    """For each [row, score]: 0 for a card that repeats a rank, or an option that the score rules out."""
    public, calls = decision.example, list(decision.calls)
    wins, loses = (np.array(SCORES)[:, seat] <= public.stake for seat in (decision.seat, 1 - decision.seat))
    by_score = np.ones((decision.options, len(SCORES)), np.float32)
    if public.request is not None:
        costs_game = public.request is Call.REMAINDER and public.options.remainder_refusal == "game"
        by_score[calls.index(Call.REFUSE)] = ~(loses | costs_game)
    elif calls:
        by_score[calls.index(Call.RAISE)] = ~(wins | loses)
        by_score[calls.index(Call.REMAINDER)] = ~wins
        by_score[len(calls) :] = wins | ~loses  # With nothing to lose, the remainder is free.
    offered = [offered_ranks(public, hand) for hand in holdings(public, decision.seat).examples]
    distinct = [
        [True] * len(calls) + [ranks.index(rank) == slot for slot, rank in enumerate(ranks)]
        for ranks in offered
    ]
    allowed: Array = np.array(distinct)[:, :, None] * by_score
    return allowed.reshape(-1, len(SCORES))


def _early_bluffs(decision: Decision) -> Array:
    """For each row: 1 for a request in the first two tricks with a chance under one half."""
    public, hands = decision.example, holdings(decision.example, decision.seat).examples
    bluffs = np.zeros((len(hands), decision.options), np.float32)
    if public.request is None and decision.calls and len(public.tricks) < 2:
        led = () if public.led is None else (public.led.rank,)
        for kind, hand in enumerate(hands):
            # The table remembers the first trick's cards only roughly, so they count as unseen.
            chance = chance_in(position_of(public, decision.seat, hand), (*hand, *led))
            bluffs[kind, : len(decision.calls)] = chance < 0.5
    return bluffs.ravel()
