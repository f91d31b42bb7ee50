"""Puts a loopback server a network away, and counts the round trips and bytes to it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from time import perf_counter

_CHUNK = 2**16


class Relay:
    """A round trip begins when a client speaks after the server has. What it sends in one go counts once."""

    port: int

    def __init__(self, server_port: int, delay: float) -> None:
        self._server_port, self._delay = server_port, delay
        self._connections: set[asyncio.Task[None]] = set()
        self.round_trips = self.bytes_up = self.bytes_down = 0
        self.delays: list[float] = []  # as they turned out, since timers are coarse

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            connection = asyncio.create_task(self._serve(reader, writer))
            self._connections.add(connection)
            connection.add_done_callback(self._connections.discard)

        with closing(await asyncio.start_server(accept, "127.0.0.1", 0)) as listener:
            self.port = listener.sockets[0].getsockname()[1]
            try:
                yield
            finally:
                for connection in self._connections:
                    connection.cancel()
                await asyncio.gather(*self._connections, return_exceptions=True)

    async def _serve(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        server_spoke_last = True

        async def requests() -> None:
            nonlocal server_spoke_last
            with closing(to_server), suppress(ConnectionError):
                while data := await from_client.read(_CHUNK):
                    if server_spoke_last:  # The rest of a request queues behind its start, as on a wire.
                        self.round_trips += 1
                        await self._wait()
                        server_spoke_last = False
                    self.bytes_up += len(data)
                    to_server.write(data)

        async def replies() -> None:
            nonlocal server_spoke_last
            with closing(to_client), suppress(ConnectionError):
                while data := await from_server.read(_CHUNK):
                    server_spoke_last = True
                    self.bytes_down += len(data)
                    to_client.write(data)

        with closing(to_client):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(requests(), replies())

    async def _wait(self) -> None:
        start = perf_counter()
        while (left := start + self._delay - perf_counter()) > 0:
            await asyncio.sleep(max(left, 0.001))
        self.delays.append(perf_counter() - start)
