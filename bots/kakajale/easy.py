"""A beginner: plays whenever it can, and now and then wastes a high card or forgets it has a set."""

from random import Random

from bots.kakajale.outlook import strands_coins
from engine.kakajale.moves import PASS, Move
from engine.kakajale.state import View

SHOWS_OFF = 0.45  # how often it picks any playable rank instead of the lowest
LEADS_ONE = 0.4  # how often it leads one card from a set


def play(view: View, rng: Random) -> Move:
    plays = [move for move in view.moves if move != PASS and not strands_coins(view, move)]
    if not plays:
        return view.moves[-1]
    if plays[-1].size == len(view.hand):
        return plays[-1]
    if view.public.top is None:
        whole = [move for move in plays if move.size == view.counts[move.rank]]
        singles = [move for move in plays if move.size == 1]
        plays = singles if rng.random() < LEADS_ONE or not whole else whole
    return rng.choice(plays) if rng.random() < SHOWS_OFF else plays[0]
