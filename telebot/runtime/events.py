"""Tells listeners what has happened. An event's type says who hears it."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from telebot.errors import Unavailable

log = logging.getLogger(__name__)

_Event = TypeVar("_Event")


class Events:
    """What is told has been stored already, so a listener's mistake concerns that listener alone."""

    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], object]]] = defaultdict(list)

    def listen(self, kind: type[_Event], listener: Callable[[_Event], object], first: bool = False) -> None:
        """A listener must not wait: it spawns a task for that."""
        listeners = self._listeners[kind]
        listeners.insert(0 if first else len(listeners), listener)

    def tell(self, *events: object) -> None:
        for event in events:
            for listener in self._listeners[type(event)]:
                try:
                    listener(event)
                except Exception:
                    log.exception("listener_failed event=%s", type(event).__name__)


class AwaitedEvents:
    """The same for news that counts as handled only once its listeners have stored what follows from it."""

    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], Awaitable[object]]]] = defaultdict(list)

    def listen(self, kind: type[_Event], listener: Callable[[_Event], Awaitable[object]]) -> None:
        self._listeners[kind].append(listener)

    async def tell(self, event: object) -> None:
        """Only an outage reaches the teller, who then tells the news again."""
        for listener in self._listeners[type(event)]:
            try:
                await listener(event)
            except Unavailable:
                raise
            except Exception:
                log.exception("listener_failed event=%s", type(event).__name__)
