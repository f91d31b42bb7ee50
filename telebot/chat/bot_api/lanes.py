"""Keeps answers and polls from waiting behind sends, and those from waiting behind uploads."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp
from telegram.error import TelegramError

# Each lane's own. Together they stay well under the usual limit of 1,024 open files.
CONNECTIONS = {"quick": 128, "messages": 256, "uploads": 128}
# Asked once a call has its connection, since it may have waited for longer than its slot in the budget lasts.
MAY_SEND: ContextVar[Callable[[], bool]] = ContextVar("may_send", default=lambda: True)


class NotSent(TelegramError):
    """`MAY_SEND` said no. The library lets only its own kinds of error through."""


@dataclass(frozen=True, slots=True)
class Lane:
    session: aiohttp.ClientSession
    connections: asyncio.Semaphore


def lane_of(method: str, is_upload: bool) -> str:
    if is_upload:
        return "uploads"
    return "messages" if method.startswith(("send", "edit", "delete")) else "quick"
