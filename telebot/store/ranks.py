"""Writing the ranks.

A player's rows change only under the lock on their `player` row. Every writer locks its players first and
the counts of ratings last, each in key order, so on PostgreSQL no update is lost and no two writers deadlock.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, col, select

from telebot.store.models import Ban, Player
from telebot.store.rank_models import CareerRow, Rating, RatingCount, Rivalry

_Record = TypeVar("_Record", CareerRow, Rating, Rivalry)


def lock_players(session: Session, ids: Collection[int]) -> Sequence[Player]:
    """The erased are left out."""
    query = select(Player).where(col(Player.id).in_(ids), col(Player.telegram_id).is_not(None))
    # FOR NO KEY UPDATE: it does not wait for transactions that merely refer to the player.
    return session.exec(query.order_by(col(Player.id)).with_for_update(key_share=True)).all()


def banned_among(session: Session, players: Collection[int]) -> set[int | None]:
    return set(session.exec(select(Ban.player_id).where(col(Ban.player_id).in_(players))))


def relist(session: Session, player_id: int, listed: bool) -> None:
    """Puts a player on the leaderboards and among the places, or takes them off."""
    ratings = session.exec(select(Rating).filter_by(player_id=player_id, listed=not listed)).all()
    for rating in ratings:
        rating.listed = listed
    add_to_counts(session, {(one.scope, one.kind, one.points): 1 if listed else -1 for one in ratings})


def records(session: Session, model: type[_Record], kind: str, **among: Collection[int]) -> Sequence[_Record]:
    """One game's careers, ratings or rivalries, with each named column among the values given."""
    wanted = [getattr(model, column).in_(values) for column, values in among.items()]
    return session.exec(select(model).where(model.kind == kind, *wanted)).all()


def add_to_counts(session: Session, gained: Mapping[tuple[int, str, int], int]) -> None:
    """`gained` is players, by scope, kind and points. All writers share these rows, so the database adds."""
    rows = [
        {"scope": scope, "kind": kind, "points": points, "players": players}
        for (scope, kind, points), players in sorted(gained.items())
        if players
    ]
    new = (sqlite if session.get_bind().dialect.name == "sqlite" else postgresql).insert(RatingCount)
    total = {"players": RatingCount.players + new.excluded.players}
    session.flush()
    if rows:
        upsert = new.on_conflict_do_update(index_elements=["scope", "kind", "points"], set_=total)
        session.connection().execute(upsert, rows)
