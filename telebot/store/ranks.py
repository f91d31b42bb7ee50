"""Writing the ranks.

A player's rows change only under the lock on their `player` row. Every writer locks its players first and
the counts of ratings last, each in key order, so on PostgreSQL no update is lost and no two writers deadlock.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import BindParameter, ColumnCollection, Connection, Executable, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, SQLModel, case, col, func, insert, select

from telebot.store.models import Ban, Player
from telebot.store.rank_models import AGAINST_BOTS, CareerRow, Finish, Rating, RatingCount, Result, Rivalry
from telebot.store.writes import Values, for_each, upsert

# A game's end reads and writes rows as dictionaries: building the models would cost more than all its SQL.
Record = dict[str, Any]

MOST_BEATEN = 20  # Counting stops there, so that a long career costs no more.

_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_LOCK_PLAYERS = (
    select(Player)
    .where(col(Player.id).in_(_IDS), col(Player.telegram_id).is_not(None))
    .order_by(col(Player.id))
    .with_for_update(key_share=True)  # It does not wait for transactions that merely refer to the player.
)
_LOCK_HIDING = _LOCK_PLAYERS.with_only_columns(col(Player.id), col(Player.hidden))
_BANNED = select(Ban.player_id).where(col(Ban.player_id).in_(_IDS))
_FINISHED = select(Finish.game_id).filter_by(game_id=bindparam("game"))


def lock_players(session: Session, ids: Collection[int]) -> Sequence[Player]:
    """The erased are left out."""
    return session.exec(_LOCK_PLAYERS, params={"ids": list(ids)}).all()


def lock_for_game(connection: Connection, ids: Collection[int]) -> dict[int, bool]:
    """The same, giving only whether each player hides."""
    return dict(connection.execute(_LOCK_HIDING, {"ids": list(ids)}).all())


def is_recorded(connection: Connection, game_id: int) -> bool:
    return connection.execute(_FINISHED, {"game": game_id}).first() is not None


def banned_among(session: Session | Connection, players: Collection[int]) -> set[int | None]:
    return set(session.scalars(_BANNED, {"ids": list(players)}))


def relist(session: Session, player_id: int, listed: bool) -> None:
    """Puts a player on the leaderboards and among the places, or takes them off."""
    ratings = session.exec(select(Rating).filter_by(player_id=player_id, listed=not listed)).all()
    for rating in ratings:
        rating.listed = listed
    add_to_counts(session, {(one.scope, one.kind, one.points): 1 if listed else -1 for one in ratings})


def records(
    connection: Connection, model: type[CareerRow | Rivalry], kind: str, **among: Collection[int]
) -> list[Record]:
    """One game's careers or rivalries, with each named column among the values given."""
    if not all(among.values()):
        return []
    wanted = {column: list(values) for column, values in among.items()}
    rows = connection.execute(_records_query(model, *among), {"kind": kind, **wanted})
    return [row._asdict() for row in rows.all()]


@cache
def _records_query(model: type[CareerRow | Rivalry], *columns: str) -> Executable:
    wanted = [getattr(model, column).in_(bindparam(column, expanding=True)) for column in columns]
    return select(model).where(model.kind == bindparam("kind"), *wanted)


def ratings(
    connection: Connection, kind: str, players: Collection[int], scopes: Collection[int], settled_at: int
) -> list[Record]:
    """Each with `beaten`: how many people its player has beaten who have `settled_at` games in its scope."""
    if not (players and scopes):
        return []
    wanted = {"kind": kind, "ids": list(players), "scopes": list(scopes), "settled_at": settled_at}
    return [row._asdict() for row in connection.execute(_ratings_query(), wanted).all()]


@cache
def _ratings_query() -> Executable:
    theirs = aliased(Rating)  # The erased have none, so one account cannot pass for many.
    beaten = (
        select(Rivalry.rival_id)
        .where(Rivalry.player_id == Rating.player_id, Rivalry.kind == Rating.kind, Rivalry.ahead > 0)
        .where(theirs.player_id == Rivalry.rival_id, theirs.kind == Rating.kind, theirs.scope == Rating.scope)
        .where(theirs.games >= bindparam("settled_at"))
        .limit(MOST_BEATEN)
        .correlate(Rating)
    )
    counted = select(func.count()).select_from(beaten.subquery()).scalar_subquery()
    return select(Rating, case((col(Rating.scope) == AGAINST_BOTS, 0), else_=counted).label("beaten")).where(
        Rating.kind == bindparam("kind"),
        col(Rating.player_id).in_(_IDS),
        col(Rating.scope).in_(bindparam("scopes", expanding=True)),
    )


def save(connection: Connection, model: type[SQLModel], rows: Iterable[Values]) -> None:
    """Whole rows. A career, a rating or a rivalry replaces the one that is there."""
    if model in (Finish, Result):
        for_each(connection, insert(model), rows)
    else:
        upsert(connection, model, rows)


def add_to_counts(session: Session, gained: Mapping[tuple[int, str, int], int]) -> None:
    session.flush()
    count(session.connection(), gained)


def count(connection: Connection, gained: Mapping[tuple[int, str, int], int]) -> None:
    """`gained` is players, by scope, kind and points. All writers share these rows, so the database adds."""
    rows = [
        {"scope": scope, "kind": kind, "points": points, "players": players}
        for (scope, kind, points), players in sorted(gained.items())
        if players
    ]
    upsert(connection, RatingCount, rows, _added)


def _added(new: ColumnCollection[str, Any]) -> Values:
    return {"players": RatingCount.players + new.players}
