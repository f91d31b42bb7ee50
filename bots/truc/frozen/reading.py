"""What this game's events have shown of the opponent."""

from typing import NamedTuple

from engine.truc.moves import Call, Card
from engine.truc.state import View

# What is assumed of a stranger, and how many observations that is worth.
USUAL_BOLDNESS, BOLDNESS_WEIGHT = 0.25, 3.0
USUAL_TIMIDITY, TIMIDITY_WEIGHT = 0.5, 1.5

_REQUESTS = (Call.RAISE, Call.REMAINDER)


class Reading(NamedTuple):
    boldness: float  # requests per turn
    timidity: float  # refusals per request faced
    has_requested: bool  # in this hand
    held_back: bool  # played their last card of this hand without a request


def read_opponent(view: View) -> Reading:
    quiet_turns = requests = faced = refusals = 0
    has_requested = held_back = False
    previous = None
    for kind, seat, move, _ in view.public.events:
        if kind == "deal":
            has_requested = held_back = False
        elif kind == "move" and seat != view.seat:
            if previous in _REQUESTS:
                faced += 1
                refusals += move is not Call.ACCEPT
            elif move in _REQUESTS:
                requests += 1
                has_requested, held_back = True, False
            elif isinstance(move, Card) and previous is not Call.ACCEPT:
                quiet_turns += 1
                held_back = True
        previous = move
    return Reading(
        (requests + USUAL_BOLDNESS * BOLDNESS_WEIGHT) / (requests + quiet_turns + BOLDNESS_WEIGHT),
        (refusals + USUAL_TIMIDITY * TIMIDITY_WEIGHT) / (faced + TIMIDITY_WEIGHT),
        has_requested,
        held_back,
    )
