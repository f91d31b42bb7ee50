"""A tap on an inline button, and the bot's answer to it."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .errors import Json
from .messages import Message

if TYPE_CHECKING:
    from .users import User

ANSWER_WITHIN_SECONDS = 15


@dataclass(slots=True, eq=False)
class Tap:
    id: str
    user: User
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

    def answer(self, text: str | None = None, *, alert: bool = False, url: str | None = None) -> None:
        self.text, self.alert, self.url = text, alert, url
        self.answered_at = self.user.sandbox.now()
        self._answer.set()
        if url is not None:
            self.user.open_link(url)

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "from": self.user.to_json(),
            "message": self.message.to_json(),
            "chat_instance": str(self.message.posted_in["id"]),
            "data": self.data,
        }
