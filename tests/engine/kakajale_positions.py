"""Kakajale positions made up for a test."""

from collections import Counter

import engine
from engine.kakajale.cards import CARDS, full_deck
from engine.kakajale.moves import count_ranks
from engine.kakajale.public import Event, Public
from engine.kakajale.state import State


def position(*hands: str, opening: bool = False, **options) -> State:
    """Seat 0 leads, from hands too small for `deal` to accept."""
    cards = tuple(tuple(sorted(CARDS[text] for text in hand.split())) for hand in hands)
    settings = engine.start("kakajale", players=len(hands), **options).public.options
    gone = Counter(full_deck(settings.deck, settings.packs)) - Counter(sum(cards, ()))
    # One event stands for the earlier rounds, so that counting cards gives the right answer.
    events = () if opening else (Event("lead", 0, cards=tuple(gone.elements())),)
    public = Public(settings, 0, tuple(map(len, cards)), events=events)
    return State(public, cards, tuple(map(count_ranks, cards)), (None,) * len(hands))


def after(state: State, moves: str) -> State:
    for move in moves.split():
        state = state.play(move)
    return state
