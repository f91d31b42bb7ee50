"""Reading the ranks. Each query walks an index for a few rows, so none slows as games and players grow."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam
from sqlmodel import Session, and_, col, desc, func, select, true
from sqlmodel.sql.expression import Select

from telebot.store.models import Group, Player
from telebot.store.rank_models import CareerRow, Rating, RatingCount, Result, Rivalry

_SAME_LIST = and_(RatingCount.scope == Rating.scope, RatingCount.kind == Rating.kind)
_HIGHER = and_(_SAME_LIST, RatingCount.points > Rating.points, RatingCount.players > 0)
_PLAYERS = select(func.coalesce(func.sum(RatingCount.players), 0))
_STANDINGS = Select[Rating, str | None, int, int, int | None](
    Rating,
    col(Group.title),
    _PLAYERS.where(_HIGHER).scalar_subquery(),
    _PLAYERS.where(_SAME_LIST).scalar_subquery(),
    select(func.min(RatingCount.points)).where(_HIGHER).scalar_subquery(),
).outerjoin(Group, col(Group.id) == Rating.scope)
_OF_PLAYERS = _STANDINGS.where(
    col(Rating.player_id).in_(bindparam("players", expanding=True)), Rating.kind == bindparam("kind")
)
_IN_SCOPES = _OF_PLAYERS.where(col(Rating.scope).in_(bindparam("scopes", expanding=True)))
_RATED = select(Result).where(Result.game_id == bindparam("game"), col(Result.scope).is_not(None))
_LISTED = select(Player.name, Rating).join(Player).where(Rating.listed == true())

# With its group's title, the players above it and in all, and the next rating up.
PlacedRating = tuple[Rating, str | None, int, int, int | None]
NamedRating = tuple[str, Rating]


def placed_ratings(
    session: Session, players: Collection[int], kind: str, scopes: Collection[int] = ()
) -> Sequence[PlacedRating]:
    """Without `scopes`, in all of them."""
    wanted = {"players": list(players), "kind": kind, "scopes": list(scopes)}
    return session.exec(_IN_SCOPES if scopes else _OF_PLAYERS, params=wanted).all()


def careers(session: Session, player: int) -> Sequence[CareerRow]:
    return session.exec(select(CareerRow).filter_by(player_id=player)).all()


def rivals(session: Session, player: int, kind: str, most: int | None) -> Sequence[tuple[str, int, int]]:
    """Name, games and times ahead, the most played first."""
    named = select(Player.name, Rivalry.games, Rivalry.ahead).where(Player.id == Rivalry.rival_id)
    query = named.where(Rivalry.player_id == player, Rivalry.kind == kind)
    return session.exec(query.order_by(desc(Rivalry.games), desc(Rivalry.rival_id)).limit(most)).all()


def recent_results(session: Session, player: int, most: int, skipped: int = 0) -> Sequence[Result]:
    query = select(Result).filter_by(player_id=player).order_by(desc(Result.ended_at), desc(Result.game_id))
    return session.exec(query.limit(most).offset(skipped)).all()


def rated_results(session: Session, game_id: int) -> Sequence[Result]:
    return session.exec(_RATED, params={"game": game_id}).all()


def best(session: Session, group_id: int, kind: str, most: int) -> Sequence[NamedRating]:
    query = _LISTED.where(Rating.scope == group_id, Rating.kind == kind)
    return session.exec(query.order_by(desc(Rating.points), desc(Rating.games)).limit(most)).all()


def best_of_month(session: Session, group_id: int, kind: str, month: int, most: int) -> Sequence[NamedRating]:
    query = _LISTED.where(Rating.scope == group_id, Rating.kind == kind, Rating.month == month)
    return session.exec(query.order_by(desc(Rating.month_gain), desc(Rating.month_games)).limit(most)).all()
