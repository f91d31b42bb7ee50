"""Kakajale at a table: its house rules, its bots, and what is asked or done for a player."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from bots import Policy
from bots.kakajale import LEVELS, normal
from engine import IllegalMove, State
from engine.kakajale import start
from engine.kakajale.cards import RANKS, THREE
from engine.kakajale.moves import COINS, MOVES, PASS
from engine.kakajale.options import DECKS, PACKS, PLAYERS, Title, checked_options, title_for
from engine.kakajale.public import Public
from engine.kakajale.state import View
from telebot.tables.game import Choice, Chosen, HouseRules

ENGINES: Mapping[int, Callable[..., State]] = {1: start}
BOTS: Mapping[str, Policy] = LEVELS
SEATS = PLAYERS
USUAL_SEATS = 4
HOUSE_RULES: HouseRules = {"deck": DECKS, "packs": (None, *PACKS), "reentry": (True, False)}
CALLS: tuple[str, ...] = (str(PASS),)
OFF_TURN_MOVES: tuple[str, ...] = ()
SLOW_LEVELS: tuple[str, ...] = ("hard",)
IS_ONE_DEAL = True

explain = normal.explain


def options(chosen: Chosen, seats: int, previous: Sequence[int | None] | None, rng: Random) -> Chosen:
    return checked_options(players=seats, previous=previous, **chosen)._asdict()


def in_play(public: Public, seat: int) -> bool:
    return public.result is None and public.left[seat] > 0


def places_so_far(public: Public) -> list[int]:
    seats = public.options.players
    places = [len(public.finished)] * seats
    for place, seat in enumerate(public.finished):
        places[seat] = place
    if public.stranded is not None:
        places[public.stranded] = seats - 1
    return places


def owes_tax(place: int, seats: int) -> bool:
    return title_for(place, seats) in (Title.KAKA, Title.KAKAJALE)


def may_pass(public: Public) -> bool:
    return public.top is not None


def must_pass(public: Public) -> bool:
    return may_pass(public) and public.possible_moves() == (PASS,)


def safe_move(view: View, rng: Random) -> str:
    return str(PASS if PASS in view.moves else normal.play(view, rng))


def warning(view: View, move: str) -> str | None:
    played = MOVES[move]
    keeps_only_coins = view.counts[COINS] and played.rank != COINS and len(view.hand) - played.size == 1
    return "strands-two" if played.size and keeps_only_coins else None


def read_key(view: View, key: str, picked: str | None, again: bool) -> Choice:
    """Keys are a rank (`5`), a count (`x2`), or a whole move."""
    top = view.public.top
    if key.startswith("x"):
        if top is not None:
            raise IllegalMove("count_is_set")
        if picked is None:
            raise IllegalMove("pick_rank_first")
        return Choice(picked + key, picked)
    if key not in RANKS:
        return Choice(key)
    if top is not None:
        return Choice(f"{key}x{top.size}")
    rank = RANKS.index(key)
    held = view.counts[rank]
    if held > 1 and not again and (rank == THREE or not view.public.opening):
        return Choice(None, key)
    return Choice(f"{key}x{max(held, 1)}", key if held > 1 else None)
