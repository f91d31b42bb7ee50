"""The `kakajale` command. Each subcommand imports its own parts, so that the arena starts quickly."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from importlib.metadata import version

from telebot.config import HostError, load_settings
from telebot.logs import set_up_logging


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except HostError as error:
        print(f"kakajale: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kakajale", description="A Telegram bot for Kakajale and Le Truc.")
    parser.add_argument("--version", action="version", version=version("kakajale"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("run", help="run the bot").set_defaults(run=_run)
    demo = commands.add_parser("demo", help="try the bot on a local chat page, without a token")
    demo.add_argument("--port", type=int, help="the page's port (default: 8765, or any free one)")
    demo.set_defaults(run=_demo)
    return parser


def _run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    from telebot.app import serve

    set_up_logging(settings.token, settings.webhook_secret)
    asyncio.run(serve(settings))
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    settings = load_settings(for_telegram=False)
    from telebot.demo import demo

    set_up_logging(level=logging.WARNING)
    asyncio.run(demo(settings, arguments.port))
    return 0
