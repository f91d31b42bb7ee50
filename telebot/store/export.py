"""Reading out what is kept on a player. Logs come whole, with every seat's cards: the caller picks."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlmodel import Session, col, func, or_, select

from telebot.store.game_log import Source, Step
from telebot.store.models import Ban, GameRow, Group, Sitting, StepRow, TableRow
from telebot.store.rank_models import Finish, Rating

_SOURCES = set(Source)


class StoredGame(NamedTuple):
    row: GameRow
    table: TableRow
    group_title: str | None
    log: list[Step]


def games(session: Session, ids: Collection[int]) -> dict[int, StoredGame]:
    logs: dict[int, list[Step]] = defaultdict(list)
    steps = select(StepRow)
    in_order = steps.where(col(StepRow.game_id).in_(ids)).order_by(col(StepRow.game_id), col(StepRow.number))
    for step in session.connection().execute(in_order):
        if step.number == len(logs[step.game_id]) and step.source in _SOURCES:  # A damaged log is cut short.
            logs[step.game_id].append(Step(step.seat, step.text, Source(step.source)))
    query = select(GameRow, TableRow, Group.title).join(TableRow, col(TableRow.id) == GameRow.table_id)
    rows = session.exec(query.outerjoin(Group).where(col(GameRow.id).in_(ids)))
    return {game.id: StoredGame(game, table, title, logs[game.id]) for game, table, title in rows}


def last_table_id(session: Session) -> int:
    return session.exec(select(func.max(TableRow.id))).one() or 0


def next_tables(session: Session, first: int, most: int) -> range:
    """The ids that span up to `most` tables from `first` on, however far apart. Empty if there are none."""
    some = select(TableRow.id).where(TableRow.id >= first).order_by(col(TableRow.id)).limit(most).subquery()
    return range(first, (session.exec(select(func.max(some.c.id))).one() or 0) + 1)


def tables_that_may_name(session: Session, player: int, among: range) -> Sequence[int]:
    """Searching the details as text finds a few too many."""
    has = col(TableRow.details).contains
    fields = f'"player":{player},', f'"identity":{player},', f'"challenged":{player},', f'"former":{player}}}'
    named = has(str(player)) & or_(*map(has, fields), ~has('"waiting":[]'))
    sitting = col(TableRow.id).in_(select(Sitting.table_id).filter_by(player_id=player))
    query = (
        select(TableRow.id).where(col(TableRow.id).between(among[0], among[-1])).order_by(col(TableRow.id))
    )
    return session.exec(query.where(or_(TableRow.host_id == player, sitting, named))).all()


def tables(session: Session, ids: Collection[int]) -> Sequence[tuple[TableRow, str | None, int | None]]:
    """Each with its group's title and its last game."""
    last_game = select(func.max(GameRow.id)).where(GameRow.table_id == TableRow.id).scalar_subquery()
    query = select(TableRow, Group.title, last_game).outerjoin(Group).where(col(TableRow.id).in_(ids))
    return session.exec(query.order_by(col(TableRow.id))).all()


def is_recorded(session: Session, game_id: int) -> bool:
    return session.get(Finish, game_id) is not None


def ratings(session: Session, player: int) -> Sequence[Rating]:
    return session.exec(select(Rating).filter_by(player_id=player)).all()


def ban(session: Session, player: int) -> Ban | None:
    return session.exec(select(Ban).filter_by(player_id=player)).first()
