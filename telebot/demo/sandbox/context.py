"""The little that every chat and user shares: the clock, the bot and its updates, and the change signal."""

from collections.abc import Callable
from itertools import count
from typing import TypeVar

from telebot.demo.sandbox.calls import Json
from telebot.demo.sandbox.updates import Changes, UpdateQueue

_Record = TypeVar("_Record")


class Context:
    def __init__(self, token: str, now: Callable[[], float], privacy_mode: bool, history: int | None) -> None:
        self.token = token
        self.now = now
        self.privacy_mode = privacy_mode
        self.history = history
        self.bot_name = "Kakajale"
        self.bot_username = "kakajale_sandbox_bot"
        self.other_usernames: list[str] = []  # the bot's collectible ones, which only getChat tells
        self.updates = UpdateQueue(lambda: self.now())
        self.changes = Changes()
        self.serials = count(1)
        self.message_ids = count(1)  # the bot account's own, shared by its private chats and basic groups

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def bot_usernames(self) -> list[str]:
        return [self.bot_username, *self.other_usernames]

    def bot_json(self) -> Json:
        return {"id": self.bot_id, "is_bot": True, "first_name": self.bot_name, "username": self.bot_username}

    def record(self, records: list[_Record], record: _Record) -> None:
        records.append(record)
        if self.history is not None and len(records) > self.history:
            del records[: len(records) - self.history]
