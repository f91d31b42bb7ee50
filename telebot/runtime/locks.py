"""One lock per key, kept only while somebody holds it or waits for it."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks(WeakValueDictionary[Hashable, asyncio.Lock]):
    def __call__(self, key: Hashable) -> asyncio.Lock:
        return self.setdefault(key, asyncio.Lock())
