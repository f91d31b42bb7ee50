"""The arena's fixed rivals for Kakajale."""

from functools import partial
from hashlib import sha256
from random import Random

import engine
from bots.kakajale import BASELINES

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


def test_the_old_levels_play_move_for_move_as_commit_47375f9_did():
    assert fingerprint(BASELINES["old-easy"], 5) == "ab81f5d8324d"
    assert fingerprint(BASELINES["old-normal"], 10) == "8d454e26b918"
    assert fingerprint(partial(BASELINES["old-hard"], effort=3000), 1) == "e029b8d48923"


def test_the_card_counters_play_legally_and_each_in_its_own_way():
    names = ("old-normal", "racer", "miser", "appraiser", "tallier", "spoiler")
    assert len({fingerprint(BASELINES[name], 1) for name in names}) == len(names)
