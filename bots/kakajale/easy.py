"""A beginner: plays whenever it can, and is careless about what that costs."""

from random import Random

from bots.kakajale.outlook import strands_coins
from engine.kakajale.moves import PASS, Move
from engine.kakajale.state import View

SHOWS_OFF = 0.15  # how often it plays a higher card than it needs to


def play(view: View, rng: Random) -> Move:
    plays = [move for move in view.moves if move != PASS and not strands_coins(view, move)]
    if view.public.top is None:
        plays = [move for move in plays if move.size == view.counts[move.rank]] or plays
    if not plays:
        return view.moves[-1]
    last_cards = [move for move in plays if move.size == len(view.hand)]
    if last_cards:
        return last_cards[0]
    return rng.choice(plays) if rng.random() < SHOWS_OFF else plays[0]
