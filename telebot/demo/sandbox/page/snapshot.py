"""Everything that the page draws for one user looking at one chat."""

from dataclasses import asdict

from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.errors import Json
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.users import User
from telebot.runtime.translations import words_in

_SHOWN_MESSAGES = 200
_SERVICE_WORDS = {
    "new_chat_members": "sandbox-joined",
    "left_chat_member": "sandbox-left",
    "forum_topic_created": "sandbox-topic-created",
    "forum_topic_closed": "sandbox-topic-closed",
    "forum_topic_reopened": "sandbox-topic-reopened",
    "migrate_to_chat_id": "sandbox-upgraded",
}


def chats_of(state: State, user: User) -> list[Chat]:
    return [*(group for group in state.groups if user in group.members), user.private]


def snapshot(state: State, user: User, chat: Chat) -> Json:
    words = words_in(state.language)
    if isinstance(chat, Group):
        subtitle = words("sandbox-members", count=len(chat.members) + chat.has_bot)
        first_step = None if chat.has_bot else "add-bot"
    else:
        subtitle = words("sandbox-bot")
        first_step = None if user.private.opened and not user.private.blocked else "start"
    return {
        "version": state.changes.count,
        "now": state.now(),
        "bot": {"name": state.bot_name, "username": state.bot_username},
        "user": user.id,
        "players": [
            {"id": player.id, "name": player.name, "incoming": _incoming(state, player, player.private)}
            for player in state.users.values()
        ],
        "chats": [_chat_json(state, user, listed) for listed in chats_of(state, user)],
        "chat": {**_chat_json(state, user, chat), "subtitle": subtitle, "first_step": first_step},
        "commands": state.menus.shown_to(user, chat),
        "messages": [_message_json(state, message) for message in _shown(state, user, chat)],
    }


def _shown(state: State, user: User, chat: Chat) -> list[Message]:
    recent = chat.visible_to(user)[-_SHOWN_MESSAGES:]
    return [message for message in recent if not message.service or _service_text(state, message)]


def _incoming(state: State, user: User, chat: Chat) -> list[int]:
    """The page counts as unread those that came after the last one it showed."""
    shown = _shown(state, user, chat)
    return [message.serial for message in shown if message.sender is not user and not message.service]


def _chat_json(state: State, user: User, chat: Chat) -> Json:
    shown, is_group = _shown(state, user, chat), isinstance(chat, Group)
    return {
        "id": chat.id,
        "title": chat.title if is_group else state.bot_name,
        "is_group": is_group,
        "preview": _summary(state, shown[-1]) if shown else "",
        "incoming": _incoming(state, user, chat),
    }


def _message_json(state: State, message: Message) -> Json:
    file, replied = message.content.file, message.reply_to
    return {
        "serial": message.serial,
        "edits": message.edits,
        "date": message.date,
        "sender": message.sender.id if message.sender else None,
        "author": _author(state, message),
        "service": _service_text(state, message),
        "summary": _summary(state, message),
        "text": message.text,
        "entities": message.content.entities,
        "buttons": [[asdict(button) for button in row] for row in message.buttons],
        "ephemeral": message.receiver is not None,
        "rings": message.from_bot and not message.silent,
        "file": file
        and {"id": file.id, "name": file.name, "bytes": len(file.data), "size": file.picture_size},
        "quote": replied and {"author": _author(state, replied), "summary": _summary(state, replied)},
    }


def _author(state: State, message: Message) -> str:
    if message.sender is None:
        return state.bot_name
    return message.chat.title if message.anonymous else message.sender.name


def _summary(state: State, message: Message) -> str:
    if message.photo and not message.text:
        return words_in(state.language)("sandbox-photo")
    return (_service_text(state, message) or message.text or message.file_name or "")[:120]


def _service_text(state: State, message: Message) -> str | None:
    kind, detail = next(iter((message.service or {"": None}).items()))
    if kind not in _SERVICE_WORDS:
        return None
    subject = detail[0] if isinstance(detail, list) else detail
    name = subject.get("first_name", subject.get("name", "")) if isinstance(subject, dict) else ""
    return words_in(state.language)(_SERVICE_WORDS[kind], name=str(name))
