"""The real bot against the sandbox, for trying it without a token."""

import argparse
import asyncio
import logging
import secrets
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp.test_utils import unused_port

from telebot.app import running, until_signal, warm_up
from telebot.config import Settings, load_settings
from telebot.demo.sandbox import Sandbox
from telebot.errors import HostError
from telebot.runtime.logs import set_up_logging
from telebot.runtime.translations import words_in

USUAL_PORT = 8765
_PLAYERS = ("Ane", "Beñat", "Maite", "Unai")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"the page's port (default: {USUAL_PORT}, or any free one)")


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings(for_telegram=False)
    set_up_logging(level=logging.WARNING)
    asyncio.run(demo(settings, arguments.port))
    return 0


async def demo(settings: Settings, port: int | None) -> None:
    """The sandbox forgets its chats when it stops, so the demo's database goes with it."""
    sandbox = Sandbox(
        token=f"1:{secrets.token_urlsafe(24)}",
        group_per_minute=settings.group_messages_per_minute,
        private_per_minute=settings.private_messages_per_minute,
        global_per_second=settings.global_messages_per_second,
        language=settings.default_language,
        history=500,
    )
    await _listen(sandbox, port)
    live_port = unused_port()
    sandbox.main_web_app = live_url = f"http://127.0.0.1:{live_port}/mahaia"
    players = [sandbox.add_user(name) for name in _PLAYERS]
    group = sandbox.add_group(
        words_in(settings.default_language)("demo-group"), members=players, admins=players[:1]
    )
    group.add_bot(by=players[0])
    try:
        # Windows cannot delete a file while a virus scanner has it open.
        with TemporaryDirectory(prefix="kakajale-demo-", ignore_cleanup_errors=True) as folder:
            database = f"sqlite:///{Path(folder) / 'demo.db'}"
            own = replace(
                settings,
                telegram_bot_token=sandbox.token,
                telegram_api_url=sandbox.url,
                database_url=database,
                web_app_url=live_url,
                http_host="127.0.0.1",
                http_port=live_port,
            )
            async with running(own) as bot:
                print(f"Open {sandbox.url}/ to play. Ctrl-C stops the demo.", flush=True)
                warm_up()
                await until_signal(bot.intake)
    finally:
        await sandbox.stop()


async def _listen(sandbox: Sandbox, port: int | None) -> None:
    for candidate in (USUAL_PORT, 0) if port is None else (port,):
        try:
            await sandbox.start(port=candidate)
        except (OSError, OverflowError):
            continue
        return
    raise HostError(f"Cannot listen on port {port}: choose another with --port")
