"""Reading and writing careers for the games that ended before achievements were kept."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, bindparam
from sqlmodel import Session, col, desc, select

from telebot.store.rank_models import CareerRow, Result
from telebot.store.ranks import lock_players

_BEHIND = select(CareerRow.player_id).where(
    col(CareerRow.player_id).in_(bindparam("ids", expanding=True)), CareerRow.unjudged_before > 0
)


def with_unjudged_games(connection: Connection, players: Collection[int]) -> set[int]:
    return set(connection.scalars(_BEHIND, {"ids": list(players)}))


def next_unjudged(session: Session, player: int, most: int) -> tuple[str, Sequence[Result]] | None:
    """A kind of game and its latest such results, or None once all is judged.

    Results that ended at one instant come together, since a career marks its progress by the time.
    """
    careers = select(CareerRow).filter_by(player_id=player).where(CareerRow.unjudged_before > 0)
    if (career := session.exec(careers).first()) is None:
        return None
    left = select(Result).filter_by(player_id=player, kind=career.kind)
    left = left.where(Result.ended_at < career.unjudged_before).order_by(desc(Result.ended_at))
    results = session.exec(left.limit(most + 1)).all()
    if len(results) > most and results[most].ended_at == results[most - 1].ended_at:
        return career.kind, session.exec(left.where(Result.ended_at >= results[most].ended_at)).all()
    return career.kind, results[:most]


def add_past(session: Session, player: int, kind: str, earned: Mapping[str, float], back_to: float) -> None:
    """Each achievement keeps its earliest time. Nothing is written for someone erased meanwhile."""
    lock_players(session, [player])
    if career := session.get(CareerRow, (player, kind)):
        kept = career.achievements or {}
        career.achievements = kept | {name: min(at, kept.get(name, at)) for name, at in earned.items()}
        career.unjudged_before = back_to
