import asyncio
import logging
import socket
import sqlite3
from contextlib import AsyncExitStack, closing
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from telebot.app import running
from telebot.chat.intake import polling, webhook
from telebot.config import Settings
from telebot.errors import HostError, Unavailable
from telebot.hosting import health
from telebot.runtime import logs
from telebot.runtime.logs import Repeats, SafeFormatter
from telebot.store.game_log import Source
from tests.harness.ports import free_port
from tests.harness.stage import fetch, until
from tests.harness.world import TOKEN

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]


@pytest.fixture
async def world(make_world):
    return await make_world(http_port=free_port())


async def test_metrics_count_what_happened(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.lobby("kakajale", world.cris)
    world.sandbox.fail("answerCallbackQuery", status=502)
    for _ in range(3):
        await table.move()
    await world.wait(1)
    _, text = await fetch(world.settings.http_port, "/metrics")
    value = {
        (sample.name.removeprefix("kakajale_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert value["moves_total", "player"] == sum(
        one.source is Source.PLAYER for one in (await table.get()).log
    )
    assert [value["tables", status] for status in ("lobby", "playing", "paused")] == [1, 1, 0]
    assert value["tap_seconds_count",] == len(world.sandbox.taps) < value["updates_total",]
    assert value["api_errors_total", "502"] == 1
    assert (value["serving",], value["outbox_waiting",]) == (1, 0)


async def test_health_tells_of_a_database_that_fails(world, monkeypatch):
    async def failing(*_):
        raise Unavailable

    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")
    monkeypatch.setattr(world.parts.database, "run", failing)
    assert await fetch(world.settings.http_port, "/healthz") == (503, "no-database\n")
    assert (await fetch(world.settings.http_port, "/metrics"))[0] == 200


async def test_health_tells_when_nothing_has_been_written_for_minutes(world):
    await world.wait(600)
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")
    world.clock.time += 600  # Without its jobs firing.
    assert await fetch(world.settings.http_port, "/healthz") == (503, "not-saving\n")


async def test_a_conflict_is_told_to_the_host_and_service_resumes(world, caplog):
    world.expects_logged_errors = True
    world.sandbox.fail("getUpdates", status=409, times=1000)
    world.sandbox.updates.end_poll("Conflict: terminated by other getUpdates request")
    await until(lambda: "Another copy of the bot is running" in caplog.text)
    assert await fetch(world.settings.http_port, "/healthz") == (503, "another-copy\n")
    world.sandbox.faults.planned.clear()
    await world.lobby("truc", world.ane)
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")


async def test_two_copies_that_take_turns_are_never_healthy(world, monkeypatch):
    monkeypatch.setattr(polling, "GIVE_WAY_SECONDS", 0)
    world.expects_logged_errors = True
    for _ in range(2):
        world.sandbox.fail("getUpdates", status=409)
        await world.say(world.ane, "/help")
        await until(lambda: not world.sandbox.faults.planned)
        await world.say(world.ane, "/help")
    assert await fetch(world.settings.http_port, "/healthz") == (503, "another-copy\n")


async def test_a_copy_that_keeps_taking_the_webhook_is_named(make_world, monkeypatch):
    monkeypatch.setattr(webhook, "LOOK_SECONDS", 0.02)
    port = free_port()
    world = await make_world(http_port=port, webhook_url=f"http://127.0.0.1:{port}/", webhook_secret="s")
    world.expects_logged_errors = True
    for _ in range(2):
        await world.say(world.ane, "/help")
        asked = len(world.sandbox.calls)
        await until(lambda asked=asked: len(world.sandbox.calls) > asked + 2)
        await world.sandbox.drop_webhook()
        await until(lambda: world.sandbox.webhook)
    assert await fetch(port, "/healthz") == (503, "another-copy\n")


async def test_health_fails_while_no_message_gets_through(world):
    world.sandbox.fail("sendMessage", status=502, times=1000)
    await world.say(world.ane, "/truc")
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")
    await world.wait(30)
    assert await fetch(world.settings.http_port, "/healthz") == (503, "not-sending\n")
    world.sandbox.faults.planned.clear()
    await world.wait(60)
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")


@pytest.mark.parametrize(
    ("status", "description", "chats", "word"),
    [
        (400, "Bad Request: FROZEN_METHOD_INVALID", 4, "not-sending"),
        (400, "Bad Request: CHAT_RESTRICTED", 1, "serving"),
        (403, "Forbidden: bot was blocked by the user", 4, "serving"),
    ],
)
async def test_refusals_count_only_if_they_are_not_one_chats(world, status, description, chats, word):
    world.expected_errors.append(description.partition(": ")[2])
    world.sandbox.fail("sendMessage", status=status, description=description, times=1000)
    for user in world.people[:chats] * 4:
        await world.whisper(user, "/help")
    assert (await fetch(world.settings.http_port, "/healthz"))[1] == f"{word}\n"


async def test_stalled_tables_fail_health_and_are_counted(world, caplog):
    world.parts.tables.stalled.update({7, 8})
    await until(lambda: "unhealthy state=tables-stalled" in caplog.text)  # though nobody has asked
    assert await fetch(world.settings.http_port, "/healthz") == (503, "tables-stalled\n")
    assert "kakajale_stalled_tables 2.0" in (await fetch(world.settings.http_port, "/metrics"))[1]
    world.parts.tables.stalled.clear()
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")


async def test_a_fault_that_comes_and_goes_is_logged_once(world, caplog):
    caplog.set_level("INFO", "telebot.hosting.health")
    for _ in range(6):
        world.parts.tables.stalled ^= {7}
        await fetch(world.settings.http_port, "/healthz")
    await world.wait(61)
    await fetch(world.settings.http_port, "/healthz")
    told = [one.getMessage().split()[0] for one in caplog.records if one.name == "telebot.hosting.health"]
    assert told == ["unhealthy", "healthy"]


@pytest.mark.sqlite_only
async def test_health_names_a_lock_until_it_is_let_go(world):
    with closing(sqlite3.connect(world.parts.database.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await world.wait(61)  # Nobody plays, so it is the heartbeat that meets it.
        assert await fetch(world.settings.http_port, "/healthz") == (503, "locked\n")
    await world.wait(2)
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("fault", "cure", "word"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "disk-full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
async def test_health_names_what_keeps_a_move_from_being_stored(world, caplog, fault, cure, word):
    def execute(statement):
        return world.parts.database.run_core(lambda connection: connection.exec_driver_sql(statement).close())

    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    await execute("CREATE TABLE ballast (bytes BLOB)")
    await execute(
        "CREATE TRIGGER heavy AFTER INSERT ON step BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await execute(f"PRAGMA {fault}")
    for _ in range(3):
        assert "Try again" in (await table.press(user, "low")).text
        assert await fetch(world.settings.http_port, "/healthz") == (503, f"{word}\n")
    await execute(f"PRAGMA {cure}")
    await table.move()
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")
    assert caplog.text.count(f"unhealthy state={word}") == 1


def test_a_repeated_warning_is_counted_and_hides_no_other(monkeypatch):
    now, repeats, formatter = [0], Repeats(), SafeFormatter(())
    monkeypatch.setattr(logs, "time", SimpleNamespace(monotonic=lambda: now[0]))

    def shown(*messages):
        records = [logging.LogRecord("telebot", logging.WARNING, "", 0, one, (), None) for one in messages]
        return [formatter.format(one).partition("telebot ")[2] for one in records if repeats.filter(one)]

    assert shown(*(f"late table={number}" for number in range(200)), "other") == [
        *(f"late table={number}" for number in range(3)),
        "other",
    ]
    now[0] = 60
    assert shown("late table=5", "late table=6") == ["late table=5 skipped=197"]


async def test_an_unreadable_update_does_not_stop_the_polling(world):
    world.sandbox.updates.push("message", {"chat": 7}, world.group.id)
    await world.lobby("truc", world.ane)


async def test_news_that_could_not_be_stored_is_not_confirmed_until_it_has_been(world):
    world.expects_logged_errors = True
    table, events = await world.game("truc", world.ane), world.parts.chat_events

    async def fail_once(_, by):
        del events.forbidden
        raise Unavailable

    events.forbidden = fail_once
    world.group.kick_bot()
    await world.settle()
    assert (await table.get()).status == "closed"


async def test_stopping_confirms_the_batch_in_hand(world, monkeypatch):
    run, arrived = world.parts.database.run, asyncio.Event()

    async def slowly(*arguments):
        arrived.set()
        await asyncio.sleep(0.02)
        return await run(*arguments)

    monkeypatch.setattr(world.parts.database, "run", slowly)
    world.ane.say(world.group, "/truc")
    await arrived.wait()
    await world.stop_bot()
    assert world.last().button("Join")
    assert world.sandbox.pending_updates == 0


async def test_a_port_in_use_is_named(stage):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        settings = Settings(TOKEN, stage.sandbox.url, stage.database_url, http_port=port)
        with pytest.raises(HostError, match=f"Cannot listen on port {port}"):
            async with running(settings):
                pass


@pytest.mark.parametrize(
    ("logger", "message"),
    [
        ("telebot", f"two\r\nlines {TOKEN} a-secret"),
        ("asyncio", "Exception in callback greet('Ane')\nhandle: <Handle greet('Ane')>"),
    ],
)
def test_a_log_line_is_one_line_without_secrets_or_an_exceptions_text(logger, message):
    error = ValueError("Ane holds 7h")
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, (), (ValueError, error, None))
    [line] = SafeFormatter(("a-secret",)).format(record).splitlines()
    assert "error=ValueError" in line
    assert not [word for word in (TOKEN[-12:], "a-secret", "Ane") if word in line]


async def test_a_start_that_cannot_reach_telegram_says_so(stage, monkeypatch):
    monkeypatch.setattr(health, "STARTING_SECONDS", 0)
    stage.sandbox.fail("getMe", status=502, times=1000)
    settings = Settings(TOKEN, stage.sandbox.url, stage.database_url, http_port=free_port())
    async with AsyncExitStack() as stack:
        start = asyncio.create_task(stack.enter_async_context(running(settings)))
        await until(lambda: len(stage.sandbox.calls) > 1)
        assert await fetch(settings.http_port, "/healthz") == (503, "no-telegram\n")
        stage.sandbox.faults.planned.clear()
        await start
        assert await fetch(settings.http_port, "/healthz") == (200, "serving\n")


async def test_a_revoked_token_is_named_while_the_work_in_hand_ends(stage):
    settings = Settings(TOKEN, stage.sandbox.url, stage.database_url, http_port=free_port())
    work, stack = asyncio.Event(), AsyncExitStack()
    bot = await stack.enter_async_context(running(settings))
    bot.parts.tasks.spawn(work.wait())
    stage.sandbox.token = "1:another"
    with pytest.raises(HostError):
        await bot.intake
    stopping = asyncio.create_task(stack.aclose())
    assert await fetch(settings.http_port, "/healthz") == (503, "token-refused\n")
    work.set()
    await stopping


async def test_the_bot_stops_though_a_look_at_its_health_fails_at_that_moment(world, monkeypatch):
    looking = asyncio.Event()

    async def failing_when_cancelled(*_):
        monkeypatch.undo()
        looking.set()
        try:
            await asyncio.Event().wait()
        finally:
            raise Unavailable

    monkeypatch.setattr(world.parts.database, "run", failing_when_cancelled)
    world.parts.tables.stalled.add(7)
    await looking.wait()
    assert (await asyncio.wait([asyncio.create_task(world.stop_bot())], timeout=60))[0]
