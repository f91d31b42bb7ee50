"""Duplicate matches: each deal is played on the same cards with the bot in each seat in turn.

The deals are spread over processes, and the figures do not depend on how many.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, median
from time import process_time_ns
from traceback import extract_tb
from typing import NamedTuple

from tqdm import tqdm

import engine
from bots import Policy
from bots.arena.contenders import GAMES, LEARNER, ArenaError, find
from bots.arena.intervals import Estimate, mean_of, share_of

TRAINING_GAMES = 100_000


class Match(NamedTuple):
    """One `bot` against a table of `opponent`s."""

    game: str
    bot: str
    opponent: str
    deals: int
    seed: int
    options: Mapping[str, object]


class Outcome(NamedTuple):
    score: float  # the bot's mean over the seats
    microseconds: Counter[int]  # how many of its decisions took each time


def play_deal(match: Match, bot: Policy, opponent: Policy, number: int) -> Outcome:
    game = GAMES[match.game]
    microseconds: Counter[int] = Counter()

    def timed(view: engine.View, rng: Random) -> object:
        started = process_time_ns()
        move = bot(view, rng)
        if len(view.moves) > 1:  # Forced moves would flatter the median.
            microseconds[(process_time_ns() - started) // 1000] += 1
        return move

    seats = range(game.seats(match.options))
    places = (
        _play_game(match, [timed if other == seat else opponent for other in seats], seat, number)
        for seat in seats
    )
    return Outcome(fmean(map(game.score, places)), microseconds)


def _play_game(match: Match, players: list[Policy], bot_seat: int, number: int) -> int:
    """The bot's place. Cards have a generator of their own, so no bot's choices can change them."""
    cards = Random(f"cards {match.seed} {number}")
    rngs = [Random(f"seat {seat} {match.seed} {number} {bot_seat}") for seat in range(len(players))]
    state = engine.start(match.game, **match.options)
    while state.result is None:
        seat = state.turn
        if seat is None:
            state = state.deal(state.shuffle(Random(cards.getrandbits(64))))
            continue
        name = match.bot if seat == bot_seat else match.opponent
        try:
            move = players[seat](state.view(seat), rngs[seat])
        except Exception as error:
            raise ArenaError(f"{name} failed in deal {number}: {_describe(error)}") from error
        try:
            state = state.play(move)
        except engine.IllegalMove as error:
            raise ArenaError(f"{name} played {move} in deal {number}, which is illegal: {error}") from error
    return state.result.index(bot_seat)


def _describe(error: Exception) -> str:
    where = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({where.filename}, line {where.lineno})"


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
