"""What a player can work out from their view: the obvious moves, and the chances of each set."""

from functools import lru_cache
from math import comb, prod

from engine.kakajale.moves import COINS, PLAY_TWO_OF_COINS, SETS, Move
from engine.kakajale.state import View


def strands_coins(view: View, move: Move) -> bool:
    """K9: after this move the two of coins would be the only card left."""
    return view.counts[COINS] == 1 and move.rank != COINS and len(view.hand) - move.size == 1


class Outlook:
    def __init__(self, view: View) -> None:
        public = view.public
        self.view = view
        self.unseen = [all_ - mine for all_, mine in zip(public.unplayed(), view.counts, strict=True)]
        self.rivals = tuple(
            sorted(left for seat, left in enumerate(public.left) if left and seat != view.seat)
        )
        self._most_copies = max(self.unseen)
        # The hand as whole sets, lowest first, each with its chance of holding. The two of coins is apart.
        sets = (SETS[rank][count - 1] for rank, count in enumerate(view.counts[:COINS]) if count)
        self.sets = {move: self.holds(move) for move in sets}

    def height(self, move: Move) -> float:
        """The share of the rivals' cards that are lower, with equal ones counting half."""
        return (sum(self.unseen[: move.rank]) + self.unseen[move.rank] / 2) / sum(self.rivals)

    def holds(self, move: Move) -> float:
        """The chance that no rival can follow, leaving aside the two of coins."""
        chances = _nobody_has_each(move.size, self._most_copies, self.rivals)
        return prod(map(chances.__getitem__, self.unseen[move.rank : COINS]))

    def runs_out(self, move: Move) -> float:
        """The chance that this play holds, and then so does every set but the one kept for last."""
        chances = [chance for held, chance in self.sets.items() if held.rank != move.rank]
        if split_off := self.view.counts[move.rank] - move.size:
            chances.append(self.holds(Move(move.rank, split_off)))
        return self.holds(move) * prod(sorted(chances)[1:])


@lru_cache(maxsize=1 << 14)
def _nobody_has_each(size: int, most_copies: int, hands: tuple[int, ...]) -> list[float]:
    return [_nobody_has(size, copies, hands) for copies in range(most_copies + 1)]


def _nobody_has(size: int, copies: int, hands: tuple[int, ...]) -> float:
    """Roughly the chance that no hand has `size` of a rank's unseen `copies`."""
    if copies > sum(min(hand, size - 1) for hand in hands):
        return 0.0
    return prod(_has_fewer(size, copies, hand, sum(hands)) for hand in hands)


@lru_cache(maxsize=1 << 14)
def _has_fewer(size: int, copies: int, hand: int, unseen: int) -> float:
    ways = (comb(hand, held) * comb(unseen - hand, copies - held) for held in range(min(size, copies + 1)))
    return sum(ways) / comb(unseen, copies)


OBVIOUS_REASONS = ("end_on_coins", "only_move", "go_out", "coins_in_time")


def obvious(view: View) -> tuple[Move, str] | None:
    """The move and its reason, where it takes no judgement."""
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
