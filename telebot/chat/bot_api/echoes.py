"""Trims what Telegram sends us before the library parses it."""

from typing import Any


def without_echoes(fields: dict[str, Any]) -> dict[str, Any]:
    """Telegram echoes keyboards and formatting. They are slow to parse, and we read only a command's."""
    if "message_id" in fields:
        for unread in ("reply_markup", "caption_entities", "link_preview_options"):
            fields.pop(unread, None)
        if not str(fields.get("text")).startswith("/"):
            fields.pop("entities", None)
    return fields
