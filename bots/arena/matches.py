"""Whole matches, spread over processes. The figures do not depend on how many."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from tqdm import tqdm

from bots.arena.contenders import LEARNER, find
from bots.arena.duplicate import Match, Outcome, play_deal
from bots.arena.games import GAMES
from bots.arena.intervals import Estimate, mean_of, share_of

TRAINING_GAMES = 100_000


class Result(NamedTuple):
    match: Match
    games: int
    score: Estimate
    par: float  # what a bot scores against itself
    median_ms: float
    slowest_ms: float
    bluffs: Estimate | None = None


def play_match(match: Match, jobs: int = 1, training_games: int = TRAINING_GAMES) -> Result:
    game = GAMES[match.game]
    if match.bot == LEARNER and game.train_learner:
        opponent = find(match.game, match.opponent)
        with tqdm(desc=f"training for {training_games:,} games", bar_format="{desc}", leave=False):
            learner = game.train_learner(opponent, training_games, Random(f"training {match.seed}"))
        outcomes = (play_deal(match, learner, opponent, number) for number in range(match.deals))
        return _summary(match, outcomes)
    return _summary(match, _outcomes(match, jobs))


def with_bluffs(result: Result) -> Result:
    match = result.match
    count_bluffs = GAMES[match.game].count_bluffs
    if count_bluffs is None:
        return result
    bot, opponent = find(match.game, match.bot), find(match.game, match.opponent)
    bluffs, requests = count_bluffs(bot, opponent, result.games, Random(f"bluffs {match.seed}"))
    return result._replace(bluffs=share_of(bluffs, requests))


def _outcomes(match: Match, jobs: int) -> Iterator[Outcome]:
    numbers = range(match.deals)
    if jobs == 1:
        yield from (_play_by_name(match, number) for number in numbers)
        return
    pool = ProcessPoolExecutor(min(jobs, match.deals))
    try:
        chunk = max(1, min(10, match.deals // (20 * jobs)))
        yield from pool.map(partial(_play_by_name, match), numbers, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_by_name(match: Match, number: int) -> Outcome:
    """Names cross to the workers, so a user's bot need not be picklable."""
    return play_deal(match, find(match.game, match.bot), find(match.game, match.opponent), number)


def _summary(match: Match, outcomes: Iterator[Outcome]) -> Result:
    scores: list[float] = []
    microseconds: Counter[int] = Counter()
    title = f"{match.game}: {match.bot} against {match.opponent}"
    for outcome in tqdm(outcomes, desc=title, total=match.deals, unit="deal", leave=False):
        scores.append(outcome.score)
        microseconds.update(outcome.microseconds)
    game = GAMES[match.game]
    possible = [float(game.score(place)) for place in range(game.seats(match.options))]
    times = list(microseconds.elements()) or [0]
    return Result(
        match,
        games=match.deals * len(possible),
        # The games of one deal share their cards, so the deal is the independent sample.
        score=mean_of(scores, min(possible), max(possible)),
        par=sum(possible) / len(possible),
        median_ms=median(times) / 1000,
        slowest_ms=max(times) / 1000,
    )
