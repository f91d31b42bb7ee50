"""Keeps strangers from filling the port. aiohttp would hold any number of connections, for an hour each.

Behind a proxy everyone has the same address, so only a player's signature tells anyone apart. When the port
is full, the stranger who has been quiet for longest makes way: a newcomer always gets the chance to speak.
"""

import asyncio
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from telebot.web import limits


class Connections:
    def __init__(self, most: int) -> None:
        self._most = most
        self._players: set[_Connection] = set()
        self._strangers: dict[_Connection, None] = {}  # oldest first

    def guarding(self, server: Callable[[], asyncio.Protocol]) -> Callable[[], asyncio.Protocol]:
        return lambda: _Connection(server(), self)

    def add_stranger(self, connection: "_Connection") -> None:
        self.forget(connection)
        self._strangers[connection] = None
        if len(self._strangers) + len(self._players) > self._most:
            next(iter(self._strangers)).drop()

    def add_player(self, connection: "_Connection") -> None:
        self.forget(connection)
        self._players.add(connection)

    def forget(self, connection: "_Connection") -> None:
        self._strangers.pop(connection, None)
        self._players.discard(connection)


@web.middleware
async def attend(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A whole request has come, so the wait for one is over until it has been answered."""
    if connection := _connection_of(request):
        connection.stop_waiting()
        connection.among.add_stranger(connection)
    try:
        return await handler(request)
    finally:
        if connection := _connection_of(request):
            connection.among.add_stranger(connection)
            connection.is_idle = True  # A proxy keeps it for later, and would lose a request if we hung up.


def vouch_for(request: web.Request) -> None:
    """Telegram has signed for whoever is on this connection, which from now on makes way for nobody."""
    if connection := _connection_of(request):
        connection.among.add_player(connection)


def _connection_of(request: web.Request) -> "_Connection | None":
    transport = request.transport
    protocol = transport.get_protocol() if transport and not transport.is_closing() else None
    return protocol if isinstance(protocol, _Connection) else None


class _Connection(asyncio.Protocol):
    """Passes everything on to aiohttp's own protocol."""

    def __init__(self, http: asyncio.Protocol, among: Connections) -> None:
        self._http, self.among = http, among
        self._timer: asyncio.TimerHandle | None = None
        self.is_idle = False

    def _wait_for_request(self) -> None:
        self.is_idle = False
        self._timer = asyncio.get_running_loop().call_later(limits.REQUEST_SECONDS, self.drop)

    def stop_waiting(self) -> None:
        self.is_idle = False
        if self._timer:
            self._timer.cancel()

    def drop(self) -> None:
        self.among.forget(self)
        self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._http.connection_made(transport)
        self._wait_for_request()
        self.among.add_stranger(self)

    def connection_lost(self, error: Exception | None) -> None:
        self.stop_waiting()
        self.among.forget(self)
        self._http.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        if self.is_idle:
            self._wait_for_request()
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
