"""Boards and panels get rows of their own, a table names its venue, and its details name their fields."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_RENAMED = {
    "rules": "settings",
    "causes": "request_ids",
    "games": "game_number",
    "standing": "finishing_order",
    "pending_revision": "turn_revision",
}
_FIELDS = {  # of each item in these lists
    "seats": ("player", "misses", "starter", "former"),
    "stints": ("player", "seat", "since", "until"),
    "notices": ("kind", "player", "step"),
    "tally": ("identity", "first", "last"),
}
_BLANK_BOARD = {"message_id": None, "has_picture": False, "ended_game": None}
_REVISIONS = ("posted_revision", "shown_revision", "repost_revision")


def upgrade() -> None:
    boards = op.create_table(
        "board",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("card_table.id"), primary_key=True),
        sa.Column("thread_id", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("has_picture", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _REVISIONS),
        sa.Column("ended_game", sa.Integer),
    )
    panels = op.create_table(
        "panel",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("card_table.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("message_id", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("has_picture", "ephemeral")),
    )
    op.add_column("card_table", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("card_table", sa.Column("venue", sa.String, nullable=False, server_default="group"))
    op.execute("UPDATE card_table SET venue = 'solo' WHERE group_id IS NULL")
    execute = op.get_bind().execute
    rewrite = sa.text("UPDATE card_table SET details = :details, revision = :revision WHERE id = :id")
    players = set(execute(sa.text("SELECT id FROM player")).scalars())
    for row in execute(sa.text("SELECT id, status, thread_id, undrawn, details FROM card_table")).all():
        try:
            old = json.loads(row.details)
            board, own_panels = _board(old, row.status), _panels(old, row.id)
            execute(rewrite, {"id": row.id, "details": _details(old), "revision": int(old["revision"])})
        except (ValueError, TypeError, LookupError):  # Left as it is, a damaged table is parked when loaded.
            board, own_panels = _BLANK_BOARD | dict.fromkeys(_REVISIONS, 0), []
        if row.status != "closed" or row.undrawn:
            op.bulk_insert(boards, [{"table_id": row.id, "thread_id": row.thread_id, **board}])
            op.bulk_insert(panels, [panel for panel in own_panels if panel["player_id"] in players])
    op.drop_column("card_table", "thread_id")
    op.drop_column("card_table", "undrawn")


def _details(old: dict[str, Any]) -> str:
    dropped = ("revision", "drawn_revision", "edition", "board", "panels")
    new = {_RENAMED.get(name, name): value for name, value in old.items() if name not in dropped}
    new["settings"] = dict(zip(("level", "turn_seconds", "house_rules"), old["rules"], strict=True))
    for name, fields in _FIELDS.items():
        new[name] = [dict(zip(fields, item, strict=True)) for item in old[name]]
    return json.dumps(new, separators=(",", ":"))


def _board(old: dict[str, Any], status: str) -> dict[str, Any]:
    message_id, has_picture, edition, _ = old["board"] or (0, False, old["edition"], False)
    return {
        "message_id": int(message_id) or None,
        "has_picture": bool(has_picture),
        "posted_revision": 0,
        "shown_revision": int(old["drawn_revision"]),
        "repost_revision": 0 if edition == old["edition"] else int(old["revision"]),
        "ended_game": int(old["games"]) if status == "over" else None,
    }


def _panels(old: dict[str, Any], table_id: int) -> list[dict[str, Any]]:
    return [
        {"table_id": table_id, "player_id": player, "message_id": int(message_id)}
        | {"has_picture": bool(has_picture), "ephemeral": bool(ephemeral)}
        for player, (message_id, has_picture, _, ephemeral) in dict(old["panels"]).items()
    ]
