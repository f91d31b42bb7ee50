"""Tries each sensible move on the same guessed deals, and drops those that fall behind."""

from itertools import islice
from math import sqrt
from random import Random

from bots.kakajale.frozen import normal
from bots.kakajale.hard.guesses import guesses
from bots.kakajale.hard.model import play_out
from bots.kakajale.hard.packed import pack_move
from bots.kakajale.outlook import strands_coins
from engine.kakajale.moves import PASS, Move
from engine.kakajale.state import View

EFFORT = 40_000  # cards played out for one move. Work, not time, so that a seed gives the same move anywhere.
MOST_GUESSES = 480
BATCH = 12
MOST_CANDIDATES = 8
DOUBT = 1.8  # a move is dropped when it trails the best by this many standard errors


def play(view: View, rng: Random, effort: int = EFFORT) -> Move:
    usual = normal.play(view, rng)
    if usual.size == len(view.hand):
        return usual
    places: dict[Move, list[int]] = {move: [] for move in _candidates(view, usual)}
    deals = guesses(view, rng)
    # At a big table each card takes more turns to play.
    cost = sum(view.public.left) * max(4, len(view.public.left)) // 4
    # A few guesses are mostly luck, the more so with many places; they must outweigh `normal`'s opinion.
    head_start = len(view.public.left) - 1
    best = usual
    while len(places) > 1 and effort > 0 and len(places[best]) < MOST_GUESSES:
        for hands, styles in islice(deals, BATCH):
            for move, results in places.items():
                results.append(play_out(view.public, hands, styles, pack_move(move)))
        effort -= BATCH * (len(places) + 1) * cost
        best = min(places, key=lambda move: sum(places[move]) - head_start * (move == usual))
        places = {move: results for move, results in places.items() if not _trails(results, places[best])}
    return best


def _candidates(view: View, usual: Move) -> list[Move]:
    """`normal`'s move first, then the pass and whole sets before split ones."""
    others = [move for move in view.moves if move != usual and not strands_coins(view, move)]
    others.sort(key=lambda move: (move != PASS, move.size < view.counts[move.rank]))
    return [usual, *others][:MOST_CANDIDATES]


def _trails(places: list[int], best: list[int]) -> bool:
    gaps = [place - rival for place, rival in zip(places, best, strict=True)]
    # The 2 keeps a handful of lucky deals from looking certain.
    return sum(gaps) > DOUBT * sqrt(sum(gap * gap for gap in gaps) + 2)
