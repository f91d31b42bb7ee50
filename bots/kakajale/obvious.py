"""The moves that take no judgement."""

from bots.kakajale.outlook import strands_coins
from engine.kakajale.moves import COINS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.state import View

REASONS = ("end_on_coins", "only_move", "go_out", "coins_in_time")


def obvious(view: View) -> tuple[Move, str] | None:
    moves, coins = view.moves, view.counts[COINS]
    if not moves:
        raise ValueError("it is not this seat's turn")
    if coins and len(view.hand) == 1:  # K9: the place is last, and waiting cannot better it.
        return PLAY_TWO_OF_COINS, "end_on_coins"
    if len(moves) == 1:
        return moves[0], "only_move"
    for move in moves:
        if move.size == len(view.hand):
            return move, "go_out"
    if coins and max(view.counts) == len(view.hand) - 1:  # K9: it wins the lead for the one other set.
        return PLAY_TWO_OF_COINS if PLAY_TWO_OF_COINS in moves else moves[0], "coins_in_time"
    return None


def choices(view: View) -> list[Move]:
    """The moves worth weighing when none is obvious."""
    return [move for move in view.moves if not strands_coins(view, move)]
