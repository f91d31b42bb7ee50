"""A rival that plays by rules of thumb: the first one with an opinion chooses, or else it passes.

`racer`, `miser` and the benchmark's people play through it, so a test pins its moves.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bots.kakajale.outlook import Outlook, strands_coins
from engine.kakajale.moves import COINS, PASS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.state import View


class Judgement(NamedTuple):
    """Where the lines are drawn."""

    run: float = 0.5  # the chance of running out at which it goes for it
    safe: float = 0.7  # a set that holds this often is counted on to win the lead
    high: float = 0.7  # cards from this height up are kept for winning the lead
    low: float = 0.4  # sets below this height are worth little, and no use in a fight for the lead
    weak_per_high: float = 0.75  # how many weak sets each high card can be expected to carry out
    nearly_out: int = 2  # a rival with this many cards or fewer is a threat


class Turn(Outlook):
    def __init__(self, view: View, judgement: Judgement) -> None:
        super().__init__(view)
        self.judgement = judgement
        self.leading = view.public.top is None
        self.plays = [
            move for move in view.moves if move.size and move.rank != COINS and not strands_coins(view, move)
        ]
        self.whole = [move for move in self.plays if move in self.sets]
        self.coins = [PLAY_TWO_OF_COINS] if PLAY_TWO_OF_COINS in view.moves else []
        self.beatable = [move for move, chance in self.sets.items() if chance < judgement.safe]
        self.weak = [move for move in self.beatable if not self.is_high(move)]

    def is_high(self, move: Move) -> bool:
        return self.height(move) >= self.judgement.high

    def cheapest_bid(self) -> Move | None:
        """The cheapest play that fights for the lead. The best set waits until it is likely to win it."""
        best = next(reversed(self.sets))
        best_waits = best in self.beatable and len(self.sets) > 2 and not self.coins
        for move in self.plays:
            affordable = move in self.sets or self.height(move) >= self.judgement.low
            if affordable and not (best_waits and move == best):
                return move
        return PLAY_TWO_OF_COINS if self.coins and len(self.weak) <= 2 else None


def go_out(turn: Turn) -> Move | None:
    return next((move for move in turn.view.moves if move.size == len(turn.view.hand)), None)


def coins_in_time(turn: Turn) -> Move | None:
    """K9: with one other set left, the two of coins goes now and wins the lead for it."""
    if len(turn.sets) > 1 or not turn.view.counts[COINS]:
        return None
    return PLAY_TWO_OF_COINS if turn.coins else turn.view.moves[0]


def run_out(turn: Turn) -> Move | None:
    """Each play should win the lead for the next, until the hand is empty."""
    starts = turn.whole if turn.leading else turn.plays + turn.coins
    best = max(starts, key=turn.runs_out, default=None)
    return best if best and turn.runs_out(best) >= turn.judgement.run else None


def block_rival(turn: Turn) -> Move | None:
    """Lead more cards than a rival who is nearly out has left, or fight them for the lead."""
    fewest = turn.rivals[0]
    if fewest > turn.judgement.nearly_out:
        return None
    if turn.leading:
        return next((move for move in turn.whole if move.size > fewest and move in turn.beatable), None)
    return turn.cheapest_bid()


def lead_low(turn: Turn) -> Move | None:
    """Of the two lowest, a weak set goes before a single, which is easier to shed on someone else's lead."""
    if not turn.leading:
        return None
    return next((move for move in turn.whole[:2] if move.size > 1 and move in turn.weak), turn.whole[0])


def shed_low(turn: Turn) -> Move | None:
    return None if turn.leading else next((move for move in turn.whole if not turn.is_high(move)), None)


def take_lead(turn: Turn) -> Move | None:
    """High cards are spent once there are enough of them for the weak sets that remain."""
    high_cards = sum(move.size for move in turn.sets if turn.is_high(move)) + len(turn.coins)
    can_afford = len(turn.weak) <= 1 + turn.judgement.weak_per_high * high_cards
    return turn.cheapest_bid() if can_afford else None


def split_low(turn: Turn) -> Move | None:
    """A low set is unlikely to win a round, so one of its cards may go as a single."""
    low = (move for move in turn.plays if move.size == 1 and turn.height(move) < turn.judgement.low)
    return next(low, None)


CONSIDERATIONS: tuple[Callable[[Turn], Move | None], ...] = (
    go_out,
    coins_in_time,
    run_out,
    shed_low,
    block_rival,
    lead_low,
    take_lead,
    split_low,
)
JUDGEMENT = Judgement()


def play(view: View, rng: Random, judgement: Judgement = JUDGEMENT) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    turn = Turn(view, judgement)
    opinions = (consideration(turn) for consideration in CONSIDERATIONS)
    return next((move for move in opinions if move is not None), PASS)
