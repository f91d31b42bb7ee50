"""What Hypothesis makes up for more than one test."""

from random import Random

from hypothesis import strategies as st

import engine
from telebot.store.game_log import Source, Step, after, deal_step

OPTIONS = {
    "kakajale": st.fixed_dictionaries({"players": st.integers(3, 12), "deck": st.sampled_from([40, 48, 52])}),
    "truc": st.fixed_dictionaries({"dealer": st.integers(0, 1)}),
}


def made_of(*pieces, most=8):
    """Text from a parser's own pieces and a few stray characters, which gets further in than random text."""
    piece = st.one_of(st.sampled_from(pieces), st.sampled_from(pieces), st.text(max_size=2))
    return st.lists(piece, max_size=most).map("".join)


@st.composite
def games(draw, kind):
    """Up to 40 random moves. Gives the state before the deal, the log, and the state after each step."""
    undealt = engine.start(kind, **draw(OPTIONS[kind]))
    rng, length = Random(draw(st.integers(0, 2**32))), draw(st.integers(1, 40))
    state, log, states = undealt, [], []
    while len(log) < length and state.result is None:
        if state.turn is None:
            log.append(deal_step(state, rng))
            state = after(state, log[-1])
        else:
            move = rng.choice(state.moves())
            log.append(Step(state.turn, str(move), Source.PLAYER))
            state = state.play(move)
        states.append(state)
    return undealt, log, states


def positions(kind):
    """States in which somebody is on turn."""
    return games(kind).map(lambda game: [one for one in game[2] if one.turn is not None][-1])
