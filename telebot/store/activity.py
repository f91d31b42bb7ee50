"""Every game with who played it, for the host's figures."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sqlmodel import Session, case, col, select
from sqlmodel.sql.expression import Select

from telebot.store.models import GameRow, Player, TableRow
from telebot.store.rank_models import Finish, Result

# One statement, so that a game which ends meanwhile is seen either before or after.
_GAMES = (
    Select[int, float, int | None, bool | None, str, str | None, int | None](
        *map(col, (GameRow.id, GameRow.started_at, TableRow.group_id, Finish.played_out, TableRow.status)),
        case((col(Finish.game_id).is_(None), TableRow.details)),
        col(Result.player_id),
    )
    .select_from(GameRow)
    .join(TableRow, col(TableRow.id) == GameRow.table_id)
    .outerjoin(Finish, col(Finish.game_id) == GameRow.id)
    .outerjoin(Result, col(Result.game_id) == GameRow.id)
    .order_by(col(GameRow.id))
    .execution_options(yield_per=2000)
)


class Game(NamedTuple):
    started_at: float
    group_id: int | None
    played_out: bool
    table_status: str
    details: str | None  # its table's, if it has no results: they alone say who played it
    players: set[int]  # from its results


def games(session: Session) -> Iterator[Game]:
    for _, same in groupby(session.exec(_GAMES), lambda row: row[0]):
        rows = list(same)
        _, started_at, group_id, played_out, status, details, _ = rows[0]
        players = {player for *_, player in rows if player}
        yield Game(started_at, group_id, bool(played_out), status, details, players)


def erased_players(session: Session) -> set[int]:
    return set(session.exec(select(Player.id).where(col(Player.telegram_id).is_(None))))
