"""Reading the ranks. Each query walks an index for a few rows, so none slows as games and players grow."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, and_, col, desc, func, select, true
from sqlmodel.sql.expression import Select

from telebot.features.ranks.rating import PROVISIONAL_GAMES
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, CareerRow, Rating, RatingCount, Result, Rivalry
from telebot.store.models import Group, Player

MOST_LISTED = 10  # on a leaderboard, for each game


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
_FIRST_MOVE = (
    select(Result.game_id)
    .where(Result.player_id == bindparam("player"), Result.change != 0)
    .order_by(col(Result.ended_at), col(Result.game_id))
    .limit(1)
)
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


def best(session: Session, group_id: int, kinds: Iterable[str]) -> dict[str, Sequence[NamedRating]]:
    """A group's highest ratings, by game."""
    query = _LISTED.where(Rating.scope == group_id).order_by(desc(Rating.points), desc(Rating.games))
    return {kind: session.exec(query.where(Rating.kind == kind).limit(MOST_LISTED)).all() for kind in kinds}


class Standing(NamedTuple):
    """One rating, and where it puts the player."""

    group_title: str | None
    history: Sequence[int]  # oldest first; at least the start and one game
    games: int
    rated_at: float
    place: int  # from 1; equal ratings share one
    out_of: int
    to_next: int | None  # points that would gain a place
    limited_by: str | None = None  # in the last game

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def change(self) -> int:
        return self.history[-1] - self.history[-2]

    @property
    def alone(self) -> bool:
        """With nobody else on the list, a place means nothing."""
        return self.out_of == 1

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rival(NamedTuple):
    name: str
    games: int
    ahead: int


class Career(NamedTuple):
    """One player at one game."""

    kind: str
    totals: Counter[str]
    standings: Mapping[int, Standing]  # by scope
    rivals: Sequence[Rival]
    achievements: Mapping[str, float] = {}  # when each was first earned


def careers_of(
    session: Session, player: int, kinds: Iterable[str], most_rivals: int | None = 3
) -> list[Career]:
    """Only for the games that they have played."""
    rows = {career.kind: career for career in careers(session, player)}
    return [
        Career(
            kind,
            Counter(rows[kind].totals),
            {row[0].scope: _standing(row) for row in placed_ratings(session, [player], kind)},
            [Rival(*row) for row in rivals(session, player, kind, most_rivals)],
            rows[kind].achievements or {},
        )
        for kind in kinds
        if kind in rows
    ]


class Rated(NamedTuple):
    """One player whom a game rated."""

    result: Result
    scope: int  # of the rating that follows them everywhere: overall, or against bots
    standing: Standing
    first_moved_in: int | None  # the game that first moved any rating of theirs

    @property
    def is_first(self) -> bool:
        return self.first_moved_in == self.result.game_id


def rated_in(session: Session, game_id: int) -> dict[int, Rated]:
    """By player. Someone erased this instant is left out."""
    results = {one.player_id: one for one in session.exec(_RATED, params={"game": game_id})}
    if not results:
        return {}
    kind, found = next(iter(results.values())).kind, {}
    for row in placed_ratings(session, results, kind, (OVERALL, AGAINST_BOTS)):
        player, scope = row[0].player_id, row[0].scope
        if scope == results[player].scope:
            first = session.exec(_FIRST_MOVE, params={"player": player}).first()
            found[player] = Rated(results[player], scope, _standing(row), first)
    return found


def _standing(row: PlacedRating) -> Standing:
    """A player who hides is told the place they would have."""
    rating, title, above, listed, next_points = row
    to_next = None if next_points is None else next_points - rating.points
    out_of = listed + (not rating.listed)
    return Standing(
        title, rating.history, rating.games, rating.rated_at, above + 1, out_of, to_next, rating.limited_by
    )
