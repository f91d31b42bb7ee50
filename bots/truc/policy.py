"""What every Le Truc bot is, and the card play that the simple ones share."""

from collections.abc import Callable
from random import Random

from bots.truc.odds import plain_rank, ranks_of
from engine.truc.moves import Card, Move
from engine.truc.state import View

Policy = Callable[[View, Random], Move]


def card_of(view: View, rank: int) -> Card:
    return next(card for card in view.hand if card.rank == rank)


def plain_card(view: View) -> Card:
    led = view.public.led
    return card_of(view, plain_rank(ranks_of(view), None if led is None else led.rank))
