"""The exact best response to a table: the best that anyone can do who knows it, but not its cards.

The responder forgets nothing, knows the exact score and may play any card.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import product

import numpy as np

from bots.training.truc.tree import DEALER, NON_DEALER
from bots.training.truc.walker import (
    Array,
    Layout,
    Mode,
    Prospects,
    Rival,
    chance_after,
    dealt,
    in_lanes,
    ways,
)
from bots.truc.odds import hands_of
from bots.truc.table import Needs, redeal_shares, score_index
from engine.truc.options import GOAL

EVERY_SCORE = list(product(range(1, GOAL + 1), range(1, GOAL + 1)))


def diagonals() -> Iterator[list[Needs]]:
    """Every score, in groups that each come after all those that a point can lead to."""
    for total in range(2, 2 * GOAL + 1):
        yield [needs for needs in EVERY_SCORE if sum(needs) == total]


def whole_games(layout: Layout, mix: Array, guess: Prospects) -> dict[int, Prospects]:
    """The non-dealer's chance at every score, by the seat of the responder. `mix` is by [row, score].

    Three spoiled tricks lead back to the same score. For that, a first pass takes its value from `guess`.
    """
    prospects = {NON_DEALER: dict(guess), DEALER: dict(guess)}
    for scores in diagonals():
        for seat in (NON_DEALER, DEALER, NON_DEALER):
            prospects[seat] |= one_hand(layout, mix, seat, scores, prospects[1 - seat])
    return dict(prospects)


def one_hand(
    layout: Layout, mix: Array, seat: int, scores: Sequence[Needs], next_hand: Prospects, redeals: bool = True
) -> dict[Needs, float]:
    """The non-dealer's chance of the game at up to `LANES` scores, with the responder in this seat."""
    lanes = in_lanes(scores)
    arrays = {
        "mix": mix.take([score_index(needs) for needs in lanes], axis=1),
        "paid": np.array(
            [[chance_after(ending, needs, seat, next_hand) for needs in lanes] for ending in layout.endings],
            np.float32,
        ),
    }

    def mass(reach: Array) -> Array:
        masses: Array = ways(0, 3, 3)[0] @ reach
        return masses

    def mean(values: Array) -> Array:
        chances: Array = (dealt() * values).sum(axis=0) / (dealt() * mass(dealt())).sum(axis=0)
        return chances

    with closing(Rival(layout, seat)) as rival:

        def against(reach: Array) -> Array:
            return rival.walk(Mode.RESPOND, reach, discount=1, **arrays)

        values = against(dealt())
        if redeals:  # The new cards are taken to come from a full pack.
            shares = np.array([redeal_shares(hand)[1 - seat] for hand in hands_of(3)], np.float32)
            willing = dealt() * shares[:, None]
            redealt, kept = mean(values) * mass(willing), against(dealt() - willing)
            if seat == NON_DEALER:
                values = np.maximum(values, redealt + kept)
            else:
                values = np.maximum(against(willing), redealt) + kept
    chances = mean(values) if seat == NON_DEALER else 1 - mean(values)
    return dict(zip(scores, chances.tolist(), strict=False))
