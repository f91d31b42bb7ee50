"""One sender per chat. It runs the most urgent job as the budget allows, and copes with errors."""

import logging
import warnings
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum
from functools import partial

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from telebot.chat.bot_api.sender import Redo
from telebot.chat.delivery.budget import Budget
from telebot.chat.delivery.chat_events import ChatEvents
from telebot.config import Settings
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_MOST_REPLIES = 8
_BOARDS_IN_A_ROW = 2
_MOST_TRIES = 6
_LONGEST_BACK_OFF = 30
_TIDY_SECONDS = 60


class Priority(IntEnum):
    AT_ONCE = 0  # someone's tap is waiting for it, so it borrows from the budget
    REMINDER = 1
    BOARD = 2
    NEW_PANEL = 3  # blank until this edit, so it takes turns with the boards
    REPLY = 4
    PANEL = 5
    INTERIM_BOARD = 6  # nobody has to act on it and it is about to change, so it takes only spare room


_BOARDS = (Priority.REMINDER, Priority.BOARD, Priority.INTERIM_BOARD)


@dataclass(slots=True)
class SendJob:
    """`run` takes the chat's id, makes one call at most, and says whether it did.

    It works out what to send only when its turn comes, so the states in between are never sent.
    """

    priority: Priority
    run: Callable[[int], Awaitable[bool]]
    portable: bool = False  # still makes sense after the group has become a supergroup
    table: int | None = None  # whose board or panel it draws
    tries: int = 0


@dataclass(slots=True)
class _ChatQueue:
    chat_id: int
    budget: Budget
    jobs: dict[Hashable, SendJob] = field(default_factory=dict)
    held_until: float = 0
    failures: int = 0
    busy: bool = False
    wakes_at: float = 0
    boards_in_a_row: int = 0

    def is_spare(self, now: float) -> bool:
        return not (self.busy or self.jobs) and max(self.budget.rested_at, self.held_until) <= now

    def most_urgent(self) -> Hashable:
        """Equals go in the order they came."""
        first, *rest = sorted(self.jobs, key=lambda key: self.jobs[key].priority)
        return next((key for key in rest if self._gives_way(self.jobs[first], self.jobs[key])), first)

    def _gives_way(self, job: SendJob, other: SendJob) -> bool:
        """Busy boards let through now and then what is not their own."""
        if job.priority is not Priority.BOARD or other.priority in _BOARDS:
            return False
        if other.priority is Priority.NEW_PANEL:
            return self.boards_in_a_row > 0
        return self.boards_in_a_row >= _BOARDS_IN_A_ROW and other.table != job.table

    def ready_at(self, priority: Priority) -> float:
        if priority is Priority.AT_ONCE:
            allowed_at = self.budget.limit_at()
        elif priority <= Priority.NEW_PANEL:
            allowed_at = self.budget.steady_at()
        else:
            allowed_at = self.budget.paced_at(spare=priority is Priority.INTERIM_BOARD)
        return max(allowed_at, self.held_until)


class Outbox:
    def __init__(self, settings: Settings, events: ChatEvents, clock: Clock, tasks: BackgroundTasks) -> None:
        self._settings, self._events, self._clock, self._tasks = settings, events, clock, tasks
        self._queues: dict[tuple[int, bool], _ChatQueue] = {}
        self._tidied_at = clock.now()

    @property
    def waiting(self) -> int:
        return sum(len(queue.jobs) for queue in self._queues.values())

    def add(self, chat_id: int, key: Hashable, job: SendJob, *, unmetered: bool = False) -> None:
        """Replaces a waiting job with the same key. An `unmetered` one stays out of the group's budget."""
        queue = self._queue(chat_id, unmetered)
        if job.priority is Priority.REPLY and key not in queue.jobs:
            replies = [other for other, waiting in queue.jobs.items() if waiting.priority is Priority.REPLY]
            if len(replies) >= _MOST_REPLIES:
                del queue.jobs[replies[0]]
        queue.jobs[key] = job
        self._wake(queue)

    def wait_for(self, chat_id: int, priority: Priority, *, unmetered: bool = False) -> float:
        """Seconds until the budget would let such a job go."""
        return self._queue(chat_id, unmetered).ready_at(priority) - self._clock.now()

    def _wake(self, queue: _ChatQueue) -> None:
        if not queue.busy:
            queue.busy = True
            self._tasks.spawn(self._drain(queue))

    def _queue(self, chat_id: int, unmetered: bool) -> _ChatQueue:
        now = self._clock.now()
        if now > self._tidied_at + _TIDY_SECONDS:
            self._tidied_at = now
            self._queues = {key: queue for key, queue in self._queues.items() if not queue.is_spare(now)}
        if (chat_id, unmetered) not in self._queues:
            group, own = self._settings.group_messages_per_minute, self._settings.private_messages_per_minute
            per_minute = group if chat_id < 0 and not unmetered else own
            self._queues[chat_id, unmetered] = _ChatQueue(chat_id, Budget(per_minute))
        return self._queues[chat_id, unmetered]

    async def _drain(self, queue: _ChatQueue) -> None:
        while queue.jobs:
            key = queue.most_urgent()
            ready_at = queue.ready_at(queue.jobs[key].priority)
            if (wait := ready_at - self._clock.now()) > 0.001:
                if ready_at != queue.wakes_at or wait < 0.05:  # A timer may fire a little early.
                    queue.wakes_at = ready_at
                    self._clock.call_later(wait, partial(self._wake, queue))
                break
            job = queue.jobs.pop(key)
            try:
                await self._attempt(queue, key, job)
            except Exception:
                log.exception("delivery_failed chat=%s", _label(queue))
        queue.busy = False

    async def _attempt(self, queue: _ChatQueue, key: Hashable, job: SendJob) -> None:
        called = True
        try:
            called = await job.run(queue.chat_id)
            queue.failures = 0
        except RetryAfter as error:
            queue.held_until = self._clock.now() + retry_seconds(error)
            queue.jobs = {key: job, **queue.jobs}
            log.warning("flood_limit chat=%s seconds=%d", _label(queue), retry_seconds(error))
            await self._events.flood_wait(queue.chat_id, queue.held_until)
        except ChatMigrated as error:
            left, queue.jobs = {key: job, **queue.jobs}, {}
            await self._events.migrated(queue.chat_id, error.new_chat_id)
            for other, waiting in left.items():
                if waiting.portable:
                    self.add(error.new_chat_id, other, waiting)
        except Redo:
            queue.jobs = {key: job, **queue.jobs}
        except Forbidden:
            queue.jobs.clear()
            await self._events.forbidden(queue.chat_id)
        except BadRequest:
            raise
        except (TelegramError, Unavailable):
            self._back_off(queue, key, job)
        finally:
            if called:  # Counted at the end of the call, which is never before Telegram counted it.
                queue.budget.spend(self._clock.now())
                queue.boards_in_a_row = queue.boards_in_a_row + 1 if job.priority in _BOARDS else 0

    def _back_off(self, queue: _ChatQueue, key: Hashable, job: SendJob) -> None:
        log.warning("delivery_retry chat=%s", _label(queue), exc_info=True)
        queue.held_until = self._clock.now() + min(_LONGEST_BACK_OFF, 0.5 * 2 ** min(queue.failures, 10))
        queue.failures += 1
        job.tries += 1
        if job.priority in _BOARDS or job.tries < _MOST_TRIES:
            queue.jobs.setdefault(key, job)


def retry_seconds(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # The library is changing this attribute's type.
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _label(queue: _ChatQueue) -> str:
    """A private chat's id is its user's, which must not outlive their erasure in a log."""
    return str(queue.chat_id) if queue.chat_id < 0 else "private"
