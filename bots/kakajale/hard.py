"""The strongest level: a larger network weighs every move, and a search decides the endgame.

The search tries the network's best moves on the same guessed deals, and drops those that trail.
"""

from itertools import islice
from math import sqrt
from random import Random

from bots.kakajale import network
from bots.kakajale.features import StudiedPosition
from bots.kakajale.guesses import guesses
from bots.kakajale.outlook import choices, obvious
from bots.kakajale.playout import pack_move, play_out
from engine.kakajale.moves import Move
from engine.kakajale.state import View

EFFORT = 40_000  # cards played out for one move. Work, not time, so that a seed gives the same move anywhere.
ENDGAME = 22  # with more cards than this in play, play-outs add nothing to the network's judgement
MOST_GUESSES = 300
BATCH = 12
MOST_CANDIDATES = 8
WITHIN = 0.25  # places; a move that the network puts further behind its best is not tried
TRUST = 0.4  # the weight of the network's cost, beside the mean place in the play-outs
HEAD_START = 30  # a few guesses are mostly luck, so the network counts as if it had this many more
DOUBT = 1.8  # a move is dropped when it trails the best by this many standard errors


def play(view: View, rng: Random, effort: int = EFFORT) -> Move:
    if found := obvious(view):
        return found[0]
    costs = dict(network.load("hard").costs(StudiedPosition(view), choices(view)))
    best = next(iter(costs))
    if sum(view.public.left) > ENDGAME:
        return best
    places: dict[Move, list[int]] = {
        move: [] for move in islice(costs, MOST_CANDIDATES) if costs[move] - costs[best] < WITHIN
    }
    deals, guessed = guesses(view, rng), 0
    # At a big table each card takes more turns to play.
    work = sum(view.public.left) * max(4, len(view.public.left)) // 4
    while len(places) > 1 and effort > 0 and guessed < MOST_GUESSES:
        for hands, styles in islice(deals, BATCH):
            for move, results in places.items():
                results.append(play_out(view.public, hands, styles, pack_move(move)))
        guessed += BATCH
        effort -= BATCH * (len(places) + 1) * work
        totals = {move: sum(places[move]) + TRUST * (guessed + HEAD_START) * costs[move] for move in places}
        best = min(totals, key=totals.__getitem__)
        places = {
            move: results
            for move, results in places.items()
            if totals[move] - totals[best] <= DOUBT * _luck(results, places[best])
        }
    return best


def _luck(places: list[int], best: list[int]) -> float:
    """The standard error of the gap between two totals. The 2 keeps a few deals from looking certain."""
    return sqrt(sum((place - rival) ** 2 for place, rival in zip(places, best, strict=True)) + 2)
