import os
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest
from PIL import Image

from telebot.chat.bot_api import transport
from tests.harness.ports import free_port
from tests.harness.world import TOKEN

pytestmark = pytest.mark.slow


def to_mend(lines):
    return [line.split()[1].rstrip(":") for line in lines if line.startswith("MEND")]


async def test_a_good_set_up_passes_and_nothing_is_changed(stage, command):
    status, lines = await command("check", HTTP_PORT=str(free_port()), TIMEZONE="europe/madrid")
    assert (status, [line[:2] for line in lines]) == (0, ["ok"] * 8)
    assert lines[0].endswith("in Europe/Madrid")
    assert not list(stage.folder.iterdir())
    assert {call.method for call in stage.sandbox.calls} == {"getMe", "getWebhookInfo"}


async def test_it_passes_beside_a_running_bot(world, command):
    status, lines = await command("check")
    assert status == 0
    assert "up to date" in lines[-1]


async def test_another_bots_database_is_named(world, stage, command):
    stage.sandbox.token = "777:another"
    status, lines = await command("check", TELEGRAM_BOT_TOKEN="777:another")
    assert (status, to_mend(lines)) == (1, ["database"])
    assert "--new-bot" in lines[-1]


async def test_every_fault_is_listed(stage, command):
    (stage.folder / ".env").write_text("TURN_SECOND=30\nANOTHER_PROGRAMS=1\n")
    status, lines = await command(
        "check", TELEGRAM_BOT_TOKEN="1:never-show", DATABASE_URL="sqlite:///no/x.db"
    )
    assert (status, to_mend(lines)) == (1, ["settings", "token", "database"])
    assert "did you mean TURN_SECONDS?" in lines[0]


async def test_other_programs_names_are_not_taken_for_slips(stage, command):
    (stage.folder / ".env").write_text("PGPORT=1\nFTP_PROXY=x\nSSL_KEY_FILE=x\n")
    assert (await command("check"))[0] == 0
    (stage.folder / ".env").write_text("HTTPS_PORXY=x\n")
    assert "did you mean HTTPS_PROXY?" in (await command("check"))[1][0]


async def test_a_path_that_the_console_cannot_show(stage):
    check = await stage.launch("check", DATABASE_URL="sqlite:///карты.db", PYTHONIOENCODING="cp1252")
    assert await check.ended() == 0, check.lines


async def test_another_copys_webhook_is_reported_and_left_alone(stage, command):
    hook = {"url": f"http://127.0.0.1:{free_port()}/never-show"}
    async with aiohttp.request("POST", f"{stage.sandbox.url}/bot{TOKEN}/setWebhook", json=hook):
        pass
    status, lines = await command("check")
    assert (status, to_mend(lines)) == (1, ["updates"])
    assert stage.sandbox.webhook.url == hook["url"]


@pytest.mark.sqlite_only
async def test_a_damaged_database_is_reported(world, command, tmp_path):
    await world.stop_bot()
    with (tmp_path / "test.db").open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    status, lines = await command("check")
    assert (status, to_mend(lines)) == (1, ["database"])


@pytest.mark.sqlite_only
async def test_a_lost_table_and_another_programs_lock_are_named(world, command, tmp_path):
    await world.stop_bot()
    with closing(sqlite3.connect(tmp_path / "test.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "keeps the database locked" in (await command("check"))[1][-1]
        other.executescript("DROP TABLE step")
    assert "lost its table step" in (await command("check"))[1][-1]


async def test_a_port_must_be_free_or_held_by_a_bot_that_is_well(make_world, stage, command):
    status, lines = await command("check", HTTP_PORT=stage.sandbox.url.rpartition(":")[2])
    assert (status, to_mend(lines)) == (1, ["port"])
    assert "Another program" in lines[-1]
    world = await make_world(http_port=(port := free_port()))
    assert (await command("check", HTTP_PORT=str(port)))[0] == 0
    world.parts.tables.stalled.add(7)
    status, lines = await command("check")
    assert (status, to_mend(lines)) == (1, ["port"])
    assert "tables-stalled" in lines[-1]


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
async def test_a_pillow_that_lacks_a_format_is_named(command, monkeypatch, kind):
    Image.init()
    monkeypatch.delitem(Image.SAVE, kind)
    status, lines = await command("check")
    assert (status, to_mend(lines)) == (1, ["pictures"])


async def test_workers_that_cannot_start_are_named(stage):
    # Workers alone: Python prints a traceback if its resource tracker dies at the wrong moment.
    sabotage = "import os, sys\nif '--multiprocessing-fork' in sys.argv: os._exit(1)\n"
    (stage.folder / "sitecustomize.py").write_text(sabotage)
    path = os.pathsep.join([str(stage.folder), os.environ.get("PYTHONPATH", "")])
    check = await stage.launch("check", PYTHONPATH=path)
    assert (await check.ended(), to_mend(check.lines)) == (1, ["workers"])


async def test_too_few_open_files_are_named(stage):
    stage.command = ["sh", "-c", 'ulimit -n 100 && exec "$@"', "-", *stage.command]
    check = await stage.launch("check")
    assert (await check.ended(), to_mend(check.lines)) == (1, ["open"])


async def test_a_wrong_clock_is_named(command, monkeypatch):
    hour_late = SimpleNamespace(monotonic=time.monotonic, time=lambda: time.time() - 3600)
    monkeypatch.setattr(transport, "time", hour_late)
    status, lines = await command("check")
    assert (status, to_mend(lines)) == (1, ["clock"])
    assert "60 min behind" in "".join(lines)
