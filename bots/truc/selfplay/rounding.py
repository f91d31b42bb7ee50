"""From the solver's probabilities to weights that are coarse enough to compress well."""

import numpy as np

from bots.truc.selfplay.regret import Solver

TOTAL_WEIGHT = 10
NOISE = 0.05  # a move made less often than this is a leftover of the early rounds
# A hand and situation met less often than this, per deal, is left to `normal`, to fit both tables in 1 MB.
RARE = {"stake": 3e-6, "game": 2e-5}


def whole_weights(solver: Solver) -> dict[str, bytes]:
    opening = solver.decisions[0]
    too_rare = RARE[opening.example.options.remainder_refusal] * solver.played[opening].sum(axis=(0, 1))
    weights = {}
    for decision in solver.decisions:
        mix = solver.average(decision)
        mix[mix < NOISE] = 0
        # Rounding the running total keeps the sum exact.
        running = np.rint(np.cumsum(mix, axis=0) / mix.sum(axis=0) * TOTAL_WEIGHT)
        is_met = solver.played[decision].sum(axis=0) >= too_rare
        weights[decision.key] = (np.diff(running, axis=0, prepend=0) * is_met).astype(np.uint8).tobytes()
    return weights
