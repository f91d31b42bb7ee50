"""Fixed opponents for the arena: two simple ones, and card-counters of different styles.

The levels train against `racer` and `miser`. `appraiser`, `tallier` and `spoiler` are held out: their own
numbers were fitted against `steady` alone, and no level may be trained or tuned on them.
"""

from random import Random

from bots.kakajale import steady
from bots.kakajale.outlook import Outlook, choices, obvious, strands_coins
from engine.kakajale.moves import COINS, PASS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.state import View

_RACING = steady.Judgement(run=0.3, safe=0.6, high=0.85, low=0.3, weak_per_high=1.5, nearly_out=3)
_HOARDING = steady.Judgement(run=0.6, safe=0.8, high=0.6, low=0.4, weak_per_high=0.5, nearly_out=1)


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


def racer(view: View, rng: Random) -> Move:
    """Spends high cards early, and runs for the finish on a slim chance."""
    return steady.play(view, rng, _RACING)


def miser(view: View, rng: Random) -> Move:
    """Keeps high cards until late."""
    return steady.play(view, rng, _HOARDING)


def appraiser(view: View, rng: Random) -> Move:
    """Prices each set and the lead, and makes the move that leaves it richest."""
    if found := obvious(view):
        return found[0]
    outlook = Outlook(view)

    def price(held: Move) -> float:
        strength = 0.6 * outlook.height(held) ** 2 * min(held.size, 2) + 0.75 * outlook.holds(held)
        return strength - 1 - 0.05 * (held.size > 1)

    def worth(move: Move) -> float:
        kept = _sets_after(view, move)
        total = sum(map(price, kept)) + 1.4 * _keeps_coins(view, move)
        if move.size:
            lead = outlook.holds(move) * (0.7 + 0.7 / len(kept))
            total += lead + 0.25 / outlook.rivals[0] + 2 * (outlook.runs_out(move) >= 0.6)
        return total

    return max(choices(view), key=worth)


def tallier(view: View, rng: Random) -> Move:
    """Counts losers against winners, as at bridge, and hates to pass."""
    if found := obvious(view):
        return found[0]
    outlook = Outlook(view)

    def losers(held: Move) -> float:
        if outlook.holds(Move(held.rank, 1)) >= 0.5:
            return -0.35 * held.size
        return 0 if outlook.holds(held) >= 0.5 else 1 - 0.85 * outlook.height(held)

    def tally(move: Move) -> float:
        each = [*map(losers, _sets_after(view, move))]
        # The worst set can go last, when it need not hold.
        total = sum(each) - 0.5 * max(0, *each) - 1.35 * _keeps_coins(view, move)
        if move.size:
            total -= 0.65 + 0.3 * outlook.holds(move) + 1.1 * outlook.runs_out(move) - 0.01 * move.rank
        return total

    return min(choices(view), key=tally)


def spoiler(view: View, rng: Random) -> Move:
    """Makes plosts, leads what the shortest hand cannot follow, and sits on its best set."""
    if found := obvious(view):
        return found[0]
    outlook, top = Outlook(view), view.public.top
    plays = [move for move in choices(view) if move.size and (top or move.size == view.counts[move.rank])]
    if not plays:
        return PASS
    if outlook.runs_out(dash := max(plays, key=outlook.runs_out)) >= 0.35:
        return dash
    if top:
        return _spoil(outlook, top, plays)
    return min(
        (move for move in plays if move.rank != COINS),
        key=lambda move: (
            outlook.height(move) - 0.1 * (move.size > 1) - 0.25 * (move.size > outlook.rivals[0])
        ),
    )


def _spoil(outlook: Outlook, top: Move, plays: list[Move]) -> Move:
    counts = outlook.view.counts
    ranks = [rank for rank, count in enumerate(counts) if count]
    for move in plays:
        plost = move.rank == top.rank and outlook.height(move) >= 0.6
        if move.rank != ranks[-1] and (plost or move.size == counts[move.rank]):
            return move
    if outlook.rivals[0] <= 3 or len(ranks) <= 7:
        for move in plays:
            spare = move.rank != ranks[-1] or move.size < counts[move.rank]
            in_time = len(ranks) <= 2 or (len(ranks) == 3 and outlook.holds(move) >= 0.7)
            if outlook.height(move) >= 0.5 and (spare or in_time):
                return move
    return PASS


def _sets_after(view: View, move: Move) -> list[Move]:
    left = (count - move.size * (rank == move.rank) for rank, count in enumerate(view.counts[:COINS]))
    return [Move(rank, count) for rank, count in enumerate(left) if count]


def _keeps_coins(view: View, move: Move) -> bool:
    return bool(view.counts[COINS]) and move.rank != COINS
