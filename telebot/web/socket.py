"""A WebSocket that never waits for its reader."""

import logging
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from telebot.runtime.throttle import Throttle
from telebot.web import limits

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 1

Frame = Mapping[str, object]


class Farewell(Exception):
    """Ends a visit. The page is told `farewell-<reason>`, or `key` if there is one."""

    def __init__(self, reason: str, key: str = "", retry: bool = False) -> None:
        super().__init__(reason)
        self.reason, self.key, self.retry = reason, key or f"farewell-{reason}", retry


class NotThisTable(Farewell):
    """The visitor is still welcome, so their page asks for another."""


class Socket:
    def __init__(self, request: web.Request, now: Callable[[], float]) -> None:
        self._request, self._now = request, now
        self._pings = Throttle(limits.PING_BURST, limits.PINGS_A_SECOND)
        # Compression would cost a third of a megabyte a socket, to shrink frames of a kilobyte or two.
        self.response = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            autoping=False,  # The library would answer any number of them.
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MOST_MESSAGE_BYTES,
            compress=False,
        )

    async def open(self) -> bool:
        """False if they have hung up already."""
        transport = self._request.transport
        if transport is None or transport.is_closing():
            return False
        try:
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.MOST_UNREAD_BYTES)
            await self.response.prepare(self._request)
        except OSError:
            return False
        return True

    async def receive(self) -> str | None:
        """None once it has closed, which a message past the limit of size brings about."""
        while (message := await self.response.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
            if not self._pings.allows(0, self._now()):
                raise Farewell("too-fast", "slow-down", retry=True)
            if message.type is WSMsgType.PING:
                await self._write(message.data, WSMsgType.PONG)
        if message.type is WSMsgType.BINARY:
            raise Farewell("bad-request")
        return message.data if message.type is WSMsgType.TEXT else None

    async def send(self, frame: Frame) -> None:
        self._pings.clear(0)  # A reader may ping after each frame, and frames have limits of their own.
        await self._write(to_json(frame), WSMsgType.TEXT)

    async def _write(self, content: bytes, kind: WSMsgType) -> None:
        transport = self._request.transport
        if transport is None or transport.is_closing() or self.response.closed:
            return
        if transport.get_write_buffer_size() > limits.MOST_UNREAD_BYTES:
            log.info("slow_reader_dropped")
            transport.abort()
            return
        with suppress(ConnectionError):
            await self.response.send_frame(content, kind)

    async def close(self) -> None:
        await self.response.close(drain=False)

    def drop(self) -> None:
        """Without a word, so that the page connects again."""
        if transport := self._request.transport:
            transport.abort()
