"""Trains a Kakajale level's network further, or afresh. It needs NumPy.

The network plays its own deals, and is fitted to how much worse a move that it did not make would have ended.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

import engine.kakajale
from bots.kakajale import BASELINES, LEVELS, Policy, network
from bots.kakajale.features import Feature, Position, StudiedPosition
from bots.kakajale.network import ONE, Network
from bots.kakajale.outlook import choices, obvious
from engine.kakajale.moves import Move
from engine.kakajale.options import DECKS, PACKS, PLAYERS
from engine.kakajale.state import State, View

SEES = {"normal": Position, "hard": StudiedPosition}
WIDTHS = {"normal": (8,), "hard": (128, 32)}
# How often each is met. The other rivals are held out, to be measured against.
OPPONENTS = {"steady": 10, "racer": 2, "miser": 2, "lowest": 2, "easy": 1, "normal": 3}
SEATS = dict.fromkeys(PLAYERS, 1) | {3: 10, 4: 108, 5: 66, 6: 10}
GAMES_A_ROUND = 50
CLOSE = 0.1  # places; moves about this close to the best are the ones most worth comparing

Array = NDArray[np.float64]


class Comparison(NamedTuple):
    made: list[Feature]
    other: list[Feature]
    loss: float  # how many places worse the other move ended


def untrained(widths: Sequence[int], rng: Random) -> Network:
    """It has no rows: `fit` adds them as it meets their features."""
    layers = [
        [(0, [round(rng.gauss(0, ONE / inputs**0.5)) for _ in range(inputs)]) for _ in range(units)]
        for inputs, units in pairwise((*widths, 1))
    ]
    return Network({}, layers)


def fit(network: Network, comparisons: Sequence[Comparison], rate: float, rng: Random) -> Network:
    """One pass of gradient descent, which brings the gap between two moves' costs closer to their `loss`."""
    rows = {feature: np.array(row) / ONE for feature, row in network.rows.items()}
    weights = [np.array([unit for _, unit in layer]) / ONE for layer in network.layers]
    biases = [np.array([bias for bias, _ in layer]) / ONE for layer in network.layers]

    def forward(features: list[Feature]) -> list[Array]:
        for feature in features:
            if feature not in rows:
                rows[feature] = np.array([rng.gauss(0, 0.03) for _ in range(weights[0].shape[1])])
        units = [np.sum([rows[feature] for feature in features], axis=0)]
        for weight, bias in zip(weights, biases, strict=True):
            units.append(weight @ np.maximum(units[-1], 0) + bias)
        return units

    def backward(features: list[Feature], units: list[Array], step: Array) -> None:
        for weight, bias, inputs in reversed([*zip(weights, biases, units, strict=False)]):
            earlier = (step @ weight) * (inputs > 0)
            weight += np.outer(step, np.maximum(inputs, 0))
            bias += step
            step = earlier
        for feature in features:
            rows[feature] += step

    def whole(array: Array) -> list[int]:
        """Rounded at random, so that steps smaller than the file can hold still add up."""
        return [int(number) for number in np.floor(array * ONE + rng.random())]

    for made, other, loss in comparisons:
        after_made, after_other = forward(made), forward(other)
        step = rate * (loss - (after_other[-1] - after_made[-1]))
        backward(other, after_other, step)
        backward(made, after_made, -step)
    layers = [[*zip(whole(b), map(whole, w), strict=True)] for w, b in zip(weights, biases, strict=True)]
    return Network({feature: whole(row) for feature, row in rows.items()}, layers)


def comparisons(student: Network, sees: type[Position], rng: Random) -> Iterator[Comparison]:
    """Plays one deal. At each choice it also plays the same cards out after a move that it did not make."""

    def weigh(view: View) -> list[tuple[Move, float]]:
        return student.costs(sees(view), choices(view))

    def play(view: View, rng: Random) -> Move:
        return (obvious(view) or weigh(view)[0])[0]

    state = _deal(rng)
    (name,) = rng.choices([*OPPONENTS], [*OPPONENTS.values()])
    table = [{**LEVELS, **BASELINES}[name]] * len(state.hands)
    seat = rng.randrange(len(table))
    table[seat] = play
    line = _play_out(state, table, seat, rng)
    for state in line[:-1]:
        view = state.view(seat)
        if state.turn != seat or obvious(view) or len(costs := weigh(view)) == 1:
            continue
        (made, least), *others = costs
        ((other, _),) = rng.choices(others, [exp((least - cost) / CLOSE) + 0.03 for _, cost in others])
        loss = _place(_play_out(state.play(other), table, seat, rng)[-1], seat) - _place(line[-1], seat)
        position = sees(view)
        shared = position.table()
        # Scaled so that a big table, with its many places, does not drown the others.
        scale = min(1, 4 / (len(table) - 1))
        yield Comparison(shared + position.after(made), shared + position.after(other), loss * scale)


def train(student: Network, level: str, rounds: int, rate: float, rng: Random) -> Network:
    for done in trange(rounds, leave=False):
        lessons = [one for _ in range(GAMES_A_ROUND) for one in comparisons(student, SEES[level], rng)]
        rng.shuffle(lessons)
        student = fit(student, lessons, rate * (1 - done / rounds), rng)
    return student


def _deal(rng: Random) -> State:
    (players,) = rng.choices([*SEATS], [*SEATS.values()])
    previous = rng.choice([None, rng.sample(range(players), players)])
    unusual = {"deck": rng.choice(DECKS), "packs": rng.choice(PACKS), "reentry": rng.random() < 0.5}
    options = {"players": players, "previous": previous, **(unusual if rng.random() < 0.1 else {})}
    state = engine.kakajale.start(**options)  # type: ignore[arg-type]
    return state.deal(state.shuffle(rng))


def _play_out(state: State, table: Sequence[Policy], seat: int, rng: Random) -> list[State]:
    """Every state until that seat's place is known."""
    line = [state]
    while state.turn is not None and seat not in state.public.finished:
        state = state.play(table[state.turn](state.view(state.turn), rng))
        line.append(state)
    return line


def _place(state: State, seat: int) -> int:
    return (state.result or state.public.finished).index(seat)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.training.kakajale", description=__doc__)
    parser.add_argument("level", choices=SEES)
    parser.add_argument("output", type=Path, help="the file to write")
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {GAMES_A_ROUND} deals (default: 1000)")
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate (default: 0.002)")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    args, generator = parser.parse_args(), Random(0)
    first = untrained(WIDTHS[args.level], generator) if args.afresh else network.load(args.level)
    args.output.write_bytes(train(first, args.level, args.rounds, args.rate, generator).to_bytes())


if __name__ == "__main__":
    main()
