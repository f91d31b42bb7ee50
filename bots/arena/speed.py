"""The engine's speed at random Kakajale, through its public interface."""

from random import Random
from time import process_time

from tqdm import trange

import engine
from bots.arena.intervals import Estimate, mean_of

ROUNDS = 20
MOVES_A_ROUND = 10_000


def moves_a_second(seed: int) -> Estimate:
    """Counts processor time, with shuffling, dealing and a player's view for every move."""
    rng = Random(seed)
    rates = [_rate(rng) for _ in trange(ROUNDS, desc="engine speed", unit="round", leave=False)]
    return mean_of(rates, 0, float("inf"))


def _rate(rng: Random) -> float:
    made, started = 0, process_time()
    while made < MOVES_A_ROUND:
        state = engine.start("kakajale")
        while state.result is None:
            if state.turn is None:
                state = state.deal(state.shuffle(rng))
            else:
                state = state.play(rng.choice(state.view(state.turn).moves))
                made += 1
    return made / (process_time() - started)
