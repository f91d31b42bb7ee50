"""Keeps answers and polls from waiting behind sends, and those from waiting behind uploads."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import aiohttp
from telegram.error import TelegramError
from telegram.request import RequestData

from telebot.runtime import open_files

# Each lane's own, where the limit on open files allows.
CONNECTIONS = {"quick": 128, "messages": 256, "uploads": 128, "group uploads": 64}
_GUARDS: WeakKeyDictionary[object, Callable[[], bool]] = WeakKeyDictionary()  # by task


class NotSent(TelegramError):
    """Its guard said no. The library lets only its own kinds of error through."""


@dataclass(frozen=True, slots=True)
class Lane:
    session: aiohttp.ClientSession
    connections: asyncio.Semaphore


def lane_sizes() -> dict[str, int]:
    part = min(1, open_files.share() / sum(CONNECTIONS.values()))
    return {name: int(most * part) for name, most in CONNECTIONS.items()}


def guard_sends(may_send: Callable[[], bool]) -> None:
    """This task's messages ask it once they have a connection, which may be long after they were let go."""
    _GUARDS[asyncio.current_task()] = may_send


def ask_guard() -> None:
    if (may_send := _GUARDS.get(asyncio.current_task())) and not may_send():
        raise NotSent("It waited too long to begin")


def lane_of(method: str, upload: RequestData | None) -> str:
    if upload:  # A board's new picture must not wait for every solo game's.
        return "group uploads" if str(upload.parameters.get("chat_id")).startswith("-") else "uploads"
    return "messages" if method.startswith(("send", "edit", "delete")) else "quick"
