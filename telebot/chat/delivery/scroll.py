"""Estimates when the group's chat has pushed a board out of sight.

In privacy mode we see none of that chat. But a supergroup numbers its messages in a row, so each of our
sends tells how many came since the one before.
"""

from dataclasses import dataclass

from cachetools import LRUCache

_BURIED_UNDER = 3  # messages expected; by chance alone it is then sometimes five
_LEAST_SECONDS = 25
_BLIND_SECONDS = 90  # where the numbers say nothing, or count other topics too
_HALF_LIFE = 300
_FORGOTTEN_SECONDS = 900
_SUPERGROUPS_BELOW = -(10**12)


@dataclass(slots=True)
class _Pace:
    """It starts as if the group were lively, which makes the first repost an early one that probes it."""

    at: float
    last_id: int = 0
    messages: float = 3
    seconds: float = 45


class ScrollEstimate:
    def __init__(self) -> None:
        self._paces: LRUCache[int, _Pace] = LRUCache(20_000)

    def sent(self, chat_id: int, message_id: int, now: float) -> None:
        if chat_id > _SUPERGROUPS_BELOW:
            return
        pace = self._pace(chat_id, now)
        if pace.last_id:
            weight = 0.5 ** ((now - pace.at) / _HALF_LIFE)
            pace.messages = pace.messages * weight + max(0, message_id - pace.last_id - 1)
            pace.seconds = pace.seconds * weight + now - pace.at
        pace.at, pace.last_id = now, message_id

    def is_buried(self, chat_id: int, message_id: int, in_topic: bool, age: float, now: float) -> bool:
        if chat_id > _SUPERGROUPS_BELOW:
            return age >= _BLIND_SECONDS
        pace = self._pace(chat_id, now)
        below = max(0, pace.last_id - message_id) + (now - pace.at) * pace.messages / pace.seconds
        is_stale = age >= _FORGOTTEN_SECONDS
        return is_stale or (
            below >= _BURIED_UNDER and age >= (_BLIND_SECONDS if in_topic else _LEAST_SECONDS)
        )

    def _pace(self, chat_id: int, now: float) -> _Pace:
        pace = self._paces.get(chat_id)
        if pace is None or now - pace.at > _FORGOTTEN_SECONDS:
            pace = self._paces[chat_id] = _Pace(now)
        return pace
