"""Le Truc at a table: its house rules, its bots, and what is asked or done for a player."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from bots import Policy
from bots.truc import LEVELS, normal
from engine import State
from engine.truc import start
from engine.truc.moves import Call
from engine.truc.options import LADDERS, REMAINDER_REFUSALS
from engine.truc.public import Public, after_move
from engine.truc.state import View
from telebot.tables.game import Choice, Chosen, HouseRules

ENGINES: Mapping[int, Callable[..., State]] = {1: start}
BOTS: Mapping[str, Policy] = LEVELS
SEATS = range(2, 3)
USUAL_SEATS = 2
HOUSE_RULES: HouseRules = {
    "ladder": tuple(LADDERS),
    "remainder_refusal": REMAINDER_REFUSALS,
    "alternate_raises": (False, True),
}
CALLS: tuple[str, ...] = tuple(Call)
OFF_TURN_MOVES: tuple[str, ...] = (Call.FOLD,)
SLOW_LEVELS: tuple[str, ...] = ()
IS_ONE_DEAL = False
STRENGTHS = {3: ("low", "mid", "high"), 2: ("low", "high"), 1: ("high",)}  # by the cards held

explain = normal.explain


def options(chosen: Chosen, seats: int, previous: Sequence[int | None] | None, rng: Random) -> Chosen:
    return {"dealer": rng.randrange(2), "score": (0, 0), **chosen}


def in_play(public: Public, seat: int) -> bool:
    return public.result is None


def places_so_far(public: Public) -> list[int]:
    return [0, 0]


def owes_tax(place: int, seats: int) -> bool:
    return False


def may_pass(public: Public) -> bool:
    return False


must_pass = may_pass


def safe_move(view: View, rng: Random) -> str:
    if view.public.request is not None:
        return Call.ACCEPT if _refusing_loses(view) else Call.REFUSE
    led = view.public.led
    if led is None:
        return str(max(view.hand))
    winning = [card for card in view.hand if card.rank > led.rank]
    spoiling = [card for card in view.hand if card.rank == led.rank]
    return str(min(winning or spoiling or view.hand))


def warning(view: View, move: str) -> str | None:
    if move == Call.REMAINDER:
        return "remainder"
    if move == Call.ACCEPT and view.public.request is Call.REMAINDER:
        return "accept-remainder"
    if move == Call.FOLD:
        return "fold-game" if after_move(view.public, view.seat, Call.FOLD).result else "fold"
    return "refuse-game" if move == Call.REFUSE and _refusing_loses(view) else None


def _refusing_loses(view: View) -> bool:
    return after_move(view.public, view.seat, Call.REFUSE).result is not None


def read_key(view: View, key: str, picked: str | None, again: bool) -> Choice:
    """Keys are a card's strength among those held, or a whole move."""
    if key in (held := STRENGTHS.get(len(view.hand), ())):
        return Choice(str(sorted(view.hand)[held.index(key)]))
    return Choice(key)
