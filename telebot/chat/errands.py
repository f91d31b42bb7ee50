"""Slow work that a player has asked for. It holds up none of their chat's updates."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from telebot.errors import Refused, Unavailable
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)


class Errands:
    def __init__(self, tasks: BackgroundTasks) -> None:
        self._tasks = tasks
        self._running: dict[tuple[int, Hashable], asyncio.Task[None]] = {}  # by player and name

    def start(
        self, player: int, name: Hashable, work: Callable[[], Awaitable[None]], excuse: Callable[[str], None]
    ) -> None:
        """Asking again while it runs adds nothing. If it fails, `excuse` gets the key of what to say."""
        if (key := (player, name)) not in self._running:
            task = self._running[key] = self._tasks.spawn(_run(work, excuse))
            task.add_done_callback(lambda _: self._running.pop(key))

    def cancel(self, player: int) -> None:
        for (owner, _), task in self._running.items():
            if owner == player:
                task.cancel()


async def _run(work: Callable[[], Awaitable[None]], excuse: Callable[[str], None]) -> None:
    try:
        await work()
    except Refused as refusal:
        excuse(refusal.key)
    except Unavailable:
        log.warning("errand_failed", exc_info=True)
        excuse("try-again")
    except Exception:
        log.exception("errand_failed")
        excuse("fault")
