"""Running many tables at once, so that the first failure stops them all."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

_T = TypeVar("_T")


@asynccontextmanager
async def task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """Raises the first failure by itself: the rest are its echoes."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def together(works: Iterable[Coroutine[Any, Any, object]]) -> None:
    async with task_group() as group:
        for work in works:
            group.create_task(work)


async def each(items: Iterable[_T], work: Callable[[_T], Awaitable[object]], at_once: int) -> None:
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    await together(worker() for _ in range(at_once))
