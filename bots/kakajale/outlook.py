"""What a player can work out from their own cards and the ones already played."""

from functools import lru_cache
from math import comb, prod

from engine.kakajale.moves import COINS, SETS, Move
from engine.kakajale.state import View


def strands_coins(view: View, move: Move) -> bool:
    """K9: after this move the two of coins would be the only card left."""
    return view.counts[COINS] == 1 and move.rank != COINS and len(view.hand) - move.size == 1


class Outlook:
    def __init__(self, view: View) -> None:
        public = view.public
        self.view = view
        self.unseen = [all_ - mine for all_, mine in zip(public.unplayed(), view.counts, strict=True)]
        order = public.left[view.seat + 1 :] + public.left[: view.seat]
        self.rivals = tuple(cards for cards in order if cards)  # their hand sizes, next player first
        self.sets = [SETS[rank][count - 1] for rank, count in enumerate(view.counts[:COINS]) if count]

    def is_whole(self, move: Move) -> bool:
        return move.size == self.view.counts[move.rank]

    def height(self, rank: int) -> float:
        """The share of the rivals' cards that are lower, with equal ones counting half."""
        return (sum(self.unseen[:rank]) + self.unseen[rank] / 2) / sum(self.rivals)

    def holds(self, move: Move) -> float:
        """The chance that no rival can follow, leaving aside the two of coins."""
        return prod(_nobody_has(move.size, copies, self.rivals) for copies in self.unseen[move.rank : COINS])


@lru_cache(maxsize=1 << 14)
def _nobody_has(size: int, copies: int, hands: tuple[int, ...]) -> float:
    """Roughly the chance that no hand has `size` of a rank's unseen `copies`."""
    total = sum(hands)
    chance_of_a_set = (
        sum(comb(hand, held) * comb(total - hand, copies - held) for held in range(size, copies + 1))
        / comb(total, copies)
        for hand in hands
    )
    if copies > (size - 1) * len(hands) and min(hands) >= size:
        return 0.0
    return prod(1 - chance for chance in chance_of_a_set)
