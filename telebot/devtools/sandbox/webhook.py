"""Delivers updates to the bot's webhook, which must be on this machine."""

import asyncio
import ipaddress
from collections import defaultdict
from collections.abc import Callable

import aiohttp
from yarl import URL

from telebot.devtools.sandbox.errors import Json
from telebot.devtools.sandbox.updates import PendingUpdate, UpdateQueue

_FIRST_RETRY_SECONDS = 0.05
_LONGEST_RETRY_SECONDS = 1.0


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
        self, updates: UpdateQueue, now: Callable[[], float], url: str, secret: str | None, connections: int
    ) -> None:
        self.url = url
        self.connections = connections
        self.last_error: Json = {}
        self._updates = updates
        self._now = now
        self._headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=self.connections),
            timeout=aiohttp.ClientTimeout(total=60),
            headers=self._headers,
        ) as session:
            while True:
                by_chat = defaultdict(list)
                for pending in self._updates.oldest(100):
                    by_chat[pending.chat_id].append(pending)
                if not by_chat:
                    await self._updates.changes.wait(None)
                elif all(await asyncio.gather(*(self._deliver(session, run) for run in by_chat.values()))):
                    pause = _FIRST_RETRY_SECONDS
                else:
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _deliver(self, session: aiohttp.ClientSession, run: list[PendingUpdate]) -> bool:
        """One chat's updates go in order, so the first failure holds back the rest."""
        for pending in run:
            if error := await self._post(session, pending.update):
                self.last_error = {"last_error_date": int(self._now()), "last_error_message": error}
                return False
            self._updates.confirm(pending)
        return True

    async def _post(self, session: aiohttp.ClientSession, update: Json) -> str | None:
        try:
            # A redirect could lead off this machine.
            async with session.post(self.url, json=update, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError):
            return "Connection failed"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"
