"""One deal in duplicate: the same cards, with the bot in each seat in turn."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from statistics import fmean
from time import process_time_ns
from traceback import extract_tb
from typing import NamedTuple

import engine
from bots import Policy
from bots.arena.contenders import ArenaError
from bots.arena.games import GAMES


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
