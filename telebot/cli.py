"""The `kakajale` command. Each subcommand imports its own parts, so that none waits for another's."""

import argparse
import logging
import os
import re
import sys
from collections.abc import Callable, Coroutine, Sequence
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from telebot.config import ENV_FILE, Settings, load_settings
from telebot.errors import HostError
from telebot.runtime.event_loop import run
from telebot.runtime.logs import set_up_logging
from telebot.runtime.private_files import make_private

log = logging.getLogger(__name__)

_MOST_DAYS = 3650

# Each of these modules has `add_arguments(parser)` and `run(arguments)`.
_TOOLS = {
    "demo": ("telebot.demo.command", "try the bot on a local chat page, without a token"),
    "arena": ("bots.arena", "play bots against each other and measure them"),
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, TextIOWrapper):  # On Windows, a pipe's code page may not hold a name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser(argv[0] if argv else "").parse_args(argv)
        status = int(arguments.run(arguments))
        sys.stdout.flush()
        return status
    except HostError as error:
        print(f"kakajale: {error}", file=sys.stderr)
        return 1
    except ImportError as error:  # as with a library built for another system
        print(f"kakajale: {error.name or 'A library'} cannot be loaded ({error}): reinstall", file=sys.stderr)
        return 1
    except BrokenPipeError:  # As after `| head`. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kakajale", description="A Telegram bot for Kakajale and Le Truc.")
    parser.add_argument("--version", action="version", version=version("kakajale"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    run = commands.add_parser("run", help="run the bot")
    run.add_argument("--new-bot", action="store_true", help="hand another bot's database over to this one")
    run.set_defaults(run=_run)
    check = commands.add_parser("check", help="test all that the bot needs, and say what to mend")
    check.set_defaults(run=_check)
    backup = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="the copy's name, which must be new")
    backup.set_defaults(run=_backup)
    _add_public_bot_commands(commands.add_parser)
    for name, (module, purpose) in _TOOLS.items():
        command = commands.add_parser(name, help=purpose)
        if name == chosen:
            tool = import_module(module)
            tool.add_arguments(command)
            command.set_defaults(run=tool.run)
    return parser


def _add_public_bot_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    stats = add("stats", help="show players, groups and games by day")
    stats.add_argument("--days", type=_days, default=14, metavar="N", help="how many, up to today (14)")
    stats.add_argument("--json", action="store_true", help="for a program to read")
    stats.set_defaults(run=_stats)
    find = add("find", help="look up the Telegram id of a player or a group")
    wanted = "part of a name, a Telegram id, or the log's player=N, group=N, table=N or chat=N"
    find.add_argument("who", nargs="+", metavar="WHO", help=wanted)
    find.set_defaults(run=_find)
    ban = add("ban", help="ban a user or a group, even while the bot runs")
    ban.add_argument("id", type=_telegram_id, metavar="ID", help="Telegram's id; a group's is negative")
    ban.set_defaults(run=_ban)
    unban = add("unban", help="lift a ban")
    unban.add_argument(
        "id", type=_listed_id, metavar="ID", help="Telegram's id, or hash=... as `bans` lists it"
    )
    unban.set_defaults(run=_unban)
    add("bans", help="list the bans").set_defaults(run=_bans)


def _days(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,4}", text) and 1 <= int(text) <= _MOST_DAYS):
        raise argparse.ArgumentTypeError(f"it must be a whole number, from 1 to {_MOST_DAYS}")
    return int(text)


def _telegram_id(text: str) -> int:
    if not re.fullmatch("-?[1-9][0-9]{0,15}", text):  # Telegram's have at most 52 bits.
        raise argparse.ArgumentTypeError("it must be Telegram's number for them: `kakajale find` looks it up")
    return int(text)


def _listed_id(text: str) -> int | str:
    erased = re.fullmatch("hash=([0-9a-f]{8,64})", text)
    return erased[1] if erased else _telegram_id(text)


def _run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    from telebot.app import serve

    async def start() -> None:
        make_private(ENV_FILE)
        await serve(settings, arguments.new_bot)

    return _discreetly(start(), settings)


def _check(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    from telebot.hosting.check import check

    import_module("telebot.app")  # It lists the features, whose tables the database must have.

    return _discreetly(check(settings), settings)


def _backup(arguments: argparse.Namespace) -> int:
    settings = load_settings(for_telegram=False)
    from telebot.store.host_access import back_up

    back_up(settings.database_url, arguments.file)
    print(f"Saved {arguments.file} ({arguments.file.stat().st_size:,} bytes)")
    return 0


def _stats(arguments: argparse.Namespace) -> int:
    from telebot.hosting.stats import show_stats

    show_stats(load_settings(for_telegram=False), arguments.days, arguments.json)
    return 0


def _find(arguments: argparse.Namespace) -> int:
    from telebot.hosting.directory import find

    find(_database_url(), " ".join(arguments.who))
    return 0


def _ban(arguments: argparse.Namespace) -> int:
    from telebot.hosting.bans import ban

    ban(_database_url(), arguments.id)
    return 0


def _unban(arguments: argparse.Namespace) -> int:
    from telebot.hosting.bans import unban

    unban(_database_url(), arguments.id)
    return 0


def _bans(arguments: argparse.Namespace) -> int:
    from telebot.hosting.bans import list_bans

    list_bans(_database_url())
    return 0


def _database_url() -> str:
    return load_settings(for_telegram=False).database_url


def _discreetly(work: Coroutine[Any, Any, int | None], settings: Settings) -> int:
    """A traceback could quote the token, a name or a hand."""
    set_up_logging(settings.telegram_bot_token, settings.webhook_secret)
    try:
        return run(work) or 0
    except HostError:
        raise
    except Exception:
        log.exception("crashed")
        return 1
