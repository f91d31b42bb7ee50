"""Trims what Telegram sends us before the library parses it."""

from typing import Any

LAST_BUTTON = "last_button"  # a field of our own: all that is kept of a message's keyboard


def without_echoes(fields: dict[str, Any]) -> dict[str, Any]:
    """Telegram echoes keyboards and formatting. They are slow to parse, and we read only a command's."""
    if "message_id" in fields:
        match fields.pop("reply_markup", None):
            case {"inline_keyboard": [*_, [*_, {"callback_data": str(data)}]]}:
                fields[LAST_BUTTON] = data
        fields.pop("link_preview_options", None)
        for text, entities in (("text", "entities"), ("caption", "caption_entities")):
            if not str(fields.get(text)).startswith("/"):
                fields.pop(entities, None)
    return fields
