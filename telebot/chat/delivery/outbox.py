"""One sender per chat. It runs the most urgent job as the budgets allow, and copes with errors."""

import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from telebot.chat.bot_api import refusals
from telebot.chat.bot_api.sender import Redo
from telebot.chat.bot_api.transport import NotSent, guard_sends
from telebot.chat.delivery.chat_queue import BOARDS, Budget, ChatQueue, Priority, SendJob
from telebot.chat.delivery.global_budget import GlobalBudget
from telebot.chat.events import ChatUpgraded, FloodWait, ShutOut
from telebot.config import Settings
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.events import AwaitedEvents
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_MOST_REPLIES = 8
_MOST_TRIES = 6
_LONGEST_BACK_OFF = 30
_TIDY_SECONDS = 60


class Unconfirmed(TelegramError):
    """A message that must not go twice may have arrived, so its job is over."""


@contextmanager
def at_most_once() -> Iterator[None]:
    """Keeps a send from being tried again if it got no answer."""
    try:
        yield
    except TelegramError as error:
        if refusals.may_have_arrived(error):
            raise Unconfirmed(error.message) from None
        raise


class Outbox:
    def __init__(self, settings: Settings, news: AwaitedEvents, clock: Clock, tasks: BackgroundTasks) -> None:
        self._settings, self._news, self._clock, self._tasks = settings, news, clock, tasks
        self._queues: dict[Hashable, ChatQueue] = {}
        self.global_budget = GlobalBudget(settings.global_messages_per_second, clock)
        self._tidied_at = clock.now()
        self._hushed: set[int] = set()  # chats
        self._in_progress: dict[Hashable, SendJob] = {}  # by queue

    @property
    def waiting(self) -> int:
        return sum(len(queue.jobs) for queue in self._queues.values())

    def add(self, chat_id: int, key: Hashable, job: SendJob, *, unmetered: bool = False) -> None:
        """Replaces a waiting job with the same key. An `unmetered` one stays out of the group's budget."""
        if chat_id in self._hushed:
            return
        queue = self._queue(chat_id, unmetered)
        if key in queue.jobs:
            job.tries = queue.jobs[key].tries
        elif _is_reply(job):
            replies = [other for other, waiting in queue.jobs.items() if _is_reply(waiting)]
            if len(replies) >= _MOST_REPLIES:
                del queue.jobs[replies[0]]
        queue.jobs[key] = job
        self._wake(queue)

    def withdraw(self, chat_id: int, key: Hashable, *, unmetered: bool = False) -> None:
        """Drops a waiting job. If it has been failing, the chat's others no longer wait for its retry."""
        queue = self._queue(chat_id, unmetered)
        if (job := queue.jobs.pop(key, None)) and job.tries:
            queue.retries_at = queue.failures = 0
            self._wake(queue)

    @contextmanager
    def hushing(self, chat_id: int) -> Iterator[None]:
        """Drops all that waits for a private chat, and all that is added for it meanwhile."""
        self._queue(chat_id, False).jobs.clear()
        if job := self._in_progress.get(chat_id):  # It would be put back if its call failed.
            job.run = _nothing
        self._hushed.add(chat_id)
        try:
            yield
        finally:
            self._hushed.discard(chat_id)

    def wait_for(self, chat_id: int, priority: Priority, *, unmetered: bool = False) -> float:
        """Seconds until the budgets would let such a job go."""
        own = self._queue(chat_id, unmetered).ready_at(priority) - self._clock.now()
        return max(own, self.global_budget.wait_for(first_in_line=priority is Priority.AT_ONCE))

    def is_in_line(self, chat_id: int, *, unmetered: bool = False) -> bool:
        """Says whether the chat waits for nothing but the budget over all chats."""
        return self.global_budget.is_in_line(self._queue(chat_id, unmetered).key)

    def _wake(self, queue: ChatQueue) -> None:
        if not queue.busy:
            queue.busy = True
            self._tasks.spawn(self._drain(queue))

    def _queue(self, chat_id: int, unmetered: bool) -> ChatQueue:
        now = self._clock.now()
        if now > self._tidied_at + _TIDY_SECONDS:
            self._tidied_at = now
            self._queues = {key: queue for key, queue in self._queues.items() if not queue.is_spare(now)}
        if (key := (chat_id, "unmetered") if unmetered else chat_id) not in self._queues:
            group, own = self._settings.group_messages_per_minute, self._settings.private_messages_per_minute
            per_minute = group if chat_id < 0 and not unmetered else own
            self._queues[key] = ChatQueue(chat_id, key, Budget(per_minute))
        return self._queues[key]

    async def _drain(self, queue: ChatQueue) -> None:
        wake = partial(self._wake, queue)
        guard_sends(partial(self.global_budget.renew, queue.key))
        while queue.jobs:
            key, priority = queue.most_urgent()
            ready_at = queue.ready_at(priority)
            if (wait := ready_at - self._clock.now()) > 0.001:
                if ready_at != queue.wakes_at or wait < 0.05:  # A timer may fire a little early.
                    queue.wakes_at = ready_at
                    self._clock.call_later(wait, wake)
                break
            if not self.global_budget.take(queue.key, min(job.handicap for job in queue.jobs.values()), wake):
                break
            job = self._in_progress[queue.key] = queue.jobs.pop(key)
            try:
                await self._attempt(queue, key, job)
            except Exception:
                log.exception("delivery_failed chat=%s", _label(queue))
            del self._in_progress[queue.key]
        self.global_budget.release(queue.key, used=False)  # if its turn came when it had no use for it
        queue.busy = False

    async def _attempt(self, queue: ChatQueue, key: Hashable, job: SendJob) -> None:
        called = True
        try:
            called = await job.run(queue.chat_id)
            if called or not queue.jobs:  # One that made no call says nothing of what ails the others.
                queue.failures = 0
        except RetryAfter as error:
            queue.held_until = self._clock.now() + refusals.retry_seconds(error)
            queue.jobs = {key: job, **queue.jobs}
            log.warning("flood_limit chat=%s seconds=%d", _label(queue), refusals.retry_seconds(error))
            await self._news.tell(FloodWait(queue.chat_id, queue.held_until))
        except ChatMigrated as error:
            left, queue.jobs = {key: job, **queue.jobs}, {}
            await self._news.tell(ChatUpgraded(queue.chat_id, error.new_chat_id))
            for other, waiting in left.items():
                if waiting.portable:
                    self.add(error.new_chat_id, other, waiting)
        except (Redo, NotSent) as error:
            called = isinstance(error, Redo)
            queue.jobs = {key: job, **queue.jobs}
        except TelegramError as error:
            # The library's frames hold the error, and only the garbage collector could free such a ring.
            await self._failed(queue, key, job, error.with_traceback(None))
        except Unavailable:
            log.warning("delivery_retry chat=%s", _label(queue), exc_info=True)
            self._back_off(queue, key, job, job.tries)
        finally:
            self.global_budget.release(queue.key, used=called)
            if called:  # Counted at the end of the call, which is never before Telegram counted it.
                queue.budget.spend(self._clock.now())
                queue.last_sent = job.priority

    async def _failed(self, queue: ChatQueue, key: Hashable, job: SendJob, error: TelegramError) -> None:
        details = _label(queue), refusals.description(error)
        if refusals.is_removal(error):
            log.info("shut_out chat=%s description=%r", *details)
            queue.jobs.clear()
            await self._news.tell(ShutOut(queue.chat_id))
        elif refusals.is_refusal(error):
            log.warning("delivery_refused chat=%s description=%r", *details)
            if not refusals.is_final(error, job.was_refused):
                job.was_refused = True
                queue.jobs = {key: job, **queue.jobs}
        elif isinstance(error, Unconfirmed):
            log.warning("delivery_unconfirmed chat=%s description=%r", *details)
        else:
            log.warning("delivery_retry chat=%s description=%r", *details)
            self._back_off(queue, key, job, queue.failures)
            queue.failures += 1

    def _back_off(self, queue: ChatQueue, key: Hashable, job: SendJob, failures: int) -> None:
        queue.retries_at = self._clock.now() + min(_LONGEST_BACK_OFF, 0.5 * 2 ** min(failures, 10))
        job.tries += 1
        if job.priority in BOARDS or job.table or job.tries < _MOST_TRIES:
            queue.jobs.setdefault(key, job).tries = job.tries


def _is_reply(job: SendJob) -> bool:
    """A new panel's first edit is as urgent as one, but must not be dropped."""
    return job.priority is Priority.REPLY and job.table is None


async def _nothing(chat_id: int) -> bool:
    return False


def _label(queue: ChatQueue) -> str:
    """A private chat's id is its user's, which must not outlive their erasure in a log."""
    return str(queue.chat_id) if queue.chat_id < 0 else "private"
