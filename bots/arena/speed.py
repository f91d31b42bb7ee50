"""The engine's speed at random Kakajale, beside RLCard's UNO environment."""

from collections.abc import Callable
from random import Random
from time import process_time
from typing import NamedTuple

from tqdm import trange

import engine
from bots.arena.contenders import ArenaError
from bots.arena.intervals import Estimate, mean_of

ROUNDS = 20
MOVES_A_ROUND = 10_000


class Speed(NamedTuple):
    """Moves a second of processor time, shuffling and dealing included."""

    kakajale: Estimate
    uno: Estimate
    ratio: Estimate


def compare(seed: int, rounds: int = ROUNDS, moves: int = MOVES_A_ROUND) -> Speed:
    """The two take turns, so that a busy spell on the machine slows both."""
    play_uno, play_kakajale = _uno(seed), _kakajale(seed)
    pairs = [
        (_rate(play_kakajale, moves), _rate(play_uno, moves))
        for _ in trange(rounds, desc="engine speed", unit="round", leave=False)
    ]
    columns = (*zip(*pairs, strict=True), [ours / theirs for ours, theirs in pairs])
    return Speed(*(mean_of(column, 0, float("inf")) for column in columns))


def _rate(play_game: Callable[[], int], moves: int) -> float:
    made, started = 0, process_time()
    while made < moves:
        made += play_game()
    return made / (process_time() - started)


def _kakajale(seed: int) -> Callable[[], int]:
    rng = Random(seed)

    def play_game() -> int:
        state, made = engine.start("kakajale"), 0
        while state.result is None:
            if state.turn is None:
                state = state.deal(state.shuffle(rng))
            else:  # A view for every move, as RLCard builds an observation for each.
                state = state.play(rng.choice(state.view(state.turn).moves))
                made += 1
        return made

    return play_game


def _uno(seed: int) -> Callable[[], int]:
    try:
        import rlcard
    except ImportError as error:
        raise ArenaError(f"--speed needs RLCard: pip install rlcard ({error})") from error
    rng, table = Random(seed), rlcard.make("uno", config={"seed": abs(seed)})

    def play_game() -> int:
        (observation, _), made = table.reset(), 0
        while not table.is_over():
            observation, _ = table.step(rng.choice(list(observation["legal_actions"])))
            made += 1
        return made

    return play_game
