"""Failures to inject into API calls, planned or random."""

import asyncio
import random
from dataclasses import dataclass

from telebot.demo.sandbox.calls import ApiError, Call, bad_request

DROPPED = 0  # in place of an HTTP status: close the connection without answering
DESCRIPTIONS = {
    DROPPED: "Connection dropped",
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    409: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
    500: "Internal Server Error",
    502: "Bad Gateway",
    503: "Service Unavailable",
    504: "Gateway Timeout",
}
_SLOW_SECONDS = (0.5, 8)  # Telegram sleeps through a flood wait of up to 8 seconds.
_UNKNOWN = ("CHAT_RESTRICTED", "PEER_ID_INVALID", "CHANNEL_PRIVATE", "A_REASON_YET_TO_BE_INVENTED")


@dataclass(slots=True)
class Fault:
    error: ApiError | None  # None for a call that is only slow
    after_effect: bool
    method: str | None = None
    chat_id: int | None = None
    times: int = 1
    delay: float | asyncio.Event = 0  # real seconds, or until it is set

    async def wait(self) -> None:
        await (self.delay.wait() if isinstance(self.delay, asyncio.Event) else asyncio.sleep(self.delay))

    def matches(self, call: Call) -> bool:
        if self.chat_id is not None and call.params.get("chat_id") != self.chat_id:
            return False
        if self.method is None:  # The ever-present poll would use up a fault meant for something else.
            return call.method != "getUpdates"
        return call.method.lower() == self.method.lower()


class Faults:
    def __init__(self) -> None:
        self.planned: list[Fault] = []
        self.random = random.Random(0)
        self.slow_rate = self.unknown_rate = 0.0  # shares of all calls
        self.updates_blocked = False  # polls fail, and so do posts to the webhook

    def next_for(self, call: Call, failure_rate: float) -> Fault | None:
        for index, fault in enumerate(self.planned):
            if fault.matches(call):
                fault.times -= 1
                if fault.times <= 0:
                    del self.planned[index]
                return fault
        if self.updates_blocked and call.method == "getUpdates":
            return Fault(ApiError(502, DESCRIPTIONS[502]), after_effect=False)
        if self.slow_rate and self.random.random() < self.slow_rate:
            return Fault(None, self.random.random() < 0.5, delay=self.random.uniform(*_SLOW_SECONDS))
        if self.unknown_rate and "chat_id" in call.params and self.random.random() < self.unknown_rate:
            return Fault(bad_request(self.random.choice(_UNKNOWN)), after_effect=False)
        if failure_rate and self.random.random() < failure_rate:
            status = self.random.choice((500, 502, DROPPED))
            return Fault(ApiError(status, DESCRIPTIONS[status]), after_effect=self.random.random() < 0.5)
        return None
