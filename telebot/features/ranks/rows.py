"""The rows of the ranks, and their writing: each game's results, and running totals so that no read adds up.

A player's rows change only under the lock on their `player` row. Every writer locks its players first and
the counts of ratings last, each in key order, so on PostgreSQL no update is lost and no two writers deadlock.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import JSON, ColumnCollection, ColumnElement, Double, Index, false, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Field, Session, SQLModel, case, col, delete, func, select

from telebot.features.bans.rows import banned_among
from telebot.store.database import Database, Values, upsert
from telebot.store.models import Player
from telebot.store.players import lock_players

MOST_BEATEN = 20  # Counting stops there, so that a long career costs no more.
RECORDS_A_STEP = 200

# A rating's scope is a group's id or one of these.
OVERALL, AGAINST_BOTS = 0, -1


class Finish(SQLModel, table=True):
    """A game that has been recorded. Its key is why none is recorded twice."""

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    lineup: list[int | None] = Field(sa_type=JSON)  # players by seat; None for a bot
    played_out: bool = Field(default=False, sa_column_kwargs={"server_default": false()})  # not cut short


class Result(SQLModel, table=True):
    """One player's part in one game."""

    __table_args__ = (
        Index("ix_result_player", "player_id", "ended_at", "game_id"),
        Index("ix_result_group", "group_id", "ended_at"),
    )

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str
    group_id: int | None = Field(foreign_key="chat.id")
    ended_at: float = Field(sa_type=Double)
    seat: int
    seats: int
    place: int | None  # from 0; None if others cut the game short
    gave_up: bool
    scope: int | None  # OVERALL or AGAINST_BOTS; None if unrated
    change: int
    first_step: int  # the part of the log in which the seat's cards were surely this player's
    last_step: int


class CareerRow(SQLModel, table=True):
    __tablename__ = "career"

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    totals: dict[str, int] = Field(sa_type=JSON)
    achievements: dict[str, float] | None = Field(default=None, sa_type=JSON)  # when each was first earned
    # Games that ended before this are judged for them at the next start: all, after an upgrade.
    unjudged_before: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "1e18"})


class Rating(SQLModel, table=True):
    __table_args__ = (
        Index("ix_rating_points", "scope", "kind", "listed", "points", "games"),
        Index("ix_rating_month", "scope", "kind", "listed", "month", "month_gain", "month_games"),
    )

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    scope: int = Field(primary_key=True)
    mu: float = Field(default=0, sa_type=Double)
    sigma: float = Field(default=0, sa_type=Double)
    points: int  # as shown
    games: int = 0
    history: list[int] = Field(sa_type=JSON)  # the latest points, oldest first
    rated_at: float = Field(default=0, sa_type=Double)
    listed: bool = False  # False while the player hides, is banned, or is gone from the scope's group
    # Only older releases wrote these three, for a list of each month's gains.
    month: int = 0  # as 202703
    month_gain: int = 0
    month_games: int = 0
    # Its day is 24 hours from a game, and begins with the points that it had before that game.
    day_began_at: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "0"})
    day_began_with: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    withheld: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "0"})
    limited_by: str | None = None  # a `Limit`, in the last game


class RatingCount(SQLModel, table=True):
    """How many listed players have each rating. A place is a sum over these few rows."""

    __tablename__ = "crowd"
    __table_args__ = ({"sqlite_with_rowid": False},)

    scope: int = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    points: int = Field(primary_key=True)
    players: int


class Rivalry(SQLModel, table=True):
    __table_args__ = (Index("ix_rivalry_games", "player_id", "kind", "games", "rival_id"),)

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    rival_id: int = Field(foreign_key="player.id", primary_key=True)
    games: int = 0
    ahead: int = 0


def careers_in(session: Session, kind: str, players: Collection[int]) -> Sequence[CareerRow]:
    return session.exec(
        select(CareerRow).filter_by(kind=kind).where(col(CareerRow.player_id).in_(players))
    ).all()


def rivalries_in(
    session: Session, kind: str, players: Collection[int], rivals: Collection[int]
) -> Sequence[Rivalry]:
    among = col(Rivalry.player_id).in_(players), col(Rivalry.rival_id).in_(rivals)
    return session.exec(select(Rivalry).filter_by(kind=kind).where(*among)).all() if rivals else ()


def ratings_in(
    session: Session, kind: str, players: Collection[int], scopes: Collection[int], settled_at: int
) -> Sequence[tuple[Rating, int]]:
    """Each comes with how many people its player has beaten who have `settled_at` games in its scope."""
    if not (players and scopes):
        return ()
    among = Rating.kind == kind, col(Rating.player_id).in_(players), col(Rating.scope).in_(scopes)
    return session.exec(select(Rating, _beaten(settled_at)).where(*among)).all()


@cache
def _beaten(settled_at: int) -> ColumnElement[int]:
    theirs = aliased(Rating)  # The erased have none, so one account cannot pass for many.
    beaten = (
        select(Rivalry.rival_id)
        .where(Rivalry.player_id == Rating.player_id, Rivalry.kind == Rating.kind, Rivalry.ahead > 0)
        .where(theirs.player_id == Rivalry.rival_id, theirs.kind == Rating.kind, theirs.scope == Rating.scope)
        .where(theirs.games >= settled_at)
        .limit(MOST_BEATEN)
        .correlate(Rating)
    )
    counted = select(func.count()).select_from(beaten.subquery()).scalar_subquery()
    return case((col(Rating.scope) == AGAINST_BOTS, 0), else_=counted)


def set_hidden(session: Session, player_id: int, hidden: bool) -> Player:
    for player in lock_players(session, [player_id]):
        player.hidden = hidden
        _keep_listing_true(session, player)
    return session.get_one(Player, player_id)


def set_gone(session: Session, player_id: int, group_id: int, is_gone: bool) -> Player:
    """Takes them off one group's leaderboards, or puts them back. Their figures stay as they are."""
    for player in lock_players(session, [player_id]):
        others = tuple(one for one in player.settings.gone_from if one != group_id)
        gone_from = (*others, group_id) if is_gone else others
        player.settings = player.settings.model_copy(update={"gone_from": gone_from})
        _keep_listing_true(session, player)
    return session.get_one(Player, player_id)


def _keep_listing_true(session: Session, player: Player) -> None:
    relist(session, player.id, not (player.hidden or banned_among(session, [player.id])))


def relist(session: Session, player_id: int, listed: bool) -> None:
    """Puts a player on the leaderboards and among the places, or takes them off."""
    gone_from, gained = session.get_one(Player, player_id).settings.gone_from, {}
    for rating in session.exec(select(Rating).filter_by(player_id=player_id)).all():
        was, rating.listed = rating.listed, listed and rating.scope not in gone_from
        gained[rating.scope, rating.kind, rating.points] = rating.listed - was
    add_to_counts(session, gained)


def add_to_counts(session: Session, gained: Mapping[tuple[int, str, int], int]) -> None:
    """`gained` is players, by scope, kind and points. All writers share these rows, so the database adds."""
    rows = [
        {"scope": scope, "kind": kind, "points": points, "players": players}
        for (scope, kind, points), players in sorted(gained.items())
        if players
    ]
    session.flush()
    upsert(session.connection(), RatingCount, rows, _added)


def _added(new: ColumnCollection[str, Any]) -> Values:
    return {"players": RatingCount.players + new.players}


async def delete_history(database: Database, player_id: int) -> None:
    """Deletes what grows with every game, in short transactions."""
    for model, key in ((Result, [Result.game_id]), (Rivalry, [Rivalry.kind, Rivalry.rival_id])):
        while await database.run(_delete_records, model, key, player_id):
            pass


def _delete_records(session: Session, model: type[Result | Rivalry], key: list[Any], player_id: int) -> bool:
    """Says whether there may be more."""
    some = select(*key).filter_by(player_id=player_id).limit(RECORDS_A_STEP)
    gone = session.exec(delete(model).filter_by(player_id=player_id).where(tuple_(*key).in_(some)))
    return gone.rowcount == RECORDS_A_STEP


def erase(session: Session, player_id: int) -> None:
    set_hidden(session, player_id, True)
    for record in (Result, CareerRow, Rivalry, Rating):
        session.exec(delete(record).filter_by(player_id=player_id))
