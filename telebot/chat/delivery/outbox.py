"""One sender per chat. It runs the most urgent errand as the budget allows, and copes with errors."""

import logging
import warnings
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum
from functools import partial
from typing import Protocol

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from telebot.chat.delivery.budget import Budget
from telebot.config import Settings
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_MOST_NOTES = 8
_BOARDS_PER_NOTE = 2
_MOST_TRIES = 6
_LONGEST_BACK_OFF = 30
_TIDY_SECONDS = 60


class Urgency(IntEnum):
    REMINDER = 0
    BOARD = 1
    NOTE = 2
    PANEL_OPENING = 3
    PANEL_ON_TURN = 4
    PANEL = 5


@dataclass(slots=True)
class Errand:
    """`run` takes the chat's id, makes one call at most, and says whether it did.

    It works out what to send only when its turn comes, so the states in between are never sent.
    """

    urgency: Urgency
    run: Callable[[int], Awaitable[bool]]
    portable: bool = False  # still makes sense after the group has become a supergroup
    tries: int = 0


class Mishaps(Protocol):
    """What a chat's troubles mean for its tables."""

    async def flooded(self, chat_id: int, until: float) -> None: ...
    async def moved(self, old: int, new: int) -> None: ...
    async def barred(self, chat_id: int) -> None: ...


@dataclass(slots=True)
class _Lane:
    chat_id: int
    budget: Budget
    errands: dict[Hashable, Errand] = field(default_factory=dict)
    held_until: float = 0
    failures: int = 0
    busy: bool = False  # sending, or asleep until it may
    boards_in_a_row: int = 0

    def most_urgent(self) -> Hashable:
        """Busy boards let a note through now and then. Equals go in the order they came."""
        note = Urgency.BOARD - 0.5 if self.boards_in_a_row >= _BOARDS_PER_NOTE else Urgency.NOTE
        return min(
            self.errands, key=lambda key: note if (u := self.errands[key].urgency) is Urgency.NOTE else u
        )


class Outbox:
    def __init__(
        self, settings: Settings, mishaps: Mishaps, clock: Clock, background: BackgroundTasks
    ) -> None:
        self._settings, self._mishaps, self._clock, self._background = settings, mishaps, clock, background
        self._lanes: dict[tuple[int, bool], _Lane] = {}
        self._tidied_at = clock.now()

    @property
    def waiting(self) -> int:
        return sum(len(lane.errands) for lane in self._lanes.values())

    def add(self, chat_id: int, key: Hashable, errand: Errand, *, unmetered: bool = False) -> None:
        """Replaces a waiting errand with the same key. An `unmetered` one stays out of the group's budget."""
        lane = self._lane(chat_id, unmetered)
        if errand.urgency is Urgency.NOTE and key not in lane.errands:
            notes = [other for other, waiting in lane.errands.items() if waiting.urgency is Urgency.NOTE]
            if len(notes) >= _MOST_NOTES:
                del lane.errands[notes[0]]
        lane.errands[key] = errand
        if not lane.busy:
            lane.busy = True
            self._wake(lane)

    def _lane(self, chat_id: int, unmetered: bool) -> _Lane:
        now = self._clock.now()
        if now > self._tidied_at + _TIDY_SECONDS:
            self._tidied_at = now
            self._lanes = {
                key: lane
                for key, lane in self._lanes.items()
                if lane.busy or max(lane.budget.rested_at, lane.held_until) > now
            }
        if (chat_id, unmetered) not in self._lanes:
            settings, is_group = self._settings, chat_id < 0 and not unmetered
            per_minute = (
                settings.group_messages_per_minute if is_group else settings.private_messages_per_minute
            )
            self._lanes[chat_id, unmetered] = _Lane(chat_id, Budget(per_minute))
        return self._lanes[chat_id, unmetered]

    def _wake(self, lane: _Lane) -> None:
        self._background.spawn(self._drain(lane))

    async def _drain(self, lane: _Lane) -> None:
        while lane.errands:
            wait = max(lane.budget.next_at, lane.held_until) - self._clock.now()
            if wait > 0.001:
                self._clock.call_later(wait, partial(self._wake, lane))
                return
            key = lane.most_urgent()
            errand = lane.errands.pop(key)
            try:
                await self._attempt(lane, key, errand)
            except Exception:
                log.exception("delivery_failed chat=%s", _label(lane))
        lane.busy = False

    async def _attempt(self, lane: _Lane, key: Hashable, errand: Errand) -> None:
        called = True
        try:
            called = await errand.run(lane.chat_id)
            lane.failures = 0
        except RetryAfter as error:
            lane.held_until = self._clock.now() + retry_seconds(error)
            lane.errands = {key: errand, **lane.errands}
            log.warning("flood_limit chat=%s seconds=%d", _label(lane), retry_seconds(error))
            await self._mishaps.flooded(lane.chat_id, lane.held_until)
        except ChatMigrated as error:
            left, lane.errands = {key: errand, **lane.errands}, {}
            await self._mishaps.moved(lane.chat_id, error.new_chat_id)
            for other, waiting in left.items():
                if waiting.portable:
                    self.add(error.new_chat_id, other, waiting)
        except Forbidden:
            lane.errands.clear()
            await self._mishaps.barred(lane.chat_id)
        except BadRequest:
            raise
        except (TelegramError, Unavailable):
            self._back_off(lane, key, errand)
        finally:
            if called:  # Counted at the end of the call, which is never before Telegram counted it.
                lane.budget.spend(self._clock.now())
                lane.boards_in_a_row = lane.boards_in_a_row + 1 if errand.urgency <= Urgency.BOARD else 0

    def _back_off(self, lane: _Lane, key: Hashable, errand: Errand) -> None:
        log.warning("delivery_retry chat=%s", _label(lane), exc_info=True)
        lane.held_until = self._clock.now() + min(_LONGEST_BACK_OFF, 0.5 * 2 ** min(lane.failures, 10))
        lane.failures += 1
        errand.tries += 1
        if errand.urgency <= Urgency.BOARD or errand.tries < _MOST_TRIES:
            lane.errands.setdefault(key, errand)


def retry_seconds(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # The library is changing this attribute's type.
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _label(lane: _Lane) -> str:
    """A private chat's id is its user's, which must not outlive their erasure in a log."""
    return str(lane.chat_id) if lane.chat_id < 0 else "private"
