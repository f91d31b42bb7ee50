"""Whatever the host got wrong, they get one line that says what, and a failing exit status."""

import pytest

from telebot.app import running
from telebot.chat.bot_api import connection
from telebot.config import Settings
from telebot.errors import HostError
from tests.harness.ports import free_port
from tests.harness.world import TOKEN

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", ""),
        ("TELEGRAM_BOT_TOKEN", "bot never-show"),
        ("TELEGRAM_API_URL", "127.0.0.1:1"),
        ("DEFAULT_LANGUAGE", TOKEN),
        ("TURN_SECONDS", "0"),
        ("TURN_SECONDS", "1.5"),
        ("BOT_PAUSE_SECONDS", "nan"),
        ("BOT_PAUSE_SECONDS", "0,5"),
        ("GROUP_MESSAGES_PER_MINUTE", "-1"),
        ("EPHEMERAL_PANELS", "yes"),
        ("HTTP_PORT", "65536"),
        ("PORT", "tcp://127.0.0.1:80"),
        ("WEBHOOK_URL", "http://127.0.0.1:1/no-secret"),
        ("WEBHOOK_SECRET", "never-show!"),
    ],
)
async def test_a_bad_setting(command, name, value):
    status, [line] = await command("run", **{name: value})
    assert status == 1
    assert name in line


@pytest.mark.parametrize(
    "url",
    [
        "kakajale.db",
        "sqlite://",
        "sqlite:///no/such/folder/kakajale.db",
        "sqlite:///.",
        "sqlite:///notes.txt",
        "sqlite:///kakajale.db?timeout=soon",
        "mysql://ane:never-show@127.0.0.1/kakajale",
        "postgresql://ane:never-show/kakajale",
        "postgresql://ane:an@never-show@127.0.0.1/kakajale",
    ],
)
async def test_a_bad_database_address(stage, monkeypatch, url):
    monkeypatch.chdir(stage.folder)
    (stage.folder / "notes.txt").write_text("Not a database at all")
    with pytest.raises(HostError, match="DATABASE_URL") as refusal:
        async with running(Settings(TOKEN, stage.sandbox.url, url)):
            pass
    assert "never-show" not in str(refusal.value)


@pytest.mark.postgres_only
async def test_a_database_server_that_is_not_there(stage):
    bot = await stage.launch("run", DATABASE_URL=f"postgresql://ane:{TOKEN[-12:]}@127.0.0.1:{free_port()}/x")
    assert await bot.ended() == 1
    [line] = bot.lines
    assert "DATABASE_URL cannot be opened" in line


async def test_a_wrong_token(stage):
    stage.sandbox.token = "1:another"
    bot = await stage.launch("run")
    assert await bot.ended() == 1
    [line] = bot.lines
    assert "refused TELEGRAM_BOT_TOKEN" in line


async def test_a_token_revoked_in_mid_run(stage):
    bot = await stage.serving()
    await stage.deal()
    stage.sandbox.token = "1:another"
    stage.tap()
    assert await bot.ended() == 1
    assert "refused TELEGRAM_BOT_TOKEN" in bot.lines[-1]
    assert bot.count("TELEGRAM_BOT_TOKEN") == 1


async def test_no_bot_api_at_the_address(database_url, monkeypatch):
    monkeypatch.setattr(connection, "DOUBT_SECONDS", 0.1)
    with pytest.raises(HostError, match="No Bot API answers"):
        async with running(Settings(TOKEN, f"http://127.0.0.1:{free_port()}", database_url)):
            pass


async def test_a_webhook_that_telegram_refuses(stage):
    stage.sandbox.fail("setWebhook", status=400, description="Bad Request: bad webhook: wrong port")
    hook = {"webhook_url": "http://127.0.0.1:1/", "webhook_secret": "s", "http_port": free_port()}
    async with running(Settings(TOKEN, stage.sandbox.url, stage.database_url, **hook)) as bot:
        with pytest.raises(HostError, match=r"WEBHOOK_URL.*wrong port"):
            await bot.intake
