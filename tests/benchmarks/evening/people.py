"""The model of the people. These are assumptions, and a target is never to be met by changing them."""

from random import Random

from bots.kakajale import steady
from engine.kakajale.moves import Move
from engine.kakajale.state import View

NAMES = ("Ane", "Ben", "Cris", "Dani", "Eli", "Fran", "Garazi")
GLANCE_SECONDS = 0.25  # how often they look at the chat
CHAT_PER_MINUTE = 4
PLAY_AGAIN_SECONDS = 10
ASK_AGAIN_SECONDS = 5  # for a panel that did not come

_USUAL_SECONDS = (2, 8)
_SLOW_SHARE, _SLOW_SECONDS = 0.05, 40


def reaction_seconds(rng: Random) -> float:
    return rng.uniform(*_USUAL_SECONDS)


def thinking_seconds(rng: Random) -> float:
    return _SLOW_SECONDS if rng.random() < _SLOW_SHARE else reaction_seconds(rng)


def choose(view: View, rng: Random) -> Move:
    """Plays by fixed rules, so that the games stay the same when the levels change. A test pins them."""
    return steady.play(view, rng)
