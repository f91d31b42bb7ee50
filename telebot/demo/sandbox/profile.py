"""What the bot shows of itself: its descriptions, its picture and its command menus."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from telebot.demo.sandbox.calls import Json, bad_request
from telebot.demo.sandbox.chats import Chat
from telebot.demo.sandbox.content import File
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.users import User

_LANGUAGE = re.compile(r"([a-z]{2})?")

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_TYPED = re.compile(r"/(\w+)(?:@(\w+))?")
_SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


@dataclass
class Description:
    limit: int
    refusal: str
    texts: dict[str, str] = field(default_factory=dict)  # by language, and the default under ""

    def shown_in(self, language: str) -> str:
        return self.texts.get(_checked(language)) or self.texts.get("", "")

    def set(self, language: str, text: str) -> None:
        """An empty text removes the language's own."""
        if len(text) > self.limit:
            raise bad_request(self.refusal)
        self.texts.pop(_checked(language), None)
        if text.strip():
            self.texts[language] = text.strip()


class Profile:
    def __init__(self) -> None:
        self.description = Description(512, "BOT_DESC_INVALID")
        self.short_description = Description(120, "BOT_SHARETEXT_INVALID")
        self.photos: list[File] = []  # the newest first


def _checked(language: str) -> str:
    if not _LANGUAGE.fullmatch(language):
        raise bad_request("invalid language code specified")
    return language


class Menus:
    def __init__(self) -> None:
        self._menus: dict[tuple[str, str], list[Json]] = {}

    def get(self, scope: Json | None, language: str) -> list[Json]:
        return self._menus.get(_key(scope, language), [])

    def set(self, scope: Json | None, language: str, commands: list[Json]) -> None:
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not isinstance(command, dict) or not _COMMAND.fullmatch(str(command.get("command", ""))):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(str(command.get("description", "")).strip()) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self._menus[_key(scope, language)] = commands

    def shown_to(self, user: User, chat: Chat) -> list[Json]:
        """The narrowest scope wins, and within a scope the user's language."""
        if isinstance(chat, Group):
            scopes = [
                f"chat_member {chat.id} {user.id}",
                f"chat_administrators {chat.id}",
                f"chat {chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
            scopes = [scope for scope in scopes if "administrators" not in scope or user in chat.admins]
        else:
            scopes = [f"chat {chat.id}", "all_private_chats"]
        for scope in (*scopes, "default"):
            for language in ((user.language_code or "")[:2], ""):
                if menu := self._menus.get((scope, language)):
                    return menu
        return []

    def is_ephemeral(self, user: User, chat: Chat, text: str, bot_usernames: Collection[str]) -> bool:
        """Whether the text starts with a command that this user's menu lists as ephemeral."""
        found = _TYPED.match(text.lower())
        if not (found and isinstance(chat, Group) and chat.has_bot) or chat.direct_messages:
            return False
        name, addressee = found.groups()
        is_ours = not addressee or addressee in map(str.lower, bot_usernames)
        listed = [one for one in self.shown_to(user, chat) if one["command"] == name]
        return is_ours and any(one.get("is_ephemeral") for one in listed)


def _key(scope: Json | None, language: str) -> tuple[str, str]:
    scope = scope or {"type": "default"}
    fields = _SCOPE_FIELDS.get(str(scope.get("type")))
    if fields is None or any(name not in scope for name in fields):
        raise bad_request("can't parse BotCommandScope")
    return " ".join(str(scope[name]) for name in ("type", *fields)), _checked(language)
