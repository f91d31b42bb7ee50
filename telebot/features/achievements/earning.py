"""Works out which achievements a player earned, in a game that has just ended or in their past ones."""

import asyncio
import json
import logging
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import inf
from typing import Any

from sqlalchemy import Connection
from sqlmodel import Session, col, select, update

from telebot.features.ranks.rows import CareerRow, Result
from telebot.games.card_game import CardGame, CardGames
from telebot.games.records import Achievement, Performance, PublicAchievement, Turn, Verdict
from telebot.store.database import Database
from telebot.store.game_log import Source, Step, replay
from telebot.store.stored_games import StoredGame, stored_games
from telebot.tables.outcome import Outcome
from telebot.tables.public import Award

log = logging.getLogger(__name__)

_GAMES_A_STEP = 25
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)

# The table cannot tell a forced or a queued pass from a tapped one, so an achievement must not either.
_OWN_SOURCES = (Source.PLAYER, Source.AUTOMATIC, Source.QUEUED)


def earned(
    achievements: Collection[Achievement], log: Sequence[Step], states: Sequence[Any], seat: int, steps: range
) -> list[Achievement]:
    """`states` are those after each step, and `steps` those after which the seat was the player's."""
    if not achievements or states[-1].result is None:
        return []
    turns = [
        Turn(
            n,
            step.text,
            step.source in _OWN_SOURCES and n in steps[1:],
            states[n - 1].public,
            states[n].public,
        )
        for n, step in enumerate(log)
        if step.seat == seat
    ]
    game = Performance(seat, steps.start == 0, turns, states[-1].public)

    def view_before(turn: Turn) -> Any:
        return states[turn.step - 1].view(seat)

    return [
        one
        for one in achievements
        if (one.test(game) if isinstance(one, PublicAchievement) else one.test(game, view_before))
    ]


def award(games: CardGames, career: CareerRow, outcome: Outcome, verdict: Verdict) -> list[Award]:
    """Adds to the career what this game earned, and returns that."""
    if outcome.hinted or verdict.entrant.gave_up or not verdict.placed:
        return []
    kept = career.achievements or {}
    left = [one for one in games[outcome.kind].achievements if one.name not in kept]
    new = earned(left, outcome.log, outcome.states, verdict.entrant.seat, verdict.steps)
    career.achievements = kept | {one.name: outcome.ended_at for one in new}
    return [Award(verdict.player, one.name, isinstance(one, PublicAchievement)) for one in new]


async def judge_past_games(database: Database, games: CardGames) -> None:
    """Goes through the games from before achievements were kept, and announces nothing.

    Each career is stored as it is done, so an upgrade that is cut short goes on where it stopped.
    """
    careers = await database.run(_unjudged_careers, list(games))
    if careers:
        log.info("judging_past_games careers=%d", len(careers))
    for career in careers:
        results, times = await database.run(_unjudged_results, career), dict(career.achievements or {})
        for first in range(0, len(results), _GAMES_A_STEP):
            some = results[first : first + _GAMES_A_STEP]
            stored = await database.run(stored_games, [one.game_id for one in some])
            for result in some:
                for name in _earned_in(games[career.kind], stored.get(result.game_id), result):
                    times[name] = min(result.ended_at, times.get(name, inf))
            await asyncio.sleep(0)
        await database.note(partial(_store, career, times))


def _unjudged_careers(session: Session, kinds: Collection[str]) -> Sequence[CareerRow]:
    return session.exec(
        select(CareerRow).where(CareerRow.unjudged_before > 0, col(CareerRow.kind).in_(kinds))
    ).all()


def _unjudged_results(session: Session, career: CareerRow) -> Sequence[Result]:
    own = select(Result).filter_by(player_id=career.player_id, kind=career.kind, gave_up=False)
    return session.exec(
        own.where(col(Result.place).is_not(None), Result.ended_at < career.unjudged_before)
    ).all()


def _store(career: CareerRow, times: Mapping[str, float], connection: Connection) -> None:
    own = update(CareerRow).filter_by(player_id=career.player_id, kind=career.kind)
    connection.execute(own.values(achievements=times, unjudged_before=0))


def _earned_in(game: CardGame, stored: StoredGame | None, result: Result) -> Sequence[str]:
    if stored is None:  # Its player's erasure was cut short.
        return ()
    try:
        undealt = game.rules.ENGINES[stored.row.rules_version](**json.loads(stored.row.options))
        states, steps = tuple(replay(undealt, stored.log)), range(result.first_step, result.last_step + 1)
        return [one.name for one in earned(game.achievements, stored.log, states, result.seat, steps)]
    except _DAMAGE:
        log.warning("past_game_damaged game=%d", result.game_id)
        return ()
