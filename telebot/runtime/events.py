"""Tells listeners what has happened. An event's type says who hears it."""

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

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
