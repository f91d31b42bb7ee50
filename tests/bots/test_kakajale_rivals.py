"""The arena's fixed rivals for Kakajale."""

from hashlib import sha256
from random import Random

import pytest

import engine
from bots.kakajale import BASELINES, LEVELS

pytestmark = pytest.mark.slow

TABLES = [
    {},
    {"players": 3, "reentry": False},
    {"players": 5, "previous": (4, 2, 0, 1, 3)},
    {"players": 8, "deck": 52},
]


def fingerprint(bot, deals):
    rng, moves = Random(1), []
    for options in TABLES * deals:
        state = engine.start("kakajale", **options)
        state = state.deal(state.shuffle(rng))
        while state.result is None:
            moves.append(bot(state.view(state.turn), rng))
            state = state.play(moves[-1])
        assert state.public.stranded is None
    return sha256(str(moves).encode()).hexdigest()[:12]


def test_the_rule_based_bots_keep_their_moves():
    assert fingerprint(LEVELS["easy"], 5) == "ab81f5d8324d"
    assert fingerprint(BASELINES["steady"], 10) == "8d454e26b918"


def test_the_card_counters_play_legally_and_each_in_its_own_way():
    names = ("steady", "racer", "miser", "appraiser", "tallier", "spoiler")
    assert len({fingerprint(BASELINES[name], 1) for name in names}) == len(names)
