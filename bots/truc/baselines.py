"""Fixed opponents to measure the levels against."""

from random import Random

from bots.truc.odds import chance
from bots.truc.policy import plain_card
from engine.truc.moves import Call, Move
from engine.truc.state import View


def random_move(view: View, rng: Random) -> Move:
    return rng.choice(view.moves)


def caller(view: View, rng: Random) -> Move:
    """Never requests and accepts everything but a redeal."""
    request = view.public.request
    if request is None:
        return plain_card(view)
    return Call.REFUSE if request is Call.REDEAL else Call.ACCEPT


def maniac(view: View, rng: Random) -> Move:
    """Raises at every chance and accepts everything but a redeal."""
    return Call.RAISE if Call.RAISE in view.moves else caller(view, rng)


def honest(view: View, rng: Random) -> Move:
    """Acts on its chance against a random unseen hand, and never bluffs."""
    request = view.public.request
    if request is Call.REDEAL:
        return Call.REFUSE
    winning = chance(view)
    if request is not None:
        return Call.ACCEPT if winning >= (0.40 if request is Call.RAISE else 0.90) else Call.REFUSE
    if winning >= 0.90 and Call.REMAINDER in view.moves:
        return Call.REMAINDER
    if winning >= 0.70 and Call.RAISE in view.moves:
        return Call.RAISE
    return plain_card(view)
