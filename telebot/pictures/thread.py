"""One thread draws every picture. Several would each build the sprites and keep a heap of their own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_T = TypeVar("_T")
_THREAD = ThreadPoolExecutor(1, "drawing")


async def drawn(draw: Callable[[], _T]) -> _T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, draw)
