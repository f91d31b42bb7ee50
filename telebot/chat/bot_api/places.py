"""Where in a chat a message is, and what it takes for another to join it there."""

from enum import StrEnum
from typing import Any, NamedTuple

from telegram import Chat, Message

from telebot.chat.bot_api.calls import api_field

_SUPERGROUPS = -(10**12)  # Their ids are below this, by the number that links use.


class ThreadKind(StrEnum):
    TOPIC = "topic"  # of a forum, or of a private chat
    COMMENTS = "comments"  # under a channel's post, whose id it has
    DIRECT = "direct"  # one person's messages to a channel


class Thread(NamedTuple):
    kind: ThreadKind
    id: int


class Ephemeral(NamedTuple):
    """A message in a group that passes between one member and the bot."""

    user: int
    id: int


class Receiver(NamedTuple):
    """The one member who is to see a message. A bot that is no admin needs an unanswered tap of theirs."""

    user: int
    query_id: str = ""


class Place(NamedTuple):
    thread: Thread | None = None
    quote: int = 0  # the message to reply to
    ephemeral: Ephemeral | None = None  # the same, if the reply must be ephemeral too
    only_for: Receiver | None = None  # makes it ephemeral, though what it answers is not

    def parameters(self) -> dict[str, Any]:
        """Of a send."""
        kind, thread_id = self.thread or (None, 0)
        found: dict[str, Any] = {}
        if kind is ThreadKind.TOPIC:
            found["message_thread_id"] = thread_id
        elif kind is ThreadKind.DIRECT:
            found["direct_messages_topic_id"] = thread_id
        if self.only_for:
            tap = {"callback_query_id": self.only_for.query_id} if self.only_for.query_id else {}
            found["ephemeral_message_parameters"] = {"receiver_user_id": self.only_for.user, **tap}
        if self.ephemeral:
            found["ephemeral_message_parameters"] = {"receiver_user_id": self.ephemeral.user}
            found["reply_parameters"] = {"ephemeral_message_id": self.ephemeral.id}
        elif kind is ThreadKind.COMMENTS:  # Only a reply gets in.
            found["reply_parameters"] = {"message_id": self.quote or thread_id}
        elif self.quote:
            found["reply_parameters"] = {"message_id": self.quote, "allow_sending_without_reply": True}
        return found

    def next_best(self) -> "Place | None":
        """For when its thread, or the comment to reply to, has gone."""
        if self.thread is None or self.thread.kind is ThreadKind.DIRECT:
            return None
        keeps_thread = self.thread.kind is ThreadKind.COMMENTS and self.quote
        return self._replace(thread=self.thread if keeps_thread else None, quote=0)


MAIN = Place()


def thread_of(message: object) -> Thread | None:
    if not isinstance(message, Message):
        return None
    if message.direct_messages_topic:
        return Thread(ThreadKind.DIRECT, message.direct_messages_topic.topic_id)
    thread_id, quoted = message.message_thread_id, message.reply_to_message
    if thread_id and message.is_topic_message:
        return Thread(ThreadKind.TOPIC, thread_id)
    if not thread_id or message.chat.type != Chat.SUPERGROUP or message.chat.is_forum:
        return None
    # Any chain of replies has a thread id. One whose start we cannot see may be a post's comments.
    is_plain_reply = quoted and quoted.message_id == thread_id and not quoted.is_automatic_forward
    return None if is_plain_reply else Thread(ThreadKind.COMMENTS, thread_id)


def ephemeral_of(message: object, user: int) -> Ephemeral | None:
    found = api_field(message, "ephemeral_message_id") if isinstance(message, Message) else None
    return Ephemeral(user, found) if isinstance(found, int) else None


def answering(message: Message) -> Place:
    """In a group, the answer says what it answers."""
    ephemeral = ephemeral_of(message, message.from_user.id if message.from_user else 0)
    return Place(thread_of(message), message.message_id if message.chat_id < 0 else 0, ephemeral)


def message_link(chat_id: int, message_id: int | None, thread: Thread | None) -> str:
    """Empty for a basic group, whose messages have none. It opens only for members."""
    if chat_id >= _SUPERGROUPS or not message_id:
        return ""
    in_thread = f"?thread={thread.id}" if thread else ""
    return f"https://t.me/c/{_SUPERGROUPS - chat_id}/{message_id}{in_thread}"
