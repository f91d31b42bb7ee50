"""A relay on loopback between the bot and PostgreSQL, for watching and cutting what passes."""

import asyncio
from contextlib import suppress

from telebot.store.database import parse_url


class Wire:
    """The lease's connection is left alone: it keeps in touch by the clock, however many the taps."""

    def __init__(self, url):
        self._far, self._writers, self._working = parse_url(url), [], set()
        # Awaited with what was asked, before that or its answer is passed on. An OSError cuts the line.
        self.on_request = self.on_answer = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        near = self._far.set(host="127.0.0.1", port=self._server.sockets[0].getsockname()[1])
        self.url = near.update_query_dict({"sslmode": "disable"}).render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.sleep(0.01)

    async def hang_up(self):
        for writer in self._working:
            writer.close()
        await asyncio.sleep(0.01)

    async def _serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(self._far.host, self._far.port or 5432)
        self._writers += writer, far_writer
        asked = []

        async def request(data):
            if b"pg_advisory_lock_shared" in data:  # the fence
                self._working.add(writer)
            if writer in self._working:
                asked.append(data)
                if self.on_request:
                    await self.on_request(data)

        async def answer(_):
            if asked:
                question = b"".join(asked)
                asked.clear()
                if self.on_answer:
                    await self.on_answer(question)

        await asyncio.gather(_carry(reader, far_writer, request), _carry(far_reader, writer, answer))


async def _carry(reader, writer, notice):
    with suppress(OSError):
        while data := await reader.read(65536):
            await notice(data)
            writer.write(data)
    writer.close()
