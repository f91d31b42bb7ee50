"""A message in a chat, and how the Bot API describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .errors import Json
from .keyboards import Button

if TYPE_CHECKING:
    from .chats import Chat
    from .users import User

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    data: bytes = field(repr=False)
    picture_size: tuple[int, int] | None = None  # None for a document

    def to_json(self) -> Json:
        described = {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": len(self.data)}
        if self.picture_size is None:
            return {"document": {**described, "file_name": self.name}}
        width, height = self.picture_size
        return {"photo": [{**described, "width": width, "height": height}]}


@dataclass(frozen=True, slots=True)
class Content:
    """What an edit can change. Two contents are equal when Telegram would say "not modified"."""

    text: str = ""
    entities: list[Json] = field(default_factory=list)
    html: str = field(default="", compare=False)
    buttons: list[list[Button]] = field(default_factory=list)
    file: File | None = None


@dataclass(slots=True, eq=False, repr=False)
class Message:
    chat: Chat
    content: Content
    sender: User | None = None  # None: the bot
    thread_id: int | None = None
    reply_to: Message | None = None
    receiver: int | None = None
    anonymous: bool = False
    service: Json | None = None
    # The chat fills these in when the message is posted.
    id: int = 0  # stays 0 for an ephemeral message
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
    def from_bot(self) -> bool:
        return self.sender is None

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
        self.edit_date = self.chat.sandbox.now()
        self.edits += 1
        self.chat.sandbox.changes.announce()

    def delete(self) -> None:
        """Telegram tells a bot nothing of a deletion."""
        self.deleted = True
        self.chat.forget(self)

    def to_json(self, *, with_reply: bool = True) -> Json:
        sandbox, content = self.chat.sandbox, self.content
        body: Json = {
            "message_id": self.id,
            "from": self.sender.to_json() if self.sender else sandbox.bot_json(),
            "chat": self.posted_in,
            "date": int(self.date),
            **(self.service or {}),
        }
        if self.anonymous:
            body |= {"from": ANONYMOUS_ADMIN, "sender_chat": self.posted_in}
        if self.receiver is not None:
            body["receiver_user"] = sandbox.users[self.receiver].to_json()
            body["ephemeral_message_id"] = self.ephemeral_id
        if self.edit_date is not None:
            body["edit_date"] = int(self.edit_date)
        if self.thread_id is not None:
            body |= {"message_thread_id": self.thread_id, "is_topic_message": True}
        elif self.reply_to and self.posted_in["type"] == "supergroup":
            # A plain reply has a thread id too, and sending to that id fails.
            body["message_thread_id"] = self.reply_to.id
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
