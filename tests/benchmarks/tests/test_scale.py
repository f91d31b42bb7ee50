"""The parts that measure the bot at scale, at a tiny one. They check what is counted, never how fast."""

import asyncio
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.benchmarks import crowd, erasure, postgres, restart, sync, uploads
from tests.benchmarks.relay import Relay
from tests.benchmarks.rig import Pace, empty_rig
from tests.benchmarks.tasks import together

pytestmark = pytest.mark.slow


async def test_copied_tables_are_caught_up_with_and_played_on_as_their_originals_are(monkeypatch):
    monkeypatch.setattr(crowd, "ORIGINALS", 2)
    async with empty_rig() as rig:
        tables = await crowd.fill(rig, 6)
        crowd.set_clocks(rig, 290)
        async with restart.catching_up(rig, tables[1:4]) as caught_up:
            await together(table.move() for table in tables)
        with crowd.database_of(rig) as database:
            (moves,) = database.execute("SELECT count(*) FROM step WHERE source = 'player'").fetchone()
            (seated,) = database.execute("SELECT count(DISTINCT player_id) FROM sitting").fetchone()
            assert not database.execute("PRAGMA foreign_key_check").fetchall()
    assert (caught_up.behind, caught_up.still_behind) == (3, 0)
    assert 3 <= caught_up.messages <= 6  # The other three have their countdowns put right, in any order.
    assert moves == 3 * (1 + 2) + 6
    assert seated == 3 * (4 + 2)


async def test_solo_uploads_do_hang():
    result = await uploads.measure(count=2, seconds=0.1, settling=0.2)
    assert result.details["uploads_held_by_the_server"] == 2


async def test_an_erasure_is_watched_until_the_name_has_left_the_files():
    (stall,) = (await erasure.measure(players=60, games=60, margin=0)).measures
    assert stall.value > 0


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
async def test_the_bots_own_syncs_are_held_back(monkeypatch):
    monkeypatch.setattr(sync, "TARGETS", {1: 25})
    monkeypatch.setattr(sync, "Pace", SimpleNamespace(CHATS=Pace.LIFTED))
    result = await sync.measure(count=2, rate=2, seconds=1)
    assert result.details["sync_1_ms_syncs_per_move"] >= 0.5


async def test_postgres_says_why_it_is_skipped(monkeypatch):
    monkeypatch.setattr(postgres, "find_programs", lambda: None)
    result = await postgres.measure()
    assert not result.details
    assert result.notes[0].startswith("postgres was skipped: ")


async def test_the_relay_counts_and_delays_each_wait_for_the_server_once():
    async def echo_lines(reader, writer):
        with closing(writer):
            while line := await reader.readline():
                writer.write(line)

    async with await asyncio.start_server(echo_lines, "127.0.0.1", 0) as server:
        relay = Relay(server.sockets[0].getsockname()[1], 0.003)
        async with relay.listening():
            reader, writer = await asyncio.open_connection("127.0.0.1", relay.port)
            with closing(writer):
                for pieces in ([b"one\n"], [b"in ", b"three ", b"pieces\n"]):
                    for piece in pieces:
                        writer.write(piece)
                        await asyncio.sleep(0.005)
                    assert await reader.readline() == b"".join(pieces)
    assert relay.round_trips == len(relay.delays) == 2
    assert min(relay.delays) >= 0.003
