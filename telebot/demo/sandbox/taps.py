"""A tap on an inline button, and the bot's answer to it."""

from __future__ import annotations

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import count

from telebot.demo.sandbox.accounts import Account
from telebot.demo.sandbox.chats import Message
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.errors import Json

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
