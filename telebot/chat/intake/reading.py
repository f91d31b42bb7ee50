"""Reads an update, even one with a part that is newer, or older, than the library expects."""

import logging
from contextlib import suppress

from telegram import Bot, Update

from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.intake.inbox import Json
from telebot.chat.intake.taps import TapReader
from telebot.chat.services import Services
from telebot.runtime.translations import words_in
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)

_BARE = ("message_id", "date", "chat")
# Without these, a message could pass for its sender's own command.
_INDISPENSABLE = ("from", "sender_chat", "forward_origin", "via_bot", "entities", "caption_entities")


def read_update(fields: Json, bot: Bot, taps: TapReader) -> Update | None:
    try:
        if (tap := fields.get("callback_query")) and "message" in tap:
            return taps.read(fields["update_id"], tap)
        return Update.de_json(fields, bot)
    except Exception:
        log.warning("update_unreadable", exc_info=True)
    with suppress(Exception):
        return Update.de_json(_pruned(fields, bot), bot)
    return None


def _pruned(fields: Json, bot: Bot) -> Json:
    match fields:
        case {"message": message}:
            return fields | {"message": _readable_parts(message, bot)}
        case {"callback_query": query}:
            return fields | {"callback_query": query | {"message": _readable_parts(query["message"], bot)}}
    kind = Update.MY_CHAT_MEMBER if Update.MY_CHAT_MEMBER in fields else Update.CHAT_MEMBER
    change = {key: fields[kind][key] for key in ("chat", "from", "date")}
    sides = {side: _in_or_out(fields[kind][side]) for side in ("old_chat_member", "new_chat_member")}
    return fields | {kind: change | sides}


def _readable_parts(message: Json, bot: Bot) -> Json:
    parts = {key: message[key] for key in (*_BARE, *_INDISPENSABLE) if key in message}
    for key, value in message.items():
        with suppress(Exception):
            Update.de_json({"update_id": 0, "message": parts | {key: value}}, bot)
            parts[key] = value
    return parts


def _in_or_out(member: Json) -> Json:
    """The library requires every right that it knows of, which an older server does not send."""
    is_out = member["status"] in ("left", "kicked") or member.get("is_member") is False
    return {"user": member["user"], "status": "left" if is_out else "member"}


def apologise(fields: Json, services: Services) -> None:
    """For an update that cannot be read at all, if it is plain who is waiting."""

    def fault(user: int) -> str:
        return words_in(services.languages.get(user, services.settings.default_language))("fault")

    match fields:
        case {"callback_query": {"id": str(query), "from": {"id": int(user)}}}:
            services.answers.unanswered.add(query)
            services.answers.send(query, CallbackAnswer(fault(user), alert=True))
        case {"message": {"chat": {"id": int(user), "type": "private"}}}:
            services.replies.send(user, Screen(fault(user)))
