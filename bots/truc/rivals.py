"""Fixed opponents for the arena: four simple ones, and others with one trick each on top of sensible play.

A sound bot should beat every one of them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bots.truc import steady
from bots.truc.odds import chance
from bots.truc.policy import Policy, plain_card, refusing_loses_game
from engine.truc.moves import RANKS, Call, Move
from engine.truc.options import GOAL
from engine.truc.state import View

LOW_LEAD = RANKS.index("Q")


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


@dataclass(frozen=True)
class OneTrick:
    """Plays its trick wherever that gives a legal move, unless the score leaves no choice."""

    trick: Callable[[View], Move | None]
    otherwise: Policy

    def __call__(self, view: View, rng: Random) -> Move:
        public = view.public
        if refusing_loses_game(view):
            return Call.ACCEPT
        if public.request is None and public.score[view.seat] + public.stake >= GOAL:
            return plain_card(view)
        if Call.REMAINDER in view.moves and public.score[1 - view.seat] + public.stake >= GOAL:
            return Call.REMAINDER
        move = self.trick(view)
        return move if move is not None and move in view.moves else self.otherwise(view, rng)


def straightforward(view: View, rng: Random) -> Move:
    request, winning = view.public.request, chance(view)
    if request is Call.REDEAL:
        return Call.ACCEPT if winning < 0.25 else Call.REFUSE
    if request is not None:
        return Call.ACCEPT if winning >= (0.45 if request is Call.RAISE else 0.9) else Call.REFUSE
    return Call.RAISE if winning >= 0.7 and Call.RAISE in view.moves else plain_card(view)


def _after_holding_back(view: View) -> Move | None:
    return Call.RAISE if steady.read_opponent(view).held_back else None


def _at_once(view: View) -> Move | None:
    return None if view.public.tricks else Call.RAISE


def _all_on_weakness(view: View) -> Move | None:
    return Call.REMAINDER if _looks_weak(view) and steady.read_opponent(view).held_back else None


def _only_when_sure(view: View) -> Move | None:
    if view.public.request is Call.RAISE:
        return Call.ACCEPT if chance(view) >= 0.6 else Call.REFUSE
    return plain_card(view) if view.public.request is None and chance(view) < 0.9 else None


def _on_weak_cards(view: View) -> Move | None:
    return Call.RAISE if _looks_weak(view) else None


def _in_the_last_trick(view: View) -> Move | None:
    return Call.RAISE if len(view.public.tricks) == 2 else None


def _in_the_second_trick(view: View) -> Move | None:
    return Call.RAISE if len(view.public.tricks) == 1 else None


def _when_behind(view: View) -> Move | None:
    score = view.public.score
    return Call.RAISE if score[view.seat] < score[1 - view.seat] else None


def _straight_back(view: View) -> Move | None:
    return Call.RAISE if view.public.last_requester == 1 - view.seat else None


def _lying_low(view: View) -> Move | None:
    public = view.public
    if public.tricks or public.request is not None or chance(view) < 0.65:
        return None
    return min(view.hand) if public.led is None else plain_card(view)


def _with_the_worst(view: View) -> Move | None:
    return Call.RAISE if chance(view) < 0.25 else None


def _never_giving_way(view: View) -> Move | None:
    return Call.ACCEPT if view.public.request is Call.RAISE and chance(view) > 0.1 else None


def _looks_weak(view: View) -> bool:
    """Whether the opponent has led low or lost the first trick."""
    public = view.public
    if public.led is not None:
        return public.led.rank <= LOW_LEAD
    return len(public.tricks) == 1 and public.tricks[0].winner == view.seat


TUNED_ON: dict[str, Policy] = {
    "pouncer": OneTrick(_after_holding_back, straightforward),
    "opener": OneTrick(_at_once, straightforward),
    "shover": OneTrick(_all_on_weakness, straightforward),
    "rock": OneTrick(_only_when_sure, straightforward),
    "vulture": OneTrick(_on_weak_cards, steady.choose),
    "closer": OneTrick(_in_the_last_trick, steady.choose),
    "rusher": OneTrick(_at_once, steady.choose),
    "chaser": OneTrick(_when_behind, steady.choose),
}
# These only report on a finished bot. Tuning against them would make their figures worthless.
HELD_OUT: dict[str, Policy] = {
    "squeezer": OneTrick(_in_the_second_trick, steady.choose),
    "echo": OneTrick(_straight_back, straightforward),
    "trapper": OneTrick(_lying_low, straightforward),
    "liar": OneTrick(_with_the_worst, straightforward),
    "limpet": OneTrick(_never_giving_way, straightforward),
}
