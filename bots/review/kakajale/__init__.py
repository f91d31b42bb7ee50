"""Kakajale's judge. Its unit is a place."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from bots.kakajale import normal
from bots.kakajale.guesses import Guess, guesses
from bots.kakajale.playout import Packed, pack_move, play_out
from bots.review.judging import Judge, Options, World
from bots.review.kakajale.reasons import is_stranding, why
from engine.kakajale.cards import TWO_OF_COINS, Card, stand_ins
from engine.kakajale.moves import COINS, MOVES, PASS, Counts
from engine.kakajale.state import State, View

__all__ = ["JUDGE"]

LEAST, LEAST_MERIT, AGREED = 0.15, 0.15, 0.01
SWING = 1.0
EFFORT = 1_800_000  # cards played out
MOST_OPTIONS = 7
THINNING = 2  # One guess differs little from the last, so not all are used.
# With this few cards in play, the quick styles' slips would decide the verdict, so `normal` plays instead.
ENDGAME = 20
NORMAL_WORK = 100  # for a card, beside the quick styles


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
    read, blind = (islice(guesses(seen, rng), 0, None, THINNING) for seen in (view, unread))
    in_full = cache(partial(_in_full, view))

    def quickly(guess: Guess) -> World:
        return lambda move: -play_out(view.public, guess.hands, guess.styles, pack_move(MOVES[move]))

    def carefully(guess: Guess) -> World:
        return partial(in_full, tuple(guess.hands))

    if not _is_endgame(view):
        return [map(quickly, read), map(quickly, blind)]
    # A last rival's hand is known, so the second opinion must come from another way of playing.
    return [map(carefully, read), map(quickly if _is_duel(view) else carefully, blind)]


def work(view: View) -> int:
    """At a big table each card takes more turns to play."""
    left = view.public.left
    cards = 2 * (sum(left) * max(4, len(left)) // 4 + 4)
    return cards * NORMAL_WORK if _is_endgame(view) and not _is_duel(view) else cards


def _is_endgame(view: View) -> bool:
    return sum(view.public.left) <= ENDGAME


def _is_duel(view: View) -> bool:
    return sum(map(bool, view.public.left)) == 2


def _in_full(view: View, hands: tuple[Packed, ...], move: str) -> float:
    counts = tuple(tuple(hand.to_bytes(COINS + 1, "little")) for hand in hands)
    state, rng = State(view.public, tuple(map(_cards, counts)), counts, (None,) * len(hands)), Random(0)
    state = state.play(move)
    while state.turn is not None and state.hands[view.seat]:
        state = state.play(normal.play(state.view(state.turn), rng))
    order = state.result or state.public.finished
    return -(order.index(view.seat) if view.seat in order else len(hands) - 1)


def _cards(counts: Counts) -> tuple[Card, ...]:
    plain = (card for rank in range(COINS) for card in stand_ins(rank, counts[rank]))
    return tuple(sorted([*plain, *[TWO_OF_COINS] * counts[COINS]]))


JUDGE = Judge(LEAST, LEAST_MERIT, AGREED, SWING, EFFORT, work, has_choice, options, models, why)
