"""Reads a group's results month by month, and stores how far its months have been judged."""

from collections.abc import Collection
from typing import NamedTuple

from sqlmodel import Field, Session, SQLModel, case, col, func, select
from sqlmodel.sql.expression import Select

from telebot.features.ranks.rows import OVERALL, Finish, Result
from telebot.store.game_log import Source
from telebot.store.models import StepRow


class SeasonRow(SQLModel, table=True):
    __tablename__ = "season"

    group_id: int = Field(foreign_key="chat.id", primary_key=True)
    closed_month: int  # the last one judged, with a champion or without


class Part(NamedTuple):
    """One player's, in a game that was rated among people."""

    game_id: int
    kind: str
    ended_at: float
    player: int
    place: int
    gave_up: bool
    last_step: int
    played_out: bool


_PARTS = (
    Select[int, str, float, int, int, bool, int, bool](
        *map(col, (Result.game_id, Result.kind, Result.ended_at, Result.player_id, Result.place)),
        *map(col, (Result.gave_up, Result.last_step, Finish.played_out)),
    )
    .join(Finish, col(Finish.game_id) == Result.game_id)
    .where(col(Result.scope) == OVERALL, col(Result.place).is_not(None))
    .order_by(col(Result.game_id))
)


_MADE_FOR_THEM = case(
    (col(StepRow.source).in_([Source.BOT.value, Source.TIMEOUT.value]), 1),
    (col(StepRow.source) == Source.PLAYER.value, -1),
    else_=0,
)


def games_ending(session: Session, group_id: int, since: float, until: float) -> list[int]:
    """In the order that they ended."""
    span = col(Result.ended_at) >= since, col(Result.ended_at) < until
    query = select(Result.game_id).where(Result.group_id == group_id, *span)
    return list(dict.fromkeys(session.exec(query.order_by(col(Result.ended_at), col(Result.game_id)))))


def parts(session: Session, games: Collection[int]) -> list[Part]:
    """Those of one game come together."""
    return [Part(*row) for row in session.exec(_PARTS.where(col(Result.game_id).in_(games)))]


def first_ending(session: Session, group_id: int, since: float) -> float | None:
    query = select(func.min(Result.ended_at)).where(Result.group_id == group_id, Result.ended_at >= since)
    return session.exec(query).one()


def last_closed(session: Session, group_id: int) -> int | None:
    return session.exec(select(SeasonRow.closed_month).filter_by(group_id=group_id)).first()


def close(session: Session, group_id: int, month: int) -> None:
    session.merge(SeasonRow(group_id=group_id, closed_month=month))


def mostly_away(session: Session, games: Collection[int]) -> set[tuple[int, int]]:
    """Each is a game and a player. It is the rule of `Entrant.mostly_stand_in`."""
    balance = select(func.sum(_MADE_FOR_THEM)).where(
        StepRow.game_id == Result.game_id,
        col(StepRow.number).between(col(Result.first_step), col(Result.last_step)),
        StepRow.seat == Result.seat,
    )
    query = select(Result.game_id, Result.player_id).where(
        col(Result.game_id).in_(games), balance.scalar_subquery() > 0
    )
    return {(game, player) for game, player in session.exec(query)}


def seats_without_result(session: Session, games: Collection[int]) -> list[tuple[int, int]]:
    """Each is a game that was played out, and a seat in it that some person had."""
    query = select(Result.game_id, Result.seat, Finish.lineup).join(
        Finish, col(Finish.game_id) == Result.game_id
    )
    rows = session.exec(query.where(col(Result.game_id).in_(games), col(Finish.played_out))).all()
    held = {(game, seat) for game, _, lineup in rows for seat, player in enumerate(lineup) if player}
    return sorted(held - {(game, seat) for game, seat, _ in rows})
