"""Reads finished games in bulk. Logs come whole, with every seat's cards: the caller picks."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlmodel import Session, col, select

from telebot.store.game_log import Source, Step
from telebot.store.models import GameRow, Group, StepRow, TableRow

_SOURCES = set(Source)


class StoredGame(NamedTuple):
    row: GameRow
    table: TableRow
    group_title: str | None
    log: list[Step]


def stored_games(session: Session, ids: Collection[int]) -> dict[int, StoredGame]:
    logs: dict[int, list[Step]] = defaultdict(list)
    steps = select(StepRow)
    in_order = steps.where(col(StepRow.game_id).in_(ids)).order_by(col(StepRow.game_id), col(StepRow.number))
    for step in session.connection().execute(in_order):
        if step.number == len(logs[step.game_id]) and step.source in _SOURCES:  # A damaged log is cut short.
            logs[step.game_id].append(Step(step.seat, step.text, Source(step.source)))
    query = select(GameRow, TableRow, Group.title).join(TableRow, col(TableRow.id) == GameRow.table_id)
    rows = session.exec(query.outerjoin(Group).where(col(GameRow.id).in_(ids)))
    return {game.id: StoredGame(game, table, title, logs[game.id]) for game, table, title in rows}
