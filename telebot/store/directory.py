"""Looking players and groups up, for the host."""

from collections.abc import Sequence

from sqlmodel import Session, col, func, select

from telebot.store.models import Group, Player, Sitting, TableRow
from telebot.store.rank_models import Result


def names(session: Session) -> list[tuple[int, str]]:
    """Of every player and group, by Telegram's id, the newest first."""
    players = select(Player.telegram_id, Player.name).order_by(col(Player.id).desc())
    groups = select(Group.telegram_id, Group.title).order_by(col(Group.id).desc())
    return [(number, name) for query in (groups, players) for number, name in session.exec(query) if number]


def at_table(session: Session, table_id: int) -> list[Player | Group]:
    """Its group, its host, and whoever sits there."""
    table = session.get(TableRow, table_id)
    if table is None:
        return []
    seated: Sequence[int] = session.exec(select(Sitting.player_id).filter_by(table_id=table_id)).all()
    players = [session.get_one(Player, one) for one in dict.fromkeys((table.host_id, *seated))]
    return [session.get_one(Group, table.group_id), *players] if table.group_id else [*players]


def games_of(session: Session, row: Player | Group) -> tuple[int, float | None]:
    """How many have been recorded, and when the last one ended."""
    theirs = (Result.player_id if isinstance(row, Player) else Result.group_id) == row.id
    query = select(func.count(col(Result.game_id).distinct()), func.max(Result.ended_at))
    return session.exec(query.where(theirs)).one()
