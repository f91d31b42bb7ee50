"""Tables to rows and back."""

import json
import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from telebot.ranks.recording import record_outcome
from telebot.store import tables as store
from telebot.store.database import Connection, Session, in_session
from telebot.store.game_log import replay
from telebot.store.models import GameRow, TableRow
from telebot.tables import ending
from telebot.tables.game import TableGame
from telebot.tables.public import IN_GAME, Seat, Status, TableSettings, Venue
from telebot.tables.table import Game, Table, TableDetails

log = logging.getLogger(__name__)

_DETAILS = TypeAdapter(TableDetails)
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


def save(connection: Connection, before: Table | None, table: Table, now: float) -> None:
    """One transaction's work: the version check, the log, the deadline and, at the end, the ranks."""
    if before is None:
        row = TableRow(kind=table.kind, venue=table.venue.value, group_id=table.group_id, **_columns(table))
        table.id = in_session(connection, Session.merge, row).id
    logged = before.step if before and table.game and table.game.id else 0
    if (game := table.game) and not game.id:
        kind, version, options = table.kind, game.rules_version, json.dumps(game.options)
        stored = GameRow(table_id=table.id, kind=kind, rules_version=version, options=options, started_at=now)
        table.game = game._replace(id=in_session(connection, Session.merge, stored).id)
    table.version += 1
    store.update_table(connection, table.id, table.version - 1, {**_columns(table), "changed_at": now})
    if table.game and table.step > logged:
        store.add_steps(connection, table.game.id, logged, table.log[logged:])
    if before is None or before.people != table.people:
        in_session(connection, store.set_sitting, table.id, table.people)
    if before and (outcome := ending.outcome(before, table, now)):
        in_session(connection, record_outcome, outcome, table.games[table.kind].statistics)


def _columns(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "revision": table.revision,
        "status": table.status.value,
        "host_id": table.host,
        "game_id": table.game.id if table.game else None,
        "due_at": table.due_at,
        "details": _DETAILS.dump_json(table).decode(),
    }


def load(session: Session, games: Mapping[str, TableGame], table_id: int, now: float) -> Table | None:
    row = session.get(TableRow, table_id)
    if row is None:
        return None
    seats = tuple(map(Seat, store.sitting_at(session, table_id)))  # in case the details are damaged
    plain = row.model_dump(include={"id", "kind", "group_id", "version", "revision", "due_at"})
    table = Table(TableSettings(), seats, games=games, venue=Venue.GROUP, host=row.host_id, **plain)
    try:
        table.status, table.venue = Status(row.status), Venue(row.venue)
        table = replace(table, **vars(_DETAILS.validate_json(row.details)))
        if table.status in (*IN_GAME, Status.OVER):
            table.game = load_game(session, games, row.game_id)
            _check_game(table)
    except _DAMAGE:
        log.exception("table_damaged table=%d", table_id)
        if table.status is not Status.CLOSED:
            ending.park(table)
            table.revision += 1
            save(session.connection(), table, table, now)
    return table


def load_game(session: Session, games: Mapping[str, TableGame], game_id: int | None) -> Game:
    """Under the rules that it was dealt with."""
    row = session.get(GameRow, game_id) if game_id else None
    if row is None:
        raise LookupError("no such game")
    options, steps = json.loads(row.options), store.log_of(session, row.id)
    undealt = games[row.kind].rules.ENGINES[row.rules_version](**options)
    *_, state = replay(undealt, steps)
    return Game(row.id, row.rules_version, options, undealt, state, steps)


def _check_game(table: Table) -> None:
    state = table.state
    if table.status is Status.OVER:
        fits = state.result is not None and len(state.result) == len(table.finishing_order)
    else:
        fits = state.turn in range(len(table.seats)) and table.in_play(table.turn)
    if not fits:
        raise ValueError("the log does not fit the table")
