"""Measures the review on games with planted blunders, and on careless games.

The check is by play-outs that share no code with the review: the real engine, and the real bots.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import Any, NamedTuple

from tqdm import tqdm

import bots
import engine
from bots import Policy
from bots.arena.intervals import share_of
from bots.review import Decision, Judge, Review, kakajale, review, truc
from bots.training.playouts import Gains, Past, kakajale_gains, truc_gains

SEAT = 0
CARELESSNESS = 1 / 3  # the share of a careless player's moves that are random
BATCH, MOST_PLAYOUTS = 40, 280
SURE = 2.5  # standard errors


class Subject(NamedTuple):
    judge: Judge
    gains: Gains
    blunder: float  # the cost from which a move is one
    tables: tuple[tuple[str, ...], ...]  # the levels by seat, taken in turn


SUBJECTS = {
    "kakajale": Subject(kakajale.JUDGE, kakajale_gains, 0.3, (("normal",) * 4,)),
    "truc": Subject(truc.JUDGE, truc_gains, 0.1, (("hard", "normal"), ("hard", "hard"))),
}


@dataclass
class Audit:
    game: str
    seed: int
    found: list[bool] = field(default_factory=list)  # for each planted blunder
    gains: list[float] = field(default_factory=list)  # for each move suggested
    seconds: list[float] = field(default_factory=list)  # of CPU, for each review

    def __post_init__(self) -> None:
        self._subject = SUBJECTS[self.game]

    def plant_blunders(self) -> Iterator[None]:
        """Each game has one random move. If it costs enough beside the bot's own, the game is reviewed."""
        for number in count():
            rng, players = Random(f"planted {self.seed} {number}"), self._players(number)
            past = _game(engine.start(self.game), players, rng)
            choices = [n for n, (state, _) in enumerate(past) if state.turn == SEAT and state.moves()[1:]]
            if not choices:
                continue
            state, usual = past[step := rng.choice(choices)]
            planted = rng.choice([move for move in state.moves() if move != usual])
            costs = self._subject.gains(past[:step], state, players, (usual, planted), rng)
            blunder = self._subject.blunder
            # A first look weeds out the harmless, and is then forgotten so as not to bias the second.
            if fmean(islice(costs, BATCH)) >= blunder / 2 and _mean(costs, blunder) >= blunder:
                past = [*past[:step], (state, planted), *_game(state.play(planted), players, rng)]
                mistakes = self._review(past, players, rng).mistakes
                self.found.append(step in [one.decision.step for one in mistakes])
                yield

    def play_carelessly(self) -> Iterator[None]:
        for number in count():
            rng, players = Random(f"careless {self.seed} {number}"), self._players(number)
            self._review(_game(engine.start(self.game), players, rng, CARELESSNESS), players, rng)
            yield

    def _players(self, number: int) -> tuple[Policy, ...]:
        tables = self._subject.tables
        return tuple(bots.policy(self.game, level) for level in tables[number % len(tables)])

    def _review(self, past: Past, players: tuple[Policy, ...], rng: Random) -> Review:
        own = [(step, state, move) for step, (state, move) in enumerate(past) if state.turn == SEAT]
        decisions = [Decision(step, state.view(SEAT), str(move)) for step, state, move in own]
        started = time.process_time()
        found = review(self._subject.judge, decisions, Random(rng.getrandbits(32)))
        self.seconds.append(time.process_time() - started)
        for (step, _, _), good, poor, _, _ in found.mistakes:
            gains = self._subject.gains(past[:step], past[step][0], players, (good, poor), rng)
            self.gains.append(_mean(gains, 0))
        return found


def _game(state: Any, players: tuple[Policy, ...], rng: Random, carelessness: float = 0) -> Past:
    past = []
    while state.result is None:
        if state.turn is None:
            state = state.deal(state.shuffle(rng))
            continue
        is_random = state.turn == SEAT and rng.random() < carelessness
        move = rng.choice(state.moves()) if is_random else players[state.turn](state.view(state.turn), rng)
        past.append((state, move))
        state = state.play(move)
    return past


def _mean(gains: Iterator[float], line: float) -> float:
    """Of as many as it takes to tell which side of the line it is on."""
    seen = list(islice(gains, BATCH))
    while len(seen) < MOST_PLAYOUTS and abs(fmean(seen) - line) <= SURE * stdev(seen) / sqrt(len(seen)):
        seen += islice(gains, BATCH)
    return fmean(seen)


def _share(hits: list[bool]) -> str:
    value, low, high = share_of(sum(hits), len(hits))
    return f"{value:.0%} ({low:.0%} to {high:.0%}), {sum(hits)} of {len(hits)}"


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.training.audit", description="Measure the review.")
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--blunders", type=_positive, default=100, metavar="N", help="to plant (100)")
    parser.add_argument("--careless", type=_positive, default=30, metavar="N", help="games (30)")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    args = parser.parse_args(argv)
    audit = Audit(args.game, args.seed)
    for games, wanted in ((audit.plant_blunders(), args.blunders), (audit.play_carelessly(), args.careless)):
        list(tqdm(islice(games, wanted), total=wanted, disable=None, leave=False))
    print(f"planted blunders found: {_share(audit.found)}")
    print(f"suggested moves that are better: {_share([gain > 0 for gain in audit.gains])}")
    print(f"their mean gain: {fmean(audit.gains or [0]):.2f}")
    print(f"CPU seconds for a review: median {median(audit.seconds):.1f}, most {max(audit.seconds):.1f}")


if __name__ == "__main__":
    main()
