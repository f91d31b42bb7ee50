"""Trains a level's network further, or afresh: python -m bots.kakajale.train normal new.xz"""

import argparse
from collections.abc import Iterator, Sequence
from math import exp
from pathlib import Path
from random import Random

from tqdm import trange

import engine.kakajale
from bots.kakajale import BASELINES, LEVELS, Policy, network
from bots.kakajale.features import Position, StudiedPosition
from bots.kakajale.fitting import Comparison, fit, untrained
from bots.kakajale.network import Network
from bots.kakajale.obvious import choices, obvious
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=SEES)
    parser.add_argument("output", type=Path, help="the file to write")
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {GAMES_A_ROUND} deals (default: 1000)")
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate (default: 0.002)")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    args, generator = parser.parse_args(), Random(0)
    first = untrained(WIDTHS[args.level], generator) if args.afresh else network.load(args.level)
    args.output.write_bytes(train(first, args.level, args.rounds, args.rate, generator).to_bytes())
