"""Topics, which a forum has, and so does the private chat of a bot that has turned them on."""

from abc import abstractmethod

from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.errors import Json, bad_request


class ChatWithTopics(Chat):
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
