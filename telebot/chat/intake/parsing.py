"""Reads an update, even one with a part that is newer, or older, than the library expects."""

import logging
from contextlib import suppress

from telegram import Bot, Update

from telebot.chat.bot_api.calls import abridged
from telebot.chat.intake.inbox import Json

log = logging.getLogger(__name__)

_BARE = ("message_id", "date", "chat")
# Without these, a message could pass for its sender's own command.
_INDISPENSABLE = ("from", "sender_chat", "forward_origin", "via_bot", "entities", "caption_entities")


def read_update(fields: Json, bot: Bot) -> Update | None:
    match fields:
        case {"callback_query": {"message": dict(tapped)} as query}:
            fields = fields | {"callback_query": {**query, "message": abridged(tapped)}}
    try:
        return Update.de_json(fields, bot)
    except Exception:
        log.warning("update_unreadable", exc_info=True)
    with suppress(Exception):
        return Update.de_json(_pruned(fields, bot), bot)
    return None


def _pruned(fields: Json, bot: Bot) -> Json:
    match fields:
        case {"message": message}:
            return fields | {"message": _readable_parts(message, _INDISPENSABLE, bot)}
        case {"callback_query": query}:
            tapped = _readable_parts(query["message"], (), bot)
            return fields | {"callback_query": query | {"message": tapped}}
    kind = Update.MY_CHAT_MEMBER if Update.MY_CHAT_MEMBER in fields else Update.CHAT_MEMBER
    change = {key: fields[kind][key] for key in ("chat", "from", "date")}
    sides = {side: _in_or_out(fields[kind][side]) for side in ("old_chat_member", "new_chat_member")}
    return fields | {kind: change | sides}


def _readable_parts(message: Json, required: tuple[str, ...], bot: Bot) -> Json:
    parts = {key: message[key] for key in (*_BARE, *required) if key in message}
    for key, value in message.items():
        with suppress(Exception):
            Update.de_json({"update_id": 0, "message": parts | {key: value}}, bot)
            parts[key] = value
    return parts


def _in_or_out(member: Json) -> Json:
    """The library requires every right that it knows of, which an older server does not send."""
    is_out = member["status"] in ("left", "kicked") or member.get("is_member") is False
    return {"user": member["user"], "status": "left" if is_out else "member"}
