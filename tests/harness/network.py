"""What stands between a host and Telegram, on loopback: TLS, and proxies."""

import asyncio
import socket
from base64 import b64encode
from contextlib import suppress


class Relay:
    """Carries each connection to `port` on loopback, whatever name was asked for. With `tls`, it ends TLS."""

    def __init__(self, port, tls=None):
        self._far_port, self._tls, self._writers = port, tls, []
        self.asked = []  # the names that a proxy was asked for

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.sleep(0.01)

    async def greet(self, reader, writer):
        """Returns what to pass on first, or None to hang up."""
        return b""

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, EOFError):
            if (first := await self.greet(reader, writer)) is not None:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._far_port)
                self._writers.append(far_writer)
                far_writer.write(first)
                await asyncio.gather(_carry(reader, far_writer), _carry(far_reader, writer))
        writer.close()


async def _carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


class HttpProxy(Relay):
    login = None  # "user:password"
    refusal = 0  # an HTTP status

    async def greet(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        method, target, _ = head.split(b" ", 2)
        self.asked.append(target.decode())
        admitted = not self.login or b"Proxy-Authorization: Basic " + b64encode(self.login.encode()) in head
        if status := (self.refusal if admitted else 407):
            writer.write(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)
            return None
        if method != b"CONNECT":
            return head
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return b""


class SocksProxy(Relay):
    """RFC 1928 and 1929."""

    login = None
    refusal = 0  # a reply code

    async def greet(self, reader, writer):
        async def field(skip):
            return await reader.readexactly((await reader.readexactly(skip + 1))[-1])

        method = 2 if self.login else 0
        if method not in await field(1):
            writer.write(b"\x05\xff")
            return None
        writer.write(bytes([5, method]))
        if self.login:
            admitted = (await field(1) + b":" + await field(0)).decode() == self.login
            writer.write(bytes([1, not admitted]))
            if not admitted:
                return None
        by_name = (await reader.readexactly(4))[3] == 3
        self.asked.append((await field(0)).decode() if by_name else socket.inet_ntoa(await reader.read(4)))
        await reader.readexactly(2)
        writer.write(bytes([5, self.refusal, 0, 1, 0, 0, 0, 0, 0, 0]))
        return None if self.refusal else b""
