"""Decides what goes to one chat next, and how soon its budget allows that."""

from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum

_WINDOW = 60.5  # a little over a minute, for the difference between our clock and Telegram's
_BURST = 3


class Budget:
    """Never passes the limit in any minute, and keeps back enough of it to go on at an even pace.

    Spending the whole minute's allowance as it comes would freeze the board for the rest of that minute.
    """

    def __init__(self, per_minute: int) -> None:
        self._burst = max(1, min(_BURST, per_minute // 5))
        self._interval = _WINDOW / (per_minute - self._burst + 1)
        self._per_minute = per_minute
        self._spent: deque[float] = deque(maxlen=per_minute)  # in the last minute

    @property
    def rested_at(self) -> float:
        """When the past no longer matters."""
        return self._spent[-1] + _WINDOW if self._spent else 0

    def limit_at(self) -> float:
        """When the limit alone allows a message. One sent before `paced_at` is borrowed from later ones."""
        return self._spent[0] + _WINDOW if len(self._spent) == self._per_minute else 0

    def paced_at(self, spare: bool = False) -> float:
        """When a message can go, and others follow it evenly. A `spare` one leaves room for one more."""
        slack = self._burst - (spare and self._burst > 1)
        latest, most = 0.0, (len(self._spent) + 1 - slack) * self._interval
        for since, at in enumerate(reversed(self._spent), 1):
            if at + most <= latest:  # Nor can any older one matter.
                break
            latest = max(latest, at + (since + 1 - slack) * self._interval)
        return latest

    def steady_at(self) -> float:
        """As `paced_at`, but what was borrowed is paid back by a slower pace, not by one long wait."""
        if (paced_at := self.paced_at()) <= (self._spent[-1] if self._spent else 0):
            return paced_at
        last, room = self._spent[-1], self._per_minute - len(self._spent)
        gap = max((at + _WINDOW - last) / (room + older + 1) for older, at in enumerate(self._spent))
        return min(paced_at, last + gap)

    def spend(self, now: float) -> None:
        self._spent.append(now)
        while self._spent[0] < now - _WINDOW:
            self._spent.popleft()


class Priority(IntEnum):
    AT_ONCE = 0  # someone's tap is waiting for it, so it borrows from the budget
    REPLY = 1  # someone has just asked for it
    DUE_PANEL = 2  # its owner's turn is not shown until it has gone
    REMINDER = 3
    BOARD = 4
    PANEL = 5
    INTERIM_BOARD = 6  # nobody has to act on it and it is about to change, so it takes only spare room
    NEWS = 7  # nobody is waiting for it, so it takes only spare room, after all else


BOARDS = (Priority.REMINDER, Priority.BOARD, Priority.INTERIM_BOARD)
_SHOWING_A_TURN = (Priority.DUE_PANEL, Priority.REMINDER, Priority.BOARD)
# In the line for the budget over all chats, in seconds. A board that a person waits for has none.
_HANDICAPS = {
    Priority.AT_ONCE: -3600,
    Priority.REPLY: 5,
    Priority.REMINDER: 15,  # Its clock stands still meanwhile.
    Priority.PANEL: 15,
    Priority.INTERIM_BOARD: 60,
    Priority.NEWS: 60,
}
_CATCHING_UP = 60


@dataclass(slots=True)
class SendJob:
    """`run` takes the chat's id, makes one call at most, and says whether it did.

    It works out what to send only when its turn comes, so the states in between are never sent.
    """

    priority: Priority
    run: Callable[[int], Awaitable[bool]]
    portable: bool = False  # still makes sense after the group has become a supergroup
    table: int | None = None  # whose board or panel it draws
    catching_up: bool = False  # after a restart; whoever it is for may be long gone
    tries: int = 0
    was_refused: bool = False

    @property
    def handicap(self) -> float:
        return _CATCHING_UP if self.catching_up else _HANDICAPS.get(self.priority, 0)


@dataclass(slots=True)
class ChatQueue:
    chat_id: int
    key: Hashable  # the chat's id, unless it is the chat's second queue, for what its budget leaves out
    budget: Budget
    jobs: dict[Hashable, SendJob] = field(default_factory=dict)
    held_until: float = 0  # by Telegram
    retries_at: float = 0  # after a failure
    failures: int = 0  # of calls in a row; an outage of the database is none
    busy: bool = False
    wakes_at: float = 0
    last_sent: Priority | None = None

    def is_spare(self, now: float) -> bool:
        return (
            not (self.busy or self.jobs)
            and max(self.budget.rested_at, self.held_until, self.retries_at) <= now
        )

    def most_urgent(self) -> tuple[Hashable, Priority]:
        """Gives its key, and the priority that it goes with. Equals go in the order they came.

        While turns wait to be shown, replies and other panels take turns with them. That costs a busy table
        nothing, since each of those panels would have to be edited before its owner's turn anyway.
        """
        priorities = {key: job.priority for key, job in self.jobs.items()}
        if any(one in _SHOWING_A_TURN for one in priorities.values()):
            if self.last_sent is Priority.REPLY:
                priorities = {key: one for key, one in priorities.items() if one is not Priority.REPLY}
            elif self.last_sent in BOARDS and Priority.REPLY not in priorities.values():
                priorities |= {
                    key: Priority.REPLY for key, one in priorities.items() if one is Priority.PANEL
                }
        # A panel that holds up a turn goes in its board's place, and so not ahead of another table's.
        return min(
            priorities.items(), key=lambda one: Priority.BOARD if one[1] is Priority.DUE_PANEL else one[1]
        )

    def ready_at(self, priority: Priority) -> float:
        if priority is Priority.AT_ONCE:
            allowed_at = self.budget.limit_at()
        elif priority <= Priority.BOARD:
            allowed_at = self.budget.steady_at()
        else:
            allowed_at = self.budget.paced_at(spare=priority >= Priority.INTERIM_BOARD)
        return max(allowed_at, self.held_until, self.retries_at)
