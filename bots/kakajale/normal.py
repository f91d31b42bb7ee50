"""A steady player: the first consideration that has an opinion chooses the move."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bots.kakajale.outlook import Outlook, strands_coins
from engine.kakajale.moves import COINS, PASS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.state import View


class Judgement(NamedTuple):
    """Where the lines are drawn. Heights are shares of the rivals' cards, from 0 to 1."""

    safe: float = 0.6  # a play that holds this often is counted on to win the lead
    high: float = 0.8  # cards from this height up are kept for winning the lead
    splittable: float = 0.7  # sets from this height up are as good one card at a time
    weak_sets: int = 2  # with no more weak sets than this, it is time to spend the high cards
    nearly_out: int = 2  # a rival with this many cards or fewer is a threat


class Turn(Outlook):
    def __init__(self, view: View, judgement: Judgement) -> None:
        super().__init__(view)
        self.judgement = judgement
        self.leading = view.public.top is None
        self.plays = [
            move for move in view.moves if move.size and move.rank != COINS and not strands_coins(view, move)
        ]
        self.whole = [move for move in self.plays if self.is_whole(move)]
        self.may_play_coins = PLAY_TWO_OF_COINS in view.moves
        self.beatable = [move for move in self.sets if self.holds(move) < judgement.safe]
        self.weak = [move for move in self.beatable if self.height(move.rank) < judgement.high]
        self.threatened = min(self.rivals) <= judgement.nearly_out


def only_move(turn: Turn) -> Move | None:
    return turn.view.moves[0] if len(turn.view.moves) == 1 else None


def go_out(turn: Turn) -> Move | None:
    return turn.whole[0] if turn.whole and turn.whole[0].size == len(turn.view.hand) else None


def coins_in_time(turn: Turn) -> Move | None:
    """K9: with one other set left, the two of coins goes now and wins the lead for it."""
    if len(turn.sets) > 1 or not turn.view.counts[COINS]:
        return None
    return PLAY_TWO_OF_COINS if turn.may_play_coins else turn.view.moves[0]


def run_out(turn: Turn) -> Move | None:
    """Every set but the last should win the lead for the next."""
    for move in turn.plays if not turn.leading else turn.whole:
        if turn.holds(move) >= turn.judgement.safe and len([s for s in turn.beatable if s != move]) <= 1:
            return move
    return PLAY_TWO_OF_COINS if turn.may_play_coins and not turn.leading and len(turn.beatable) <= 1 else None


def block_rival(turn: Turn) -> Move | None:
    """Lead more cards than a rival who is nearly out has left."""
    if not (turn.leading and turn.threatened):
        return None
    return next((move for move in turn.whole if move.size > min(turn.rivals) and move in turn.weak), None)


def lead_low(turn: Turn) -> Move | None:
    return turn.whole[0] if turn.leading else None


def shed_low(turn: Turn) -> Move | None:
    return next((move for move in turn.whole if turn.height(move.rank) < turn.judgement.high), None)


def take_lead(turn: Turn) -> Move | None:
    if len(turn.weak) > turn.judgement.weak_sets and not turn.threatened:
        return None
    high = [move for move in turn.plays if turn.height(move.rank) >= turn.judgement.splittable]
    return high[0] if high else PLAY_TWO_OF_COINS if turn.may_play_coins else None


def keep_sets(turn: Turn) -> Move | None:
    return PASS if turn.plays and not turn.whole else None


def save_high(turn: Turn) -> Move | None:
    return PASS


CONSIDERATIONS: tuple[Callable[[Turn], Move | None], ...] = (
    only_move,
    go_out,
    coins_in_time,
    run_out,
    block_rival,
    lead_low,
    shed_low,
    take_lead,
    keep_sets,
    save_high,
)
REASONS = tuple(consideration.__name__ for consideration in CONSIDERATIONS)
JUDGEMENT = Judgement()


def explain(view: View, rng: Random, judgement: Judgement = JUDGEMENT) -> tuple[Move, str]:
    if not view.moves:
        raise ValueError("it is not this seat's turn")
    turn = Turn(view, judgement)
    opinions = ((consideration(turn), consideration.__name__) for consideration in CONSIDERATIONS)
    return next((move, reason) for move, reason in opinions if move is not None)


def play(view: View, rng: Random, judgement: Judgement = JUDGEMENT) -> Move:
    return view.moves[0] if len(view.moves) == 1 else explain(view, rng, judgement)[0]
