"""A person, and what they can do in a Telegram client."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from .chats import Chat, PrivateChat
from .errors import Json
from .groups import Group
from .keyboards import Button, start_command
from .markup import command_entities
from .messages import Content, Message
from .taps import Tap

if TYPE_CHECKING:
    from .sandbox import Sandbox


class User:
    def __init__(self, sandbox: Sandbox, id: int, name: str, language_code: str | None) -> None:
        self.sandbox = sandbox
        self.id = id
        self.name = name
        self.language_code = language_code
        self.username: str | None = None
        self.private = PrivateChat(sandbox, self)

    def __repr__(self) -> str:
        return f"User({self.id}, {self.name!r})"

    def say(
        self,
        chat: Chat,
        text: str,
        thread_id: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
    ) -> Message:
        """Writing in a group joins it, and writing to a blocked bot unblocks it."""
        chat.admit(self)
        if anonymous:
            if not isinstance(chat, Group) or self not in chat.admins:
                raise ValueError("only a group's admins can write anonymously")
            chat.anonymous_admins.add(self)
        if chat is self.private:
            self.unblock_bot()
        if reply_to is not None:
            thread_id = reply_to.thread_id
        elif thread_id is not None:
            reply_to = chat.topic_start(thread_id)
        message = chat.post(Message(chat, _typed(text), self, thread_id, reply_to, anonymous=anonymous))
        if chat.bot_hears(message):
            chat.tell_bot(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self.name} did not write {message!r}")
        message.rewrite(_typed(text))
        if message.update is not None or message.chat.bot_hears(message):
            message.chat.tell_bot(message, "edited_message")

    def tap(self, message: Message, label: str | Button | None = None, *, data: str | None = None) -> Tap:
        """Tap a button, or send any `data`. A deleted message can be tapped, as on a client that lags."""
        if message.receiver not in (None, self.id):
            raise ValueError(f"{self.name} cannot see {message!r}")
        if label is None and data is not None:
            button = Button("", data)
        elif label is not None and data is None:
            button = message.button(label) if isinstance(label, str) else label
        else:
            raise ValueError("give either a label or data")
        sandbox, chat = self.sandbox, message.chat
        chat.admit(self)
        tap = Tap(str(next(sandbox.tap_ids)), self, message, button.data, sandbox.now())
        if button.data is None:  # The client deals with links and disabled buttons by itself.
            tap.answer(url=button.url)
        elif not isinstance(chat, Group) or chat.has_bot:
            tap.update = sandbox.updates.push("callback_query", tap.to_json(), chat.id)
        sandbox.record_tap(tap)
        return tap

    def open_link(self, url: str) -> Message | None:
        """Follow a deep link to the bot. Any other link leads nowhere."""
        command = start_command(url, self.sandbox.bot_username)
        return self.say(self.private, command) if command else None

    def block_bot(self) -> None:
        self.private.set_blocked(True)

    def unblock_bot(self) -> None:
        self.private.set_blocked(False)

    def to_json(self) -> Json:
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        if self.language_code:
            user["language_code"] = self.language_code
        return user


def _typed(text: str) -> Content:
    return Content(text, command_entities(text), escape(text, quote=False))
