"""A person, and what they can do in a Telegram client."""

from dataclasses import replace
from html import escape

from telebot.demo.sandbox.accounts import Account
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.detection import detected_entities
from telebot.demo.sandbox.errors import Json
from telebot.demo.sandbox.keyboards import Button, start_command
from telebot.demo.sandbox.message_content import Content, File
from telebot.demo.sandbox.private_chats import PrivateChat
from telebot.demo.sandbox.taps import Tap, TapLog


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
