"""What every chat does, and the private chat."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from .errors import Json, bad_request, forbidden
from .members import chat_member
from .messages import Message
from .pacing import Pace

if TYPE_CHECKING:
    from .sandbox import Sandbox
    from .users import User


class Chat(ABC):
    def __init__(self, sandbox: Sandbox, id: int, title: str) -> None:
        self.sandbox = sandbox
        self.id = id
        self.title = title
        self.pace = Pace()
        self._live: dict[int, Message] = {}  # by serial, oldest first
        self._by_id: dict[tuple[int, int | None], Message] = {}
        self._last_id = 0
        self._last_ephemeral_id = 0

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id}, {self.title!r})"

    @property
    def messages(self) -> list[Message]:
        return list(self._live.values())

    def visible_to(self, user: User) -> list[Message]:
        return [message for message in self._live.values() if message.receiver in (None, user.id)]

    def find(self, id: int = 0, ephemeral_id: int | None = None) -> Message | None:
        return self._by_id.get((id, ephemeral_id))

    def with_serial(self, serial: int) -> Message | None:
        return self._live.get(serial)

    def post(self, message: Message) -> Message:
        if message.receiver is None:
            message.id = self._last_id = self._last_id + 1
        else:
            message.ephemeral_id = self._last_ephemeral_id = self._last_ephemeral_id + 1
        message.serial = next(self.sandbox.serials)
        message.date = self.sandbox.now()
        message.posted_in = self.to_json()
        self._live[message.serial] = self._by_id[message.id, message.ephemeral_id] = message
        history = self.sandbox.history
        while history is not None and len(self._live) > max(1, history):
            self.forget(next(iter(self._live.values())))
        self.sandbox.changes.announce()
        return message

    def forget(self, message: Message) -> None:
        self._live.pop(message.serial, None)
        if self.find(message.id, message.ephemeral_id) is message:
            del self._by_id[message.id, message.ephemeral_id]
        self.sandbox.changes.announce()

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        message.update = self.sandbox.updates.push(kind, message.to_json(), self.id)

    def tell_bot_its_status(self, by: User, old: Json, new: Json) -> None:
        change = {
            "chat": self.to_json(),
            "from": by.to_json(),
            "date": int(self.sandbox.now()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.sandbox.updates.push("my_chat_member", change, self.id)

    def topic_start(self, thread_id: int) -> Message:
        """The message that created a forum topic."""
        raise bad_request("message thread not found")

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def admit(self, user: User) -> None:
        """The user is about to write or tap here."""

    @abstractmethod
    def bot_hears(self, message: Message) -> bool: ...

    @abstractmethod
    def check_access(self) -> None:
        """Refuse the bot if it has no business in this chat."""

    @abstractmethod
    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        """Refuse the bot a send or an edit that it has no right to."""

    @abstractmethod
    def member_json(self, user: User) -> Json: ...


class PrivateChat(Chat):
    def __init__(self, sandbox: Sandbox, user: User) -> None:
        super().__init__(sandbox, user.id, user.name)
        self.user = user
        self.opened = False
        self.blocked = False

    def set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            self.blocked = blocked
            old, new = ("member", "kicked") if blocked else ("kicked", "member")
            bot = self.sandbox.bot_json()
            self.tell_bot_its_status(self.user, chat_member(bot, old), chat_member(bot, new))

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}

    def admit(self, user: User) -> None:
        if user is not self.user:
            raise ValueError(f"{user.name} cannot use {self.user.name}'s private chat")
        self.opened = True

    def bot_hears(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.opened:
            raise forbidden("bot can't initiate conversation with a user")

    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        if thread_id is not None:
            self.topic_start(thread_id)

    def member_json(self, user: User) -> Json:
        return chat_member(user.to_json(), "member" if user is self.user else "left")
