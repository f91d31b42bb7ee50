"""Reading the ranks. Each query walks an index for a few rows, so none slows as games and players grow."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Integer, RowMapping, String, bindparam, func, select, true

from telebot.store.people import GROUPS, PLAYERS
from telebot.store.ranks import CAREERS, CROWD, FINISHES, RATINGS, RESULTS, RIVALRIES

_PLAYER, _MOST = bindparam("player", type_=Integer), bindparam("most", type_=Integer)
_KIND = bindparam("kind", type_=String)

_SAME_LIST = (CROWD.c.scope == RATINGS.c.scope) & (CROWD.c.kind == RATINGS.c.kind)
_HIGHER = _SAME_LIST & (CROWD.c.points > RATINGS.c.points) & (CROWD.c.players > 0)
_HEADS = func.coalesce(func.sum(CROWD.c.players), 0)
_STANDINGS = (
    select(
        RATINGS,
        GROUPS.c.title,
        select(_HEADS).where(_HIGHER).scalar_subquery().label("above"),
        select(_HEADS).where(_SAME_LIST).scalar_subquery().label("crowd"),
        select(func.min(CROWD.c.points)).where(_HIGHER).scalar_subquery().label("next_points"),
    )
    .outerjoin(GROUPS, GROUPS.c.id == RATINGS.c.scope)
    .where(RATINGS.c.player_id.in_(bindparam("players", expanding=True)))
)
_SOME_STANDINGS = _STANDINGS.where(
    RATINGS.c.kind == _KIND, RATINGS.c.scope.in_(bindparam("scopes", expanding=True))
)
_RIVALS = (
    select(PLAYERS.c.name, RIVALRIES.c.games, RIVALRIES.c.ahead)
    .join(PLAYERS, PLAYERS.c.id == RIVALRIES.c.rival_id)
    .where(RIVALRIES.c.player_id == _PLAYER, RIVALRIES.c.kind == _KIND)
    .order_by(RIVALRIES.c.games.desc(), RIVALRIES.c.rival_id.desc())
)
_RECENT = (
    select(RESULTS)
    .where(RESULTS.c.player_id == _PLAYER)
    .order_by(RESULTS.c.ended_at.desc(), RESULTS.c.game_id.desc())
    .limit(_MOST)
    .offset(bindparam("skipped"))
)
_LISTED = (
    select(PLAYERS.c.name, RATINGS)
    .join(PLAYERS)
    .where(RATINGS.c.scope == bindparam("group"), RATINGS.c.kind == _KIND, RATINGS.c.listed == true())
    .limit(_MOST)
)
_BEST = _LISTED.order_by(RATINGS.c.points.desc(), RATINGS.c.games.desc())
_BEST_OF_MONTH = _LISTED.where(RATINGS.c.month == bindparam("month")).order_by(
    RATINGS.c.month_gain.desc(), RATINGS.c.month_games.desc()
)


def standings(connection: Connection, player: int) -> Sequence[RowMapping]:
    """The player's ratings, each with the crowd around it."""
    return connection.execute(_STANDINGS, {"players": [player]}).mappings().all()


def some_standings(
    connection: Connection, players: Collection[int], kind: str, scopes: Collection[int]
) -> Sequence[RowMapping]:
    wanted = {"players": list(players), "kind": kind, "scopes": list(scopes)}
    return connection.execute(_SOME_STANDINGS, wanted).mappings().all()


def careers(connection: Connection, player: int) -> dict[str, dict[str, int]]:
    """By game."""
    rows = connection.execute(select(CAREERS).where(CAREERS.c.player_id == player))
    return {row.kind: row.totals for row in rows}


def rivals(connection: Connection, player: int, kind: str, most: int | None) -> Sequence[RowMapping]:
    """The most played first."""
    return connection.execute(_RIVALS.limit(most), {"player": player, "kind": kind}).mappings().all()


def recent_results(connection: Connection, player: int, most: int, skipped: int = 0) -> Sequence[RowMapping]:
    return connection.execute(_RECENT, {"player": player, "most": most, "skipped": skipped}).mappings().all()


def results_of_game(connection: Connection, game_id: int) -> Sequence[RowMapping]:
    return connection.execute(select(RESULTS).where(RESULTS.c.game_id == game_id)).mappings().all()


def result_with_lineup(connection: Connection, game_id: int, player: int) -> RowMapping | None:
    query = select(RESULTS, FINISHES.c.lineup).join(FINISHES, FINISHES.c.game_id == RESULTS.c.game_id)
    mine = query.where(RESULTS.c.game_id == game_id, RESULTS.c.player_id == player)
    return connection.execute(mine).mappings().first()


def best(connection: Connection, group_id: int, kind: str, most: int) -> Sequence[RowMapping]:
    return connection.execute(_BEST, {"group": group_id, "kind": kind, "most": most}).mappings().all()


def best_of_month(
    connection: Connection, group_id: int, kind: str, month: int, most: int
) -> Sequence[RowMapping]:
    wanted = {"group": group_id, "kind": kind, "month": month, "most": most}
    return connection.execute(_BEST_OF_MONTH, wanted).mappings().all()
