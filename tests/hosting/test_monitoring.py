import asyncio
import logging
import socket

import pytest
from prometheus_client.parser import text_string_to_metric_families

from telebot.app import running
from telebot.config import Settings
from telebot.errors import HostError, Unavailable
from telebot.runtime.logs import SafeFormatter
from telebot.store.game_log import Source
from tests.harness.ports import free_port
from tests.harness.stage import fetch, until
from tests.harness.world import TOKEN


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
    monkeypatch.setattr(world.services.database, "run", failing)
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
    assert await fetch(world.settings.http_port, "/healthz") == (503, "no-telegram\n")
    world.sandbox.faults.planned.clear()
    await world.lobby("truc", world.ane)
    assert await fetch(world.settings.http_port, "/healthz") == (200, "serving\n")


async def test_an_unreadable_update_does_not_stop_the_polling(world):
    world.sandbox.updates.push("message", {"chat": 7}, world.group.id)
    await world.lobby("truc", world.ane)


async def test_news_that_could_not_be_stored_is_not_confirmed_until_it_has_been(world):
    world.expects_logged_errors = True
    table, events = await world.game("truc", world.ane), world.services.chat_events

    async def fail_once(_, by):
        del events.forbidden
        raise Unavailable

    events.forbidden = fail_once
    world.group.kick_bot()
    await world.settle()
    assert (await table.get()).status == "closed"


async def test_stopping_confirms_the_batch_in_hand(world, monkeypatch):
    run, arrived = world.services.database.run, asyncio.Event()

    async def slowly(*arguments):
        arrived.set()
        await asyncio.sleep(0.02)
        return await run(*arguments)

    monkeypatch.setattr(world.services.database, "run", slowly)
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
