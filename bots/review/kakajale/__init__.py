"""Kakajale's judge. Its unit is a place."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from bots.kakajale import normal
from bots.kakajale.hard.guesses import Guess, guesses
from bots.kakajale.hard.model import play_out
from bots.kakajale.hard.packed import pack_move
from bots.review.judging import Judge, Options
from bots.review.kakajale.reasons import is_stranding, why
from bots.review.trial import World
from engine.kakajale.moves import MOVES, PASS
from engine.kakajale.state import View

__all__ = ["JUDGE"]

LEAST = 0.15
SWING = 1.0
EFFORT = 800_000  # cards played out
MOST_OPTIONS = 7
THINNING = 2  # One guess differs little from the last, so not all are used.


def has_choice(view: View) -> bool:
    return len(view.moves) > 1


def options(view: View, move: str, rng: Random) -> Options:
    usual = normal.play(view, rng)
    others = [one for one in view.moves if str(one) != move and not is_stranding(view, one)]
    others.sort(key=lambda one: (one != usual, one != PASS, one.size < view.counts[one.rank]))
    moves = list(map(str, others[:MOST_OPTIONS]))
    # Nobody needs telling that it was right to go out.
    return Options(
        moves, () if MOVES[move].size == len(view.hand) else moves, 0.5 if move == str(PASS) else 1
    )


def models(view: View, rng: Random) -> list[Iterator[World]]:
    """Rivals whose moves tell of their hands, and rivals who might hold anything."""
    cards_only = tuple(event._replace(move=None) for event in view.public.events)
    unread = view._replace(public=view.public._replace(events=cards_only))
    return [
        (_world(view, guess) for guess in islice(guesses(seen, rng), 0, None, THINNING))
        for seen in (view, unread)
    ]


def _world(view: View, guess: Guess) -> World:
    return lambda move: -play_out(view.public, guess.hands, guess.styles, pack_move(MOVES[move]))


def work(view: View) -> int:
    """At a big table each card takes more turns to play."""
    left = view.public.left
    return 2 * (sum(left) * max(4, len(left)) // 4 + 4)


JUDGE = Judge(LEAST, SWING, EFFORT, work, has_choice, options, models, why)
