"""A beginner: misjudges its hand, believes every request and sometimes plays the wrong card."""

from random import Random

from bots.truc.odds import chance
from bots.truc.policy import plain_card, refusing_loses_game
from engine.truc.moves import Call, Move
from engine.truc.state import View

MISJUDGEMENT = 0.15
CARELESS_CARDS = 0.25


def choose(view: View, rng: Random) -> Move:
    hope = chance(view) + rng.gauss(0, MISJUDGEMENT)
    request = view.public.request
    if request is not None:
        return Call.ACCEPT if _agrees(view, request, hope) else Call.REFUSE
    if hope < 0.2 and Call.REDEAL in view.moves:
        return Call.REDEAL
    if hope > 0.75 and Call.RAISE in view.moves:
        return Call.RAISE
    return rng.choice(view.hand) if rng.random() < CARELESS_CARDS else plain_card(view)


def _agrees(view: View, request: Call, hope: float) -> bool:
    if request is Call.REDEAL:
        return hope < 0.4
    return refusing_loses_game(view) or hope > (0.4 if request is Call.RAISE else 0.8)
