"""A person, what they can do in a Telegram client, and the bot's answers to their taps."""

from __future__ import annotations

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field, replace
from html import escape
from itertools import count

from telebot.demo.sandbox.accounts import Account
from telebot.demo.sandbox.calls import Json
from telebot.demo.sandbox.chats import Chat, Message, PrivateChat
from telebot.demo.sandbox.content import Button, Content, File, start_command
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.entities import detected_entities

ANSWER_WITHIN_SECONDS = 15


@dataclass(slots=True, eq=False)
class Tap:
    id: str
    user: Account
    message: Message = field(repr=False)
    data: str | None
    at: float
    text: str | None = None
    alert: bool = False
    url: str | None = None
    answered_at: float | None = None
    update: Json | None = field(default=None, repr=False)
    _answer: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def is_answered(self) -> bool:
        return self.answered_at is not None

    def is_late(self, now: float) -> bool:
        return now - self.at > ANSWER_WITHIN_SECONDS

    async def answered(self, timeout: float | None = ANSWER_WITHIN_SECONDS) -> Tap:
        """Wait for the answer; raise TimeoutError after that many real seconds without one."""
        async with asyncio.timeout(timeout):
            await self._answer.wait()
        return self

    def answer(
        self, now: float, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        self.text, self.alert, self.url = text, alert, url
        self.answered_at = now
        self._answer.set()

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "from": self.user.to_json(),
            "message": self.message.to_json(),
            "chat_instance": str(self.message.posted_in["id"]),
            "data": self.data,
        }


class TapLog:
    def __init__(self, context: Context) -> None:
        self.recent: list[Tap] = []
        self.unanswered: OrderedDict[str, Tap] = OrderedDict()
        self._context = context
        # A bot that remembers the taps it has seen must not take a new sandbox's for repeats.
        self._ids = count(time.time_ns())

    def new_id(self) -> str:
        return str(next(self._ids))

    def record(self, tap: Tap) -> None:
        self._context.record(self.recent, tap)
        while self.unanswered and next(iter(self.unanswered.values())).is_late(tap.at):
            self.unanswered.popitem(last=False)
        if not tap.is_answered:
            self.unanswered[tap.id] = tap


class User(Account):
    def __init__(self, context: Context, taps: TapLog, id: int, name: str, language_code: str | None) -> None:
        super().__init__(id, name, language_code)
        self._context = context
        self._taps = taps
        self.private = PrivateChat(context, self)

    def __repr__(self) -> str:
        return f"User({self.id}, {self.name!r})"

    def say(
        self,
        chat: Chat,
        text: str,
        thread_id: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        *,
        ephemeral: bool = False,
        file: File | None = None,
        origin: Json | None = None,
    ) -> Message:
        """Writing in a group joins it, and writing to a blocked bot unblocks it.

        With a `file` the text is its caption. An `ephemeral` message is for the bot alone.
        """
        chat.admit(self)
        if anonymous:
            chat.make_anonymous(self)
        if chat is self.private:
            self.unblock_bot()
        if reply_to is not None:
            thread_id = reply_to.thread_id
        elif thread_id is not None:
            reply_to = chat.topic_start(thread_id)
        content, receiver = replace(_user_content(text), file=file), self if ephemeral else None
        message = chat.post(
            Message(chat, content, self, thread_id, reply_to, receiver, anonymous, origin=origin)
        )
        if chat.bot_receives(message):
            chat.push_update(message)
        return message

    def forward(self, message: Message, chat: Chat) -> Message:
        author = message.sender.to_json() if message.sender else self._context.bot_json()
        source = {"type": "user", "sender_user": author, "date": int(message.date)}
        return self.say(chat, message.text, file=message.content.file, origin={"forward_origin": source})

    def say_via_bot(self, chat: Chat, text: str) -> Message:
        """Picks a result of some inline bot, which wrote the text."""
        inline_bot = {"id": 99, "is_bot": True, "first_name": "Inline", "username": "inline_bot"}
        return self.say(chat, text, origin={"via_bot": inline_bot})

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self.name} did not write {message!r}")
        message.rewrite(_user_content(text))
        if message.update is not None or message.chat.bot_receives(message):
            message.chat.push_update(message, "edited_message")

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
        chat, now = message.chat, self._context.now()
        chat.admit(self)
        tap = Tap(self._taps.new_id(), self, message, button.data, now)
        if button.data is None:  # The client deals with links, Mini Apps and disabled buttons by itself.
            tap.answer(now, url=button.url)
            if button.url is not None:
                self.open_link(button.url)
        elif chat.has_bot:
            tap.update = self._context.updates.push("callback_query", tap.to_json(), chat.id)
        self._taps.record(tap)
        return tap

    def open_link(self, url: str) -> Message | None:
        """Follow a deep link to the bot. Any other link leads nowhere."""
        command = start_command(url, self._context.bot_username)
        return self.say(self.private, command) if command else None

    def block_bot(self) -> None:
        self.private.set_blocked(True)

    def unblock_bot(self) -> None:
        self.private.set_blocked(False)


def _user_content(text: str) -> Content:
    return Content(text, detected_entities(text), escape(text, quote=False))
