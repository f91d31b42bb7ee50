import asyncio
import signal

import pytest

from telebot import cli
from telebot.config import NAMES
from tests.harness.world import TOKEN
from tests.hosting.stage import Stage


@pytest.fixture
async def stage(tmp_path, database_url):
    """Afterwards, checks all that the processes printed."""
    stage = Stage(tmp_path, database_url)
    await stage.sandbox.start()
    yield stage
    for process in stage.processes:
        await process.stop(signal.SIGKILL)
    await stage.sandbox.stop()
    for process in stage.processes:
        for unwanted in ("Traceback", TOKEN[-12:], stage.ane.name):
            assert not process.count(unwanted), process.lines


@pytest.fixture
def command(stage, monkeypatch, capsys):
    """The command line, without the cost of a process."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(stage.folder)
    monkeypatch.setattr(cli, "set_up_logging", lambda *_: None)
    usual = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": stage.sandbox.url}

    async def command(*arguments, **settings):
        for name, value in {**usual, "DATABASE_URL": stage.database_url, **settings}.items():
            monkeypatch.setenv(name, value)
        status = await asyncio.to_thread(cli.main, arguments)
        printed = "".join(capsys.readouterr())
        assert "never-show" not in printed
        return status, printed.splitlines()

    return command
