"""One budget over all chats: so many slots, each of which serves one send or edit a second."""

import heapq
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import count
from math import inf
from typing import NamedTuple

from telebot.runtime.clock import Clock

# Telegram counts a call at some moment while it lasts, so its slot rests for a second after its end.
_REST_SECONDS = 1.01
# A call that hangs has been counted by now, and one that has yet to begin must `renew` its slot.
_LONGEST_HOLD = 2
_SHORTEST_WAIT = 0.001


class _Place(NamedTuple):
    rank: float
    number: int
    chat: Hashable
    wake: Callable[[], None]


class GlobalBudget:
    """A chat has one slot or one place in the line at most, so a busy chat cannot crowd out a quiet one."""

    def __init__(self, per_second: int, clock: Clock) -> None:
        self._slots, self._clock = per_second, clock
        self._held: OrderedDict[Hashable, float] = OrderedDict()  # by chat, until when at most
        self._drawing = 0
        self._resting: deque[float] = deque()  # until when
        self._line: list[_Place] = []  # a heap, in which a place that was bettered stays behind
        self._places: dict[Hashable, _Place] = {}
        self._numbers = count()
        self._serves_at = inf

    def take(self, chat: Hashable, handicap: float, wake: Callable[[], None]) -> bool:
        """Says whether the chat has a slot. If not it joins the line, and `wake` is called once it has.

        It stands as if it had come `handicap` seconds later: so the urgent go first, and the rest do go.
        """
        now = self._clock.now()
        is_free = self._is_free(now)
        if chat in self._held:
            return True
        if is_free and not self._places:
            self._held[chat] = now + _LONGEST_HOLD
            return True
        if chat not in self._places or now + handicap < self._places[chat].rank:
            self._places[chat] = place = _Place(now + handicap, next(self._numbers), chat, wake)
            heapq.heappush(self._line, place)
        self._serve()
        return chat in self._held

    def renew(self, chat: Hashable) -> bool:
        """For a call that begins now. It fails if the chat's slot has run out, and no other is free."""
        now = self._clock.now()
        if not (self._is_free(now) or chat in self._held):
            return False
        self._held[chat] = now + _LONGEST_HOLD
        self._held.move_to_end(chat)
        return True

    def release(self, chat: Hashable, *, used: bool) -> None:
        self._held.pop(chat, None)
        if used:
            self._resting.append(self._clock.now() + _REST_SECONDS)
        if self._places:
            self._serve()

    @contextmanager
    def drawing(self, chat: Hashable) -> Iterator[None]:
        """The chat's call has yet to begin, so it keeps its slot however long its picture takes."""
        self._held.pop(chat, None)
        self._drawing += 1
        try:
            yield
        finally:
            self._drawing -= 1
            self._held[chat] = self._clock.now() + _LONGEST_HOLD
            self._serve()

    def wait_for(self, *, first_in_line: bool) -> float:
        """Seconds until a slot comes free, roughly."""
        now = self._clock.now()
        if self._is_free(now) and not self._places:
            return 0
        return self._next_free_at() - now + (0 if first_in_line else len(self._places) / self._slots)

    def is_in_line(self, chat: Hashable) -> bool:
        return chat in self._places

    def _is_free(self, now: float) -> bool:
        while self._resting and self._resting[0] <= now:
            self._resting.popleft()
        while self._held and next(iter(self._held.values())) <= now:
            self._held.popitem(last=False)
        return len(self._held) + self._drawing + len(self._resting) < self._slots

    def _next_free_at(self) -> float:
        return min(next(iter(self._resting), inf), next(iter(self._held.values()), inf))

    def _serve(self) -> None:
        now = self._clock.now()
        while self._places and self._is_free(now):
            place = heapq.heappop(self._line)
            if self._places.get(place.chat) is place:
                del self._places[place.chat]
                self._held[place.chat] = now + _LONGEST_HOLD
                place.wake()
        if not self._places:
            self._line.clear()
        elif (free_at := self._next_free_at()) < self._serves_at:
            self._serves_at = free_at
            self._clock.call_later(max(_SHORTEST_WAIT, free_at - now), self._on_timer)

    def _on_timer(self) -> None:
        self._serves_at = inf
        self._serve()
