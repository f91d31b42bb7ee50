"""The strongest level: it draws its moves from a table that gains little for anyone who knows it."""

from random import Random

from bots.truc import normal
from bots.truc.odds import ranks_of
from bots.truc.table import redeal_shares, shipped
from engine.truc.moves import Call, Move
from engine.truc.options import GOAL
from engine.truc.state import View


def choose(view: View, rng: Random) -> Move:
    shares = probabilities(view)
    return rng.choices(list(shares), list(shares.values()))[0]


def probabilities(view: View) -> dict[Move, float]:
    """How often `choose` makes each move, for any view on turn. Those that it never makes are left out."""
    asks, grants = redeal_shares(ranks_of(view))
    if view.public.request is Call.REDEAL:
        shares: dict[Move, float] = {Call.ACCEPT: grants, Call.REFUSE: 1 - grants}
    else:
        table = shipped(view.public.options.remainder_refusal)
        mix = {move: weight for move, weight in table.mix(view).items() if move in view.moves}
        if not mix:  # Only under house rules that the table was not made for.
            return normal.probabilities(view)
        asks *= Call.REDEAL in view.moves
        scale = (1 - asks) / sum(mix.values())
        shares = {Call.REDEAL: asks} | {move: weight * scale for move, weight in mix.items()}
    return {move: share for move, share in shares.items() if share}


def winning_chance(mine: int, theirs: int, dealing: bool, remainder_refusal: str = "stake") -> float:
    """The chance of the game before a hand is dealt at this score, between two players as good as `hard`."""
    if max(mine, theirs) >= GOAL:
        return float(mine >= GOAL)
    prospects = shipped(remainder_refusal).prospects
    return 1 - prospects[theirs][mine] if dealing else prospects[mine][theirs]
