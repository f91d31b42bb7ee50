"""Editing and deleting messages, ordinary and ephemeral alike."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ..calls import Call
from ..errors import Json, bad_request
from ..groups import Group
from ..keyboards import parse_keyboard
from ..messages import Content, Message
from .access import reach_chat, spend_budget
from .contents import file_content, read_file, text_content

if TYPE_CHECKING:
    from ..sandbox import Sandbox

DELETE_WITHIN_SECONDS = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def edit_text(sandbox: Sandbox, call: Call) -> Json | bool:
    message = _editable(sandbox, call)
    if message.content.file is not None:
        raise bad_request("there is no text in the message to edit")
    return _edit(sandbox, message, text_content(sandbox, call, ephemeral=message.receiver is not None))


def edit_caption(sandbox: Sandbox, call: Call) -> Json | bool:
    message = _editable(sandbox, call)
    if message.content.file is None:
        raise bad_request("there is no caption in the message to edit")
    return _edit(sandbox, message, file_content(sandbox, call, message.content.file, call.params))


def edit_media(sandbox: Sandbox, call: Call) -> Json | bool:
    message, media = _editable(sandbox, call), call.require("media")
    if media.get("type") not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: type is unsupported")
    message.chat.check_writable(message.thread_id, photo=media["type"] == "photo")
    file = read_file(sandbox, call, media["type"], media.get("media"))
    return _edit(sandbox, message, file_content(sandbox, call, file, media))


def edit_reply_markup(sandbox: Sandbox, call: Call) -> Json | bool:
    message = _editable(sandbox, call)
    buttons = parse_keyboard(call.params.get("reply_markup"))
    return _edit(sandbox, message, replace(message.content, buttons=buttons))


def delete(sandbox: Sandbox, call: Call) -> bool:
    message = _find(sandbox, call, "delete")
    chat, now = message.chat, sandbox.now()
    allowed = message.from_bot or not isinstance(chat, Group) or chat.bot_status == "administrator"
    if not allowed or now - message.date > DELETE_WITHIN_SECONDS:
        raise bad_request("message can't be deleted")
    chat.pace.check_flood(now)
    message.delete()
    return True


def _find(sandbox: Sandbox, call: Call, purpose: str) -> Message:
    chat = reach_chat(sandbox, call)
    if "Ephemeral" in call.method:
        receiver = call.require("receiver_user_id")
        message = chat.find(ephemeral_id=call.require("ephemeral_message_id"))
    else:
        receiver, message = None, chat.find(call.require("message_id"))
    if message is None or message.receiver != receiver:
        raise bad_request(f"message to {purpose} not found")
    return message


def _editable(sandbox: Sandbox, call: Call) -> Message:
    message = _find(sandbox, call, "edit")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    message.chat.check_writable(message.thread_id, photo=False)
    return message


def _edit(sandbox: Sandbox, message: Message, content: Content) -> Json | bool:
    ephemeral = message.receiver is not None
    # Nothing says that an edit which changes nothing is free, so it is charged.
    spend_budget(sandbox, message.chat, ephemeral=ephemeral)
    if content == message.content:
        raise bad_request(_NOT_MODIFIED)
    message.rewrite(content)
    return True if ephemeral else message.to_json()
