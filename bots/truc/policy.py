"""What a Le Truc bot is, the bits of play that several share, and a game between two."""

from collections.abc import Callable, Sequence
from random import Random

from bots.truc.odds import plain_rank, ranks_of
from engine.truc import start
from engine.truc.moves import Call, Card, Move
from engine.truc.options import GOAL
from engine.truc.state import View

Policy = Callable[[View, Random], Move]


def card_of(view: View, rank: int) -> Card:
    return next(card for card in view.hand if card.rank == rank)


def plain_card(view: View) -> Card:
    led = view.public.led
    return card_of(view, plain_rank(ranks_of(view), None if led is None else led.rank))


def refusing_loses_game(view: View) -> bool:
    public = view.public
    if public.request is Call.REMAINDER and public.options.remainder_refusal == "game":
        return True
    is_for_points = public.request in (Call.RAISE, Call.REMAINDER)
    return is_for_points and public.score[1 - view.seat] + public.stake >= GOAL


def winner_of_game(players: Sequence[Policy], dealer: int, rng: Random) -> int:
    state = start(dealer=dealer)
    while state.result is None:
        if state.turn is None:
            state = state.deal(state.shuffle(rng))
        else:
            state = state.play(players[state.turn](state.view(state.turn), rng))
    return state.result[0]
