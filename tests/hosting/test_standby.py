"""Two real processes on one PostgreSQL database, in mid-game."""

import asyncio
import signal
from contextlib import closing, suppress

import pytest
from sqlmodel import Session, select

from telebot.errors import Unavailable
from telebot.store.database import Database, parse_url
from telebot.store.postgres_lock import Lease
from tests.harness.ports import free_port
from tests.harness.postgres import Server
from tests.harness.stage import fetch, until

pytestmark = [pytest.mark.postgres_only, pytest.mark.slow]


async def pair_in_mid_game(stage, **first_settings):
    first = await stage.serving(**first_settings)
    port = free_port()
    second = await stage.launch("run", HTTP_PORT=port)
    await second.says("state=standby")
    await stage.reach_mid_game()
    assert await fetch(port, "/healthz") == (200, "standby\n")
    assert not second.count("started")
    return first, second, port


def conflicts(stage):
    """Telegram's own evidence of two processes polling at once."""
    return [call for call in stage.sandbox.calls if call.status == 409]


async def test_the_standby_takes_over_from_a_killed_process(stage):
    first, _, port = await pair_in_mid_game(stage)
    await first.stop(signal.SIGKILL)
    seconds = await stage.time_until_served()
    print(f"takeover after SIGKILL: {seconds:.2f} s")
    assert seconds < 10
    assert await fetch(port, "/healthz") == (200, "serving\n")
    await stage.play_out()
    assert not conflicts(stage)


async def test_a_frozen_process_is_replaced_and_wakes_up_as_the_standby(stage):
    first, second, _ = await pair_in_mid_game(stage)
    first.child.send_signal(signal.SIGSTOP)
    seconds = await stage.time_until_served()
    print(f"takeover after a freeze: {seconds:.2f} s")
    assert seconds < 10
    first.child.send_signal(signal.SIGCONT)
    await until(lambda: first.count("lock_lost") and "state=standby" in first.lines[-1])
    assert await second.stop() == 0
    await stage.play_out()  # On the first again, whose caches knew nothing of the second's move.


async def test_service_comes_back_by_itself_after_the_database_restarts(stage):
    with Server() as server:
        stage.database_url = server.url
        first, second, port = await pair_in_mid_game(stage)
        racing = stage.tap()
        await asyncio.to_thread(server.crash)
        await first.says("lock_lost")
        await second.says("state=no-database")
        assert await fetch(port, "/healthz") == (503, "no-database\n")
        await asyncio.to_thread(server.start)
        await until(lambda: first.count("started") + second.count("started") == 2)
        await stage.outcome(racing)
        await stage.play_out()
        assert first.count("started") + second.count("started") == 2
        assert not conflicts(stage)
        assert not any(one.count(parse_url(server.url).password) for one in (first, second))


async def test_a_database_that_says_to_come_back_is_waited_for_at_start_up(stage):
    with Server() as server, closing(Database(server.url)) as database:
        stage.database_url = server.url
        await database.run(Session.scalar, select(1))
        server.refuse_newcomers()
        bot = await stage.launch("run")
        await bot.says("state=no-database")
        await asyncio.to_thread(server.crash)
        await asyncio.to_thread(server.start)
        await bot.says("started")


class Cable:
    """Forwards to the database, until it is made to swallow everything without hanging up."""

    def __init__(self, url):
        self._target, self.works, self._writers = parse_url(url), True, []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        near_end = self._target.set(host="127.0.0.1", port=self._server.sockets[0].getsockname()[1])
        self.url = near_end.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port)
        self._writers += [writer, far_writer]
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.works:
                    writer.write(data)
        if self.works:
            writer.close()


async def test_a_hung_network_stalls_nothing_and_loses_no_tap(stage):
    async with Cable(stage.database_url) as cable:
        port = free_port()
        first, _, _ = await pair_in_mid_game(stage, DATABASE_URL=cable.url, HTTP_PORT=port)
        cable.works = False
        served = asyncio.create_task(stage.time_until_served())
        assert await fetch(port, "/healthz") == (503, "no-database\n")
        print(f"takeover after a hung network: {await served:.2f} s")
        assert await served < 10
        assert first.count("lock_lost")
        assert await first.stop() == 0
        await stage.play_out()
        assert not conflicts(stage)


async def test_whoever_has_lost_the_lock_cannot_reach_the_data_even_unawares(database_url):
    async def take():
        lease = Lease(database_url)
        while not await lease.try_to_take():
            await asyncio.sleep(0.05)
        return lease

    with closing(Database(database_url)) as database:
        old = await take()
        old.fence(database)
        await database.run(Session.scalar, select(1))
        old.release()
        new = await take()
        with pytest.raises(Unavailable):
            await database.run(Session.scalar, select(1))
        new.release()
