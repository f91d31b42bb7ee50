"""Fixed opponents to measure against."""

from random import Random

from bots.kakajale.outlook import strands_coins
from engine.kakajale.moves import PLAY_TWO_OF_COINS, Move
from engine.kakajale.state import View


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.moves)


def lowest(view: View, rng: Random) -> Move:
    """Always plays, and as low as it can, but never chooses to be left with just the two of coins."""
    move = view.moves[0]
    if view.public.top is None:
        move = Move(move.rank, view.counts[move.rank])
    if strands_coins(view, move) and PLAY_TWO_OF_COINS in view.moves:
        return PLAY_TWO_OF_COINS
    return move
