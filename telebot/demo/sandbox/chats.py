"""Chats, their messages and their topics, and the private chat. Groups are in `groups`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from telebot.demo.sandbox.accounts import Account, chat_member
from telebot.demo.sandbox.calls import Json, bad_request, forbidden
from telebot.demo.sandbox.content import Button, Content
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.flood_control import FloodControl

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


class Chat(ABC):
    def __init__(self, context: Context, id: int, title: str) -> None:
        self.context = context
        self.id = id
        self.title = title
        self.flood_control = FloodControl()
        self._live: dict[int, Message] = {}  # by serial, oldest first
        self._by_id: dict[tuple[int, int | None], Message] = {}
        self._last_ephemeral_id = 0

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id}, {self.title!r})"

    @property
    def messages(self) -> list[Message]:
        return list(self._live.values())

    @property
    def has_bot(self) -> bool:
        return True

    def visible_to(self, user: Account) -> list[Message]:
        return [message for message in self._live.values() if message.receiver in (None, user.id)]

    def expire_ephemeral(self) -> None:
        """Lets every ephemeral message expire, after which Telegram may give its id to another."""
        for message in [one for one in self._by_id.values() if one.ephemeral_id]:
            message.delete()
        self._last_ephemeral_id = 0

    def find(self, id: int = 0, ephemeral_id: int | None = None) -> Message | None:
        return self._by_id.get((id, ephemeral_id))

    def with_serial(self, serial: int) -> Message | None:
        return self._live.get(serial)

    def post(self, message: Message) -> Message:
        if message.receiver is None:
            self._number(message)
        else:
            message.ephemeral_id = self._last_ephemeral_id = self._last_ephemeral_id + 1
            self._by_id[0, message.ephemeral_id] = message
        message.serial = next(self.context.serials)
        message.date = self.context.now()
        message.posted_in = self.to_json()
        self._live[message.serial] = message
        history = self.context.history
        while history is not None and len(self._live) > max(1, history):
            self.remove(next(iter(self._live.values())))
        self.context.changes.announce()
        return message

    def remove(self, message: Message) -> None:
        self._live.pop(message.serial, None)
        if self.find(message.id, message.ephemeral_id) is message:
            del self._by_id[message.id, message.ephemeral_id]
        self.context.changes.announce()

    def push_update(self, message: Message, kind: str = "message") -> None:
        for shown in (message.reply_to, message):
            if shown and not shown.id and shown.receiver is None:
                self._number_for_account(shown)
        message.update = self.context.updates.push(kind, message.to_json(), self.id)

    def push_member_change(self, by: Account, old: Json, new: Json, kind: str = "my_chat_member") -> None:
        change = {
            "chat": self.to_json(),
            "from": by.to_json(),
            "date": int(self.context.now()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.context.updates.push(kind, change, self.id)

    def make_anonymous(self, user: Account) -> None:
        raise ValueError("only a group's admins can write anonymously")

    def _number(self, message: Message) -> None:
        """Outside supergroups each account numbers what it gets, so what the bot misses leaves no gap."""
        if message.from_bot or self.bot_receives(message):
            self._number_for_account(message)

    def _number_for_account(self, message: Message) -> None:
        message.id = next(self.context.message_ids)
        if not message.deleted:
            self._by_id.setdefault((message.id, None), message)

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def topic_start(self, thread_id: int) -> Message | None:
        """The message that created a topic, if one did."""

    @abstractmethod
    def topic_asked_for(self, parameters: Json) -> int | None:
        """The topic that a send names. Where there are none, the name is ignored."""

    @abstractmethod
    def admit(self, user: Account) -> None:
        """The user is about to write or tap here."""

    @abstractmethod
    def bot_receives(self, message: Message) -> bool: ...

    @abstractmethod
    def check_access(self) -> None:
        """Refuse the bot if it has no business in this chat."""

    @abstractmethod
    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        """Refuse the bot a send or an edit that it has no right to."""

    @abstractmethod
    def member_json(self, user: Account) -> Json: ...


@dataclass(slots=True, eq=False, repr=False)
class Message:
    chat: Chat
    content: Content
    sender: Account | None = None  # None: the bot
    thread_id: int | None = None
    reply_to: Message | None = None
    receiver_user: Account | None = None  # the one person who sees an ephemeral message, to or from the bot
    anonymous: bool = False
    service: Json | None = None
    origin: Json | None = None  # the fields that say it was forwarded, or sent through a bot
    silent: bool = False  # sent with `disable_notification`
    # The chat fills these in when the message is posted.
    id: int = 0  # 0 if ephemeral, and in a basic group until the bot is shown it
    ephemeral_id: int | None = None
    serial: int = 0  # unlike the id, unique in the sandbox
    date: float = 0.0
    posted_in: Json = field(default_factory=dict)  # an upgrade leaves old messages in the old chat
    edit_date: float | None = None
    edits: int = 0
    deleted: bool = False
    update: Json | None = None  # the latest update about it that went to the bot

    def __repr__(self) -> str:
        labels = [[button.text for button in row] for row in self.buttons]
        return f"Message({self.id}, {self.service or self.text!r}, {labels})"

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def buttons(self) -> list[list[Button]]:
        return self.content.buttons

    @property
    def photo(self) -> bytes | None:
        file = self.content.file
        return file.data if file and file.picture_size else None

    @property
    def document(self) -> bytes | None:
        file = self.content.file
        return file.data if file and not file.picture_size else None

    @property
    def file_name(self) -> str | None:
        return self.content.file.name if self.content.file else None

    @property
    def receiver(self) -> int | None:
        return self.receiver_user.id if self.receiver_user else None

    @property
    def from_bot(self) -> bool:
        return self.sender is None

    @property
    def root(self) -> Message | None:
        """What its chain of replies starts from: for a comment, the channel's post."""
        message = self.reply_to
        while message and message.reply_to:
            message = message.reply_to
        return message

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the only one whose label contains it."""
        buttons = [button for row in self.buttons for button in row]
        if exact := [button for button in buttons if button.text == label]:
            return exact[0]
        partial = [button for button in buttons if label in button.text]
        if len(partial) != 1:
            raise LookupError(f"{len(partial)} buttons match {label!r} in {self!r}")
        return partial[0]

    def rewrite(self, content: Content) -> None:
        self.content = content
        self.edit_date = self.chat.context.now()
        self.edits += 1
        self.chat.context.changes.announce()

    def delete(self) -> None:
        """Telegram tells a bot nothing of a deletion."""
        self.deleted = True
        self.chat.remove(self)

    def to_json(self, *, with_reply: bool = True) -> Json:
        context, content = self.chat.context, self.content
        body: Json = {
            "message_id": self.id,
            "from": self.sender.to_json() if self.sender else context.bot_json(),
            "chat": self.posted_in,
            "date": int(self.date),
            **(self.service or {}),
            **(self.origin or {}),
        }
        if self.anonymous:
            body |= {"from": ANONYMOUS_ADMIN, "sender_chat": self.posted_in}
        if self.receiver_user is not None:
            body["receiver_user"] = self.receiver_user.to_json() if self.from_bot else context.bot_json()
            body["ephemeral_message_id"] = self.ephemeral_id
        if self.edit_date is not None:
            body["edit_date"] = int(self.edit_date)
        if self.posted_in.get("is_direct_messages"):
            body["direct_messages_topic"] = {"topic_id": self.thread_id}
        elif self.thread_id is not None:
            body |= {"message_thread_id": self.thread_id, "is_topic_message": True}
        elif self.posted_in["type"] == "supergroup" and (root := self.root) and root.id:
            body["message_thread_id"] = root.id  # Any chain of replies has one, which no send can name.
        if self.reply_to and with_reply:
            body["reply_to_message"] = self.reply_to.to_json(with_reply=False)
        if content.file:
            body |= content.file.to_json()
        if content.text:
            body["caption" if content.file else "text"] = content.text
        if content.entities:
            body["caption_entities" if content.file else "entities"] = content.entities
        if content.buttons:
            rows = [[button.to_json() for button in row] for row in content.buttons]
            body["reply_markup"] = {"inline_keyboard": rows}
        return body


class ChatWithTopics(Chat):
    """A forum has topics, and so does the private chat of a bot that has turned them on."""

    def __init__(self, context: Context, id: int, title: str, *, forum: bool = False) -> None:
        super().__init__(context, id, title)
        self.forum = forum
        self._topics: dict[int, Message] = {}
        self._closed_topics: set[int] = set()

    def create_topic(self, name: str) -> int:
        if not self.forum:
            raise ValueError(f"{self.title} is not a forum")
        start = self._write_service_message({"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}})
        start.thread_id, self._topics[start.id] = start.id, start
        self._tell_bot(start)
        return start.id

    def close_topic(self, thread_id: int) -> None:
        self._closed_topics.add(thread_id)
        self._tell_bot(self._write_service_message({"forum_topic_closed": {}}, thread_id))

    def reopen_topic(self, thread_id: int) -> None:
        self._closed_topics.remove(thread_id)
        self._tell_bot(self._write_service_message({"forum_topic_reopened": {}}, thread_id))

    def delete_topic(self, thread_id: int) -> None:
        """The bot is told nothing."""
        del self._topics[thread_id]
        for message in self.messages:
            if message.thread_id == thread_id:
                message.delete()

    def turn_topics_off(self) -> None:
        """Their messages stay, in one stream. The bot is told nothing."""
        self.forum = False
        self._topics.clear()
        for message in self.messages:
            message.thread_id = None

    def topic_start(self, thread_id: int) -> Message | None:
        if thread_id not in self._topics:
            raise bad_request("message thread not found")
        return self._topics[thread_id]

    def topic_asked_for(self, parameters: Json) -> int | None:
        return parameters.get("message_thread_id") if self.forum else None

    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        if thread_id is not None:
            self.topic_start(thread_id)
            if thread_id in self._closed_topics:
                raise bad_request("TOPIC_CLOSED")

    def _tell_bot(self, message: Message) -> None:
        if self.has_bot:
            self.push_update(message)

    @abstractmethod
    def _write_service_message(self, event: Json, thread_id: int | None = None) -> Message: ...


class PrivateChat(ChatWithTopics):
    def __init__(self, context: Context, user: Account) -> None:
        super().__init__(context, user.id, user.name)
        self.user = user
        self.opened = False
        self.blocked = False

    def set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            self.blocked = blocked
            old, new = ("member", "kicked") if blocked else ("kicked", "member")
            bot = self.context.bot_json()
            self.push_member_change(self.user, chat_member(bot, old), chat_member(bot, new))

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}

    def admit(self, user: Account) -> None:
        if user is not self.user:
            raise ValueError(f"{user.name} cannot use {self.user.name}'s private chat")
        self.opened = True

    def bot_receives(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.opened:
            raise forbidden("bot can't initiate conversation with a user")

    def member_json(self, user: Account) -> Json:
        return chat_member(user.to_json(), "member" if user is self.user else "left")

    def _write_service_message(self, event: Json, thread_id: int | None = None) -> Message:
        return self.post(Message(self, Content(), self.user, thread_id, service=event))
