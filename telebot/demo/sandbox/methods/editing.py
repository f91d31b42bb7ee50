"""Editing and deleting messages, ordinary and ephemeral alike."""

from dataclasses import replace

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.chats import Message
from telebot.demo.sandbox.errors import Json, bad_request
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.keyboards import parse_keyboard
from telebot.demo.sandbox.message_content import Content
from telebot.demo.sandbox.methods.access import apply_rate_limit, check_buttons, require_chat
from telebot.demo.sandbox.methods.contents import file_content, read_file, text_content
from telebot.demo.sandbox.state import State

DELETE_WITHIN_SECONDS = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def edit_text(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    if message.content.file is not None:
        raise bad_request("there is no text in the message to edit")
    return _edit(state, message, text_content(state, call, ephemeral=message.receiver is not None))


def edit_caption(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    if message.content.file is None:
        raise bad_request("there is no caption in the message to edit")
    message.chat.check_writable(message.thread_id, photo=message.photo is not None)
    return _edit(state, message, file_content(state, call, message.content.file, call.params))


def edit_media(state: State, call: Call) -> Json | bool:
    message, media = _editable(state, call), call.require("media")
    if media.get("type") not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: type is unsupported")
    message.chat.check_writable(message.thread_id, photo=media["type"] == "photo")
    file = read_file(state, call, media["type"], media.get("media"))
    return _edit(state, message, file_content(state, call, file, media))


def edit_reply_markup(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    buttons = parse_keyboard(call.params.get("reply_markup"))
    return _edit(state, message, replace(message.content, buttons=buttons))


def delete(state: State, call: Call) -> bool:
    message = _find(state, call, "delete")
    chat, now = message.chat, state.now()
    allowed = message.from_bot or not isinstance(chat, Group) or chat.bot_status == "administrator"
    if not allowed or now - message.date > DELETE_WITHIN_SECONDS:
        raise bad_request("message can't be deleted")
    chat.flood_control.check(now)
    message.delete()
    return True


def _find(state: State, call: Call, purpose: str) -> Message:
    chat_id = call.require("chat_id")
    if chat_id in state.chats and state.chats[chat_id].id != chat_id:  # Only a send is told of an upgrade.
        raise bad_request(f"message can't be {'edited' if purpose == 'edit' else 'deleted'}")
    chat = require_chat(state, call)
    if "Ephemeral" in call.method:
        receiver = call.require("receiver_user_id")
        message = chat.find(ephemeral_id=call.require("ephemeral_message_id"))
    else:
        receiver, message = None, chat.find(call.require("message_id"))
    if message is None or message.receiver != receiver:
        raise bad_request(f"message to {purpose} not found")
    return message


def _editable(state: State, call: Call) -> Message:
    message = _find(state, call, "edit")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    message.chat.check_writable(message.thread_id, photo=False)
    return message


def _edit(state: State, message: Message, content: Content) -> Json | bool:
    ephemeral = message.receiver is not None
    check_buttons(message.chat, content)
    # Nothing says that an edit which changes nothing is free, so it is charged.
    apply_rate_limit(state, message.chat, ephemeral=ephemeral)
    if content == message.content:
        raise bad_request(_NOT_MODIFIED)
    message.rewrite(content)
    return True if ephemeral else message.to_json()
