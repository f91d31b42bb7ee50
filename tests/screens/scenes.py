from random import Random

import engine
from telebot.games import GAMES
from telebot.screens.public_table import Person, PublicTable
from telebot.tables.public import News, Note, Seat, Status, TableSettings

LONG_NAME = "W" * 15 + "… (12)"


def scene_at(kind, state, seats, name=LONG_NAME):
    return PublicTable(
        games=GAMES,
        is_private=False,
        solo=False,
        pictured=True,
        id=999_999_999,
        number=3,
        kind=kind,
        group_title="G" * 30,
        status=Status.OVER if state.result else Status.PLAYING,
        reason=None,
        settings=TableSettings("normal", 60, {}),
        weakened=True,
        seats=tuple(Seat(player + 1) for player in range(seats)),
        names=(name,) * seats,
        host=name,
        challenged=None,
        waiting=(),
        game_number=9999,
        step=999,
        public=state.public,
        notes=(Note(News.TOOK_OVER, 1, 999), Note(News.TIMED_OUT, 2, 999)),
        noted={1: name, 2: name},
        new_settings=(),
        time_out_at=2e9,
        called=(),
        seconds_left=40,
        reminded=Person(name, 2**52 - 1),
        tally=((name, 10, 10),) * seats,
    )


def random_game(kind, seed, **options):
    """Every state that waits for a move, with the deals and moves that led to it."""
    rng, state, history = Random(seed), engine.start(kind, **options), []
    while state.result is None:
        if state.turn is None:
            history.append(state.shuffle(rng))
            state = state.deal(history[-1])
        else:
            yield state, history
            history.append(rng.choice(state.moves()))
            state = state.play(history[-1])
