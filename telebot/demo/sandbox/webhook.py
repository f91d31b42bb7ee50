"""Delivers updates to the bot's webhook, which must be on this machine."""

import asyncio
import ipaddress
from collections.abc import Hashable

import aiohttp
from yarl import URL

from telebot.demo.sandbox.calls import Json
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.faults import Faults
from telebot.demo.sandbox.updates import PendingUpdate

# So Telegram tries again after about 2, 6, 14, 30, 62 and 122 seconds.
FIRST_RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 60
_MOST_IN_SIGHT = 1000


def is_loopback(url: str) -> bool:
    try:
        parsed = URL(url)
        if parsed.scheme not in ("http", "https"):
            return False
        return parsed.host == "localhost" or ipaddress.ip_address(parsed.host or "").is_loopback
    except ValueError:
        return False


class Webhook:
    def __init__(
        self, context: Context, faults: Faults, url: str, secret: str | None, connections: int
    ) -> None:
        self.url = url
        self.secret = secret
        self.connections = connections
        self.last_error: Json = {}
        self._context, self._updates, self._faults = context, context.updates, faults
        self._headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        self._busy: set[Hashable] = set()
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=self.connections),
            timeout=aiohttp.ClientTimeout(total=60),
            headers=self._headers,
        )
        async with session, asyncio.TaskGroup() as lanes:
            while True:
                for pending in self._updates.oldest(_MOST_IN_SIGHT):
                    if (lane := _lane(pending)) not in self._busy:
                        self._busy.add(lane)
                        lanes.create_task(self._deliver(session, pending))
                await self._updates.changes.wait(None)

    async def _deliver(self, session: aiohttp.ClientSession, pending: PendingUpdate) -> None:
        """A lane's updates go in order, so a failure holds back the rest of that lane."""
        pause = FIRST_RETRY_SECONDS
        while self._updates.holds(pending) and (error := await self._post(session, pending.update)):
            self.last_error = {"last_error_date": int(self._context.now()), "last_error_message": error}
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        self._updates.confirm(pending)
        self._busy.remove(_lane(pending))
        self._updates.changes.announce()

    async def _post(self, session: aiohttp.ClientSession, update: Json) -> str | None:
        if self._faults.updates_blocked:
            return "Wrong response from the webhook: 502 Bad Gateway"
        try:
            # A redirect could lead off this machine.
            async with session.post(self.url, json=update, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError):
            return "Connection failed"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"


def _lane(pending: PendingUpdate) -> Hashable:
    """Taps queue by user, and all else by chat."""
    tap = pending.update.get("callback_query")
    return ("taps", tap["from"]["id"]) if tap else pending.chat_id
