"""Guessed deals on which a move can be played out."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from bots.kakajale import normal
from bots.kakajale.hard.guesses import Guess, guesses
from bots.kakajale.hard.model import play_out
from bots.kakajale.hard.packed import Packed, pack_move
from bots.review.trial import World
from engine.kakajale.cards import TWO_OF_COINS, Card, stand_ins
from engine.kakajale.moves import COINS, MOVES, Counts
from engine.kakajale.state import State, View

THINNING = 2  # One guess differs little from the last, so not all are used.
# With this few cards in play, the quick styles' slips would decide the verdict, so `normal` plays instead.
ENDGAME = 20
NORMAL_WORK = 100  # for a card, beside the quick styles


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
