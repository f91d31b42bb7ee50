"""Tables to rows and back. What `details` holds is part of the database's format."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection

import engine
from telebot.ranks.recording import record_outcome
from telebot.store import tables as store
from telebot.store.game_log import Source, Step, replay
from telebot.tables import ending
from telebot.tables.parts import IN_GAME, Notice, Posted, Reason, Rules, Seat, Status, Stint, Wait
from telebot.tables.table import Game, Table

log = logging.getLogger(__name__)

_OWN_COLUMNS = {"id", "version", "kind", "group_id", "thread_id", "host", "status", "game", "due_at"}
_DETAILS = [field.name for field in fields(Table) if field.name not in _OWN_COLUMNS]
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_DECODERS: dict[str, Callable[[Any], Any]] = {
    "rules": lambda rules: Rules(*rules),
    "seats": lambda seats: tuple(Seat(*seat) for seat in seats),
    "reason": Reason,
    "wait": Wait,
    "notices": lambda notices: tuple(Notice(*notice) for notice in notices),
    "stints": lambda stints: tuple(Stint(*stint) for stint in stints),
    "board": lambda board: Posted(*board),
    "panels": lambda panels: tuple((player, Posted(*panel)) for player, panel in panels),
}
_NO_RULES = Rules("normal", None, {})
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


def save(connection: Connection, before: Table | None, table: Table, now: float) -> None:
    """One transaction's work: the version check, the log, the deadline and, at the end, the ranks."""
    if before is None:
        table.id = store.add_table(connection, _row(table))
    logged = before.step if before and table.game and table.game.id else 0
    if table.game and not table.game.id:
        table.game = table.game._replace(id=store.add_game(connection, _game_row(table, table.game, now)))
    table.version += 1
    store.update_table(connection, table.id, table.version - 1, _row(table))
    if table.game and table.step > logged:
        steps = enumerate(table.log[logged:], logged)
        store.add_steps(connection, [{"game_id": table.game.id, "number": n, **_step(s)} for n, s in steps])
    if before is None or _sitters(before) != _sitters(table):
        store.set_sitters(connection, table.id, _sitters(table))
    if before and (outcome := ending.outcome(before, table, now)):
        record_outcome(connection, outcome)


def _row(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "status": table.status.value,
        "host_id": table.host,
        "game_id": table.game.id if table.game else None,
        "due_at": table.due_at,
        "undrawn": table.undrawn,
        "details": _encode({name: getattr(table, name) for name in _DETAILS}),
        "kind": table.kind,
        "group_id": table.group_id,
        "thread_id": table.thread_id,
    }


def _game_row(table: Table, game: Game, now: float) -> dict[str, Any]:
    return {
        "table_id": table.id,
        "kind": table.kind,
        "rules_version": engine.RULES_VERSION,
        "options": _encode(game.options),
        "started_at": now,
    }


def _step(step: Step) -> dict[str, Any]:
    return {"seat": step.seat, "text": step.text, "source": step.source.value}


def _sitters(table: Table) -> set[int]:
    return set() if table.status is Status.CLOSED else {*table.players, *table.waiting}


def load(connection: Connection, table_id: int, now: float) -> Table | None:
    row = store.table(connection, table_id)
    if row is None:
        return None
    seats = tuple(map(Seat, store.sitters(connection, table_id)))
    table = Table(row["kind"], row["group_id"], row["thread_id"], row["host_id"], _NO_RULES, seats)
    table.id, table.version, table.due_at = table_id, row["version"], row["due_at"]
    try:
        table.status = Status(row["status"])
        _read_details(table, row["details"])
        if table.status in (*IN_GAME, Status.OVER):
            table.game = load_game(connection, row["game_id"])
            _check_game(table)
    except _DAMAGE:
        log.exception("table_damaged table=%d", table_id)
        if table.status is not Status.CLOSED:
            park(table)
            table.revision += 1
            save(connection, table, table, now)
    return table


def park(table: Table) -> None:
    """The game's own rows stay as they are, for the host to look into."""
    table.status, table.game, table.due_at, table.rules = Status.PARKED, None, None, _NO_RULES
    table.post_afresh()


def _read_details(table: Table, text: str) -> None:
    details = json.loads(text)
    decoded = {
        name: _DECODERS.get(name, _tuples)(value) for name, value in details.items() if value is not None
    }
    if not {"rules", "seats"} <= decoded.keys():
        raise ValueError("the details are incomplete")
    for name, value in decoded.items():
        setattr(table, name, value)


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def load_game(connection: Connection, game_id: int) -> Game:
    row = store.game(connection, game_id)
    if row is None or row["rules_version"] != engine.RULES_VERSION:
        raise LookupError("no such game under these rules")
    options: Mapping[str, Any] = json.loads(row["options"])
    rows = store.steps(connection, game_id)
    if [step["number"] for step in rows] != list(range(len(rows))):
        raise ValueError("the log has a gap")
    steps = tuple(Step(step["seat"], step["text"], Source(step["source"])) for step in rows)
    *_, state = replay(row["kind"], options, steps)
    return Game(game_id, options, state, steps)


def _check_game(table: Table) -> None:
    state = table.state
    if table.status is Status.OVER:
        fits = state.result is not None and len(state.result) == len(table.standing)
    else:
        fits = state.turn in range(len(table.seats)) and table.in_play(table.turn)
    if not fits:
        raise ValueError("the log does not fit the table")
