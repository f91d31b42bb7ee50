"""Finds the results that were mostly a stand-in's work. The games' logs say so."""

from sqlalchemy import case
from sqlmodel import Session, col, func, select

from telebot.store.game_log import Source
from telebot.store.models import StepRow
from telebot.store.rank_models import Result

_MADE_FOR_THEM = case(
    (col(StepRow.source).in_([Source.BOT.value, Source.TIMEOUT.value]), 1),
    (col(StepRow.source) == Source.PLAYER.value, -1),
    else_=0,
)


def mostly_away(session: Session, group_id: int, since: float, until: float) -> set[tuple[int, int]]:
    """Each is a game and a player. It is the rule of `Entrant.mostly_stand_in`."""
    balance = select(func.sum(_MADE_FOR_THEM)).where(
        StepRow.game_id == Result.game_id,
        col(StepRow.number).between(col(Result.first_step), col(Result.last_step)),
        StepRow.seat == Result.seat,
    )
    query = select(Result.game_id, Result.player_id).where(
        Result.group_id == group_id,
        Result.ended_at >= since,
        Result.ended_at < until,
        balance.scalar_subquery() > 0,
    )
    return {(game, player) for game, player in session.exec(query)}
