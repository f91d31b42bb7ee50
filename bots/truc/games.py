"""Whole games between two policies, for the learner and for measuring habits."""

from collections.abc import Sequence
from random import Random

from bots.truc.policy import Policy
from engine.truc import start


def winner_of_game(players: Sequence[Policy], dealer: int, rng: Random) -> int:
    state = start(dealer=dealer)
    while state.result is None:
        if state.turn is None:
            state = state.deal(state.shuffle(rng))
        else:
            state = state.play(players[state.turn](state.view(state.turn), rng))
    return state.result[0]
