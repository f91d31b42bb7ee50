"""Tables to rows and back."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from telebot.store import tables as store
from telebot.store.database import Connection, Session
from telebot.store.game_log import replay
from telebot.store.models import GameRow
from telebot.tables.game import TableGame
from telebot.tables.public import IN_GAME, LIVE, Status, TableSettings, Venue
from telebot.tables.table import Format, Game, Seating, Table, TableDetails

Formats = Mapping[str, type[Format]]  # by name
# Writes a feature's rows as a game ends or a table closes, from the table before and after.
Recorder = Callable[[Connection, Table, Table], None]

_DETAILS = TypeAdapter(TableDetails)


def save(
    connection: Connection, before: Table | None, table: Table, now: float, recorders: Iterable[Recorder]
) -> None:
    """One transaction's work: the version check, the log, the deadline and, at the end, features' rows."""
    if table.status is Status.PARKED:  # Only its screens can have changed.
        table.version += 1
        store.mark(connection, table.id, table.status)
        return
    if before is None:
        fixed = {"kind": table.kind, "venue": table.venue.value, "group_id": table.group_id}
        table.id = store.add_table(connection, fixed | _columns(None, table, now))
    logged = before.step if before and table.game and table.game.id else 0
    if (game := table.game) and not game.id:
        kind, version, options = table.kind, game.rules_version, json.dumps(game.options)
        game_id = store.add_game(
            connection, table_id=table.id, kind=kind, rules_version=version, options=options, started_at=now
        )
        table.game = game._replace(id=game_id)
    if before and before.status in LIVE and table.status not in LIVE:
        for record in recorders:
            record(connection, before, table)
    table.version += 1
    store.update_table(connection, table.id, table.version - 1, _columns(before, table, now))
    if table.game and table.step > logged:
        store.add_steps(connection, table.game.id, logged, table.log[logged:])
    if before is None or before.people != table.people:
        store.set_sitting(connection, table.id, table.people)


def _columns(before: Table | None, table: Table, now: float) -> dict[str, Any]:
    """Those that a move seldom changes are left out if it has not."""
    columns = {
        "version": table.version,
        "revision": table.revision,
        "due_at": table.due_at,
        "changed_at": now,
        "details": _DETAILS.dump_json(table).decode(),
    }
    seldom = _seldom_changed(table)
    return columns if before and _seldom_changed(before) == seldom else columns | seldom


def _seldom_changed(table: Table) -> dict[str, Any]:
    return {
        "status": table.status.value,
        "host_id": table.host,
        "game_id": table.game.id if table.game else None,
    }


def load(session: Session, games: Mapping[str, TableGame], formats: Formats, table_id: int) -> Table | None:
    """It raises if the table's rows make no sense to this code. A parked one comes without its game."""
    row = store.table_row(session.connection(), table_id)
    if row is None:
        return None
    table = bare(row, games)
    fill_in(table, row.details, formats)
    if table.status in (*IN_GAME, Status.OVER):
        table.game = _replayed(session, games, row.game_id, row.game_kind, row.rules_version, row.options)
        table.loaded_at = table.decision
        check(session, table)
    return table


def bare(row: Any, games: Mapping[str, TableGame]) -> Table:
    """From its columns alone."""
    plain = {name: getattr(row, name) for name in ("id", "kind", "group_id", "version", "revision", "due_at")}
    status, venue = Status(row.status), Venue(row.venue)
    return Table(
        settings=TableSettings(),
        seating=Seating(),
        games=games,
        status=status,
        venue=venue,
        host=row.host_id,
        **plain,
    )


def fill_in(table: Table, details: str, formats: Formats) -> None:
    vars(table).update(vars(_DETAILS.validate_json(details, context=formats)))


def read_details(stored: str, formats: Formats | None = None) -> TableDetails:
    """Reads them without replaying the game, which may park the table. Damaged ones read as empty."""
    try:
        return _DETAILS.validate_json(stored, context=formats)
    except ValidationError:
        return TableDetails(settings=TableSettings(), seating=Seating())


def load_game(session: Session, games: Mapping[str, TableGame], game_id: int | None) -> Game:
    row = session.get(GameRow, game_id) if game_id else None
    if row is None:
        raise LookupError("no such game")
    return _replayed(session, games, row.id, row.kind, row.rules_version, row.options)


def _replayed(
    session: Session,
    games: Mapping[str, TableGame],
    game_id: int,
    kind: str,
    version: int,
    stored_options: str,
) -> Game:
    """Under the rules that it was dealt with."""
    options, steps = json.loads(stored_options), store.log_of(session.connection(), game_id)
    undealt = games[kind].rules.ENGINES[version](**options)
    *_, state = replay(undealt, steps)
    return Game(game_id, version, options, undealt, state, steps)


def check(session: Session, table: Table) -> None:
    if table.status is Status.OVER:
        fits = len(table.state.result or ()) == len(table.seating.finishing_order) > 0
    else:
        fits = not table.game or (table.state.turn in range(len(table.seats)) and table.in_play(table.turn))
    if not fits:
        raise ValueError("the log does not fit the table")
    if table.status in IN_GAME and store.count_players(session, table.people) != len(table.people):
        raise LookupError("no such player")
