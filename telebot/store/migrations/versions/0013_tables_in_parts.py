"""Splits a table's details into seating, round, clock and format, and joins four tables of messages."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_ROWS_A_STEP = 1000
_PARTS = {
    "seating": "challenged seats waiting waiting_since rematch left_out finishing_order tally",
    "round": "game_number new_settings hinted weakened stints quitters expelled shut_out_by left_misses"
    " notes queued cleared_at moved_at shown_step shown_events ended_at awards",
    "clock": "wait seconds_left reminded auto_pass_after turn_revision seen_decision left_turn",
}
# Each gives the new table's columns, in order.
_MESSAGES = {
    "board": "'board', table_id, 0, thread_kind, thread_id, message_id, has_picture, false, false,"
    " coalesce(ended_game, 0), ended_game IS NOT NULL, posted_revision, shown_revision, repost_revision",
    "private_board": "'board', table_id, player_id, 'topic', topic_id, message_id, has_picture, false, false,"
    " game_number, is_ending, posted_revision, shown_revision, 0",
    "panel": "'panel', table_id, player_id, 'topic', CAST(NULL AS BIGINT), message_id, has_picture,"
    " ephemeral, false, 0, false, 0, 0, 0",
    # Its message is lost if the group has become a supergroup since.
    "championship_board": "'championship', championship_id, 0, thread_kind, thread_id,"
    " CASE WHEN chat_id = (SELECT chat.telegram_id FROM chat JOIN championship ON chat.id = group_id"
    " WHERE championship.id = championship_id) THEN message_id END,"
    " has_picture, false, false, 0, false, posted_revision, shown_revision, repost_revision",
}


def upgrade() -> None:
    _split_details()
    _join_messages()
    if op.get_bind().dialect.name == "sqlite":  # An erasure that was cut short may have left these.
        for event in ("INSERT", "UPDATE", "DELETE"):
            op.execute(f"DROP TRIGGER IF EXISTS player_spare_{event}")
        op.execute("DROP TABLE IF EXISTS player_spare")


def _split_details() -> None:
    connection, after = op.get_bind(), 0
    # SQLite's driver would refuse the whole query for one damaged text.
    details = "CAST(details AS BLOB)" if connection.dialect.name == "sqlite" else "details"
    some = sa.text(f"SELECT id, venue, {details} FROM card_table WHERE id > :after ORDER BY id LIMIT :most")
    while rows := connection.execute(some, {"after": after, "most": _ROWS_A_STEP}).all():
        if split := [
            {"id": one, "details": new} for one, venue, old in rows if (new := _in_parts(old, venue))
        ]:
            connection.execute(sa.text("UPDATE card_table SET details = :details WHERE id = :id"), split)
        after = rows[-1].id


def _in_parts(stored: str | bytes, venue: str) -> str | None:
    """Damaged details stay as they are, and park their table as they did before."""
    try:
        details = {**json.loads(stored)}
        details["format"] = _format(details, venue)
        details["notes"] = _notes(details)
    except (ValueError, TypeError, KeyError):
        return None
    for part, names in _PARTS.items():
        moved = {name: details.pop(name) for name in names.split() if name in details}
        details[part] = {name.removeprefix("game_"): value for name, value in moved.items()}
    return json.dumps(details, separators=(",", ":"))  # Searches of the text rely on this spacing.


def _notes(details: dict[str, Any]) -> list[dict[str, Any]]:
    """A handover did not record its step, nor a notice its event."""
    handovers = [
        {
            "kind": "handed-over",
            "player": one["identity"],
            "step": 0,
            "event": one["event"],
            "seat": one["seat"],
        }
        for one in details.pop("handovers", ())
    ]
    # The first releases had another name for the timeout that hands a seat to a stand-in.
    notices = [
        {**one, "kind": "timed-out"} if one["kind"] == "minded" else one for one in details.pop("notices", ())
    ]
    return [*handovers, *notices]


def _format(details: dict[str, Any], venue: str) -> dict[str, Any]:
    fixture, daily, secret = (details.pop(name, None) for name in ("fixture", "daily", "invitation"))
    if fixture:
        return {"name": "knockout" if {**fixture}.get("round_of") else "evening", **fixture}
    if daily:
        return {"name": "daily", **daily}
    return {"name": "invitation", "secret": secret or ""} if venue == "private" else {"name": "ordinary"}


def _join_messages() -> None:
    op.create_table(
        "live_message",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("subject_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("thread_kind", sa.String, nullable=False),
        sa.Column("thread_id", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("has_picture", sa.Boolean, nullable=False),
        sa.Column("ephemeral", sa.Boolean, nullable=False),
        sa.Column("is_copy", sa.Boolean, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("is_final", sa.Boolean, nullable=False),
        sa.Column("posted_revision", sa.Integer, nullable=False),
        sa.Column("shown_revision", sa.Integer, nullable=False),
        sa.Column("repost_revision", sa.Integer, nullable=False),
    )
    for old, columns in _MESSAGES.items():
        op.execute(f"INSERT INTO live_message SELECT {columns} FROM {old}")
        op.drop_table(old)
