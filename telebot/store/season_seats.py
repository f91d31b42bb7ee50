"""What a season must know of its games' seats that their results do not say."""

from sqlalchemy import case
from sqlmodel import Session, col, func, select

from telebot.store.game_log import Source
from telebot.store.models import StepRow
from telebot.store.rank_models import Finish, Result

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


def seats_without_result(
    session: Session, group_id: int, since: float, until: float
) -> list[tuple[int, int]]:
    """Each is a game that was played out, and a seat in it that some person had."""
    query = select(Result.game_id, Result.seat, Finish.lineup).join(
        Finish, col(Finish.game_id) == Result.game_id
    )
    span = Result.ended_at >= since, Result.ended_at < until
    rows = session.exec(query.where(Result.group_id == group_id, col(Finish.played_out), *span)).all()
    held = {(game, seat) for game, _, lineup in rows for seat, player in enumerate(lineup) if player}
    return sorted(held - {(game, seat) for game, seat, _ in rows})
