"""From the solver's probabilities to weights that are coarse enough to compress well, and back."""

from collections import defaultdict

import numpy as np

from bots.training.truc.regret import Solver
from bots.training.truc.tree import Decision
from bots.training.truc.walker import Array
from bots.truc.table import SCORES, Table, holdings
from engine.truc.options import GOAL

TOTAL_WEIGHT = 120
# A choice that makes up more than this share of those at its point in a hand is rounded to so many steps.
# Where a remainder cannot be refused, there is little betting to balance.
STEPS = {"stake": {0: 6, 2e-5: 12, 1.5e-4: 24, 1e-3: 120}, "game": {0: 1, 1.5e-4: 4, 1e-3: 12}}
NOISE = 0.01  # a move made less often than this is a leftover of the early rounds
GOLDEN_RATIO = (5**0.5 - 1) / 2


def table_of(solver: Solver) -> Table:
    totals, layout = _running_totals(solver), solver.layout
    prospects = [
        [round(solver.prospects[GOAL - mine, GOAL - theirs], 4) for theirs in range(GOAL)]
        for mine in range(GOAL)
    ]
    first_row = {decision.key: row for decision, row in layout.first_row.items()}
    return Table(first_row, prospects, totals[: layout.rows].astype(np.uint8).tobytes())


def mix_of(table: Table, solver: Solver) -> Array:
    totals = np.frombuffer(table.totals, np.uint8).reshape(-1, len(SCORES)).astype(np.float32)
    weights = np.zeros_like(solver.played)
    for rows in solver.choices.values():
        weights[rows] = np.diff(totals[rows], axis=0, prepend=0)
    return solver.shares(weights)


def _running_totals(solver: Solver) -> Array:
    average, importance = solver.average(), _importance(solver)
    totals = np.zeros_like(average)
    scale = STEPS[next(iter(solver.layout.first_row)).example.options.remainder_refusal]
    for rows in solver.choices.values():
        share = importance[rows].sum(axis=0)
        steps = np.array([*scale.values()])[np.searchsorted([*scale], share, side="right") - 1][:, None]
        mix = average[rows]
        mix[mix < NOISE] = 0
        running = np.cumsum(mix, axis=0)
        # Each choice rounds up from a threshold of its own, so that rare bluffs are not all rounded away.
        threshold = 0.1 + 0.8 * (rows[0] * GOLDEN_RATIO % 1)[:, None]
        running = np.floor(running / running[-1] * steps + threshold)
        totals[rows] = running * (TOTAL_WEIGHT // steps)
    return totals


def _importance(solver: Solver) -> Array:
    """For each row: its share of the play at that point in a hand."""
    points: defaultdict[object, list[int]] = defaultdict(list)
    for decision, first in solver.layout.first_row.items():
        rows = decision.options * len(holdings(decision.example, decision.seat).examples)
        points[_point(decision)] += range(first, first + rows)
    importance = np.zeros(len(solver.played), np.float32)
    for point in points.values():
        played = solver.played[point].sum(axis=1)
        importance[point] = played / (played.sum() or 1)
    return importance


def _point(decision: Decision) -> object:
    public = decision.example
    return len(public.tricks), public.led is None, public.request is None
