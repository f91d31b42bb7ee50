"""A beginner: judges a hand by its high cards, forgets the score and sometimes wastes a card."""

from random import Random

from bots.truc.odds import chance
from bots.truc.policy import plain_card
from engine.truc.moves import Call, Move
from engine.truc.state import View

MISJUDGEMENT = 0.15
CARELESS_CARDS = 0.25


def choose(view: View, rng: Random) -> Move:
    hope = chance(view) + rng.gauss(0, MISJUDGEMENT)
    request = view.public.request
    if request is not None:
        return Call.ACCEPT if _agrees(view, request, hope) else Call.REFUSE
    if hope > 0.75 and Call.RAISE in view.moves:
        return Call.RAISE
    return rng.choice(view.hand) if rng.random() < CARELESS_CARDS else plain_card(view)


def _agrees(view: View, request: Call, hope: float) -> bool:
    if request is Call.REDEAL:
        return hope < 0.4
    return hope > (0.4 if request is Call.RAISE else 0.8)
