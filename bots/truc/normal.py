"""The default level."""

from random import Random

from bots.truc.baselines import honest
from bots.truc.reasons import Reason
from engine.truc.moves import Call, Move
from engine.truc.state import View


def choose(view: View, rng: Random) -> Move:
    return explain(view, rng)[0]


def explain(view: View, rng: Random) -> tuple[Move, str]:
    move = honest(view, rng)
    if view.public.request is Call.REDEAL:
        return move, Reason.KEEP_GOOD_HAND.value
    if isinstance(move, Call):
        return move, {
            Call.ACCEPT: Reason.WORTH_THE_RISK,
            Call.REFUSE: Reason.NOT_WORTH_THE_RISK,
            Call.RAISE: Reason.STRONG_HAND,
            Call.REMAINDER: Reason.ALMOST_SURE,
        }[move].value
    led = view.public.led
    if led is None:
        return move, Reason.LEAD_HIGH.value
    if move.rank == led.rank:
        return move, Reason.SPOIL.value
    return move, (Reason.WIN_CHEAPLY if move.rank > led.rank else Reason.CANNOT_WIN).value
