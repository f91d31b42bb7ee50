"""The `kakajale` command. Each subcommand imports its own parts, so that none waits for another's."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Coroutine, Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from telebot.config import Settings, load_settings
from telebot.errors import HostError
from telebot.runtime.logs import set_up_logging

log = logging.getLogger(__name__)

# Each of these modules has `add_arguments(parser)` and `run(arguments)`.
_TOOLS = {
    "demo": ("telebot.devtools.demo", "try the bot on a local chat page, without a token"),
    "arena": ("bots.arena", "play bots against each other and measure them"),
    "bench": ("telebot.devtools.bench", "measure the bot's speed against a local server"),
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        arguments = _parser(argv[0] if argv else "").parse_args(argv)
        return int(arguments.run(arguments))
    except HostError as error:
        print(f"kakajale: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kakajale", description="A Telegram bot for Kakajale and Le Truc.")
    parser.add_argument("--version", action="version", version=version("kakajale"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    run = commands.add_parser("run", help="run the bot")
    run.add_argument("--new-bot", action="store_true", help="hand another bot's database over to this one")
    run.set_defaults(run=_run)
    check = commands.add_parser("check", help="test the settings, the token and the database")
    check.set_defaults(run=_check)
    backup = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="the copy's name, which must be new")
    backup.set_defaults(run=_backup)
    for name, (module, purpose) in _TOOLS.items():
        command = commands.add_parser(name, help=purpose)
        if name == chosen:
            tool = import_module(module)
            tool.add_arguments(command)
            command.set_defaults(run=tool.run)
    return parser


def _run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    from telebot.app import serve

    return _discreetly(serve(settings, arguments.new_bot), settings)


def _check(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    from telebot.hosting.check import check

    return _discreetly(check(settings), settings)


def _backup(arguments: argparse.Namespace) -> int:
    settings = load_settings(for_telegram=False)
    from telebot.store.backup import back_up

    back_up(settings.database_url, arguments.file)
    print(f"Saved {arguments.file} ({arguments.file.stat().st_size:,} bytes)")
    return 0


def _discreetly(work: Coroutine[Any, Any, int | None], settings: Settings) -> int:
    """A traceback could quote the token, a name or a hand."""
    set_up_logging(settings.telegram_bot_token, settings.webhook_secret)
    try:
        return asyncio.run(work) or 0
    except HostError:
        raise
    except Exception:
        log.exception("crashed")
        return 1
