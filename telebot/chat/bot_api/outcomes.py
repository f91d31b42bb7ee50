"""Works out from the answers to our calls whether all sends fail, or another copy of the bot is running."""

import json
import re
import time
from collections import deque
from http import HTTPStatus
from math import inf
from typing import NamedTuple

from telebot.chat.bot_api.refusals import GONE, NO_THREAD, REMOVED, SHUT_OUT, UNCHANGED

_FAILURES, _CHATS = 4, 3  # in a row; and where Telegram itself refuses, in this many chats
_MEMORY_SECONDS = 120  # A send that is still wanted is tried again well within this.
_RIVALRY_SECONDS = 30
_ONE_CHATS = re.compile("|".join((GONE, NO_THREAD, REMOVED, SHUT_OUT, UNCHANGED, "upgraded")).encode(), re.I)


class _Failure(NamedTuple):
    at: float
    refused_in: object  # a chat, or None if the call did not get through


class Outcomes:
    def __init__(self, webhook_url: str) -> None:
        self._webhook_url = webhook_url
        # Apart, since a proxy may pass texts and stop every picture.
        self._streaks: dict[bool, deque[_Failure]] = {kind: deque(maxlen=100) for kind in (False, True)}
        self._has_conflict, self._conflict_at, self._rival_until = False, -inf, -inf
        self._hooked_at = inf

    @property
    def has_rival(self) -> bool:
        """Two copies take the updates from each other in turn, so a call that works proves nothing."""
        return self._has_conflict or time.monotonic() < self._rival_until

    @property
    def sends_fail(self) -> bool:
        return any(_is_general(streak) for streak in self._streaks.values())

    def note_send(self, is_upload: bool, chat: object, status: int | None, body: bytes = b"") -> None:
        """Without a status, it got no answer from the Bot API."""
        if status == HTTPStatus.OK:
            self._streaks[is_upload].clear()
            self._streaks[False].clear()
        elif status is None or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            self._streaks[is_upload].append(_Failure(time.monotonic(), None))
        elif not _ONE_CHATS.search(body):  # A picture that is refused is sent again as a text.
            self._streaks[False].append(_Failure(time.monotonic(), chat))

    def note_call(self, method: str, began: float, status: int, body: bytes) -> None:
        if method == "getUpdates":
            self._note_conflict(status == HTTPStatus.CONFLICT)
        elif method == "deleteWebhook":
            self._hooked_at = inf
        elif method == "setWebhook" and status == HTTPStatus.OK:
            self._hooked_at = time.monotonic()
            self._note_conflict(False)
        elif method == "getWebhookInfo" and status == HTTPStatus.OK and began > self._hooked_at:
            self._note_conflict(json.loads(body)["result"].get("url") != self._webhook_url)

    def _note_conflict(self, has_conflict: bool) -> None:
        now = time.monotonic()
        if has_conflict:
            if not self._has_conflict and now < self._conflict_at + _RIVALRY_SECONDS:  # It has come back.
                self._rival_until = now + _RIVALRY_SECONDS
            self._conflict_at = now
        self._has_conflict = has_conflict


def _is_general(streak: deque[_Failure]) -> bool:
    if len(streak) < _FAILURES or time.monotonic() > streak[-1].at + _MEMORY_SECONDS:
        return False
    chats = [failure.refused_in for failure in streak]
    return chats.count(None) >= _FAILURES or len(set(chats) - {None}) >= _CHATS
