"""The last part of an erasure, which goes on in the background and outlasts a restart."""

from collections.abc import Awaitable, Callable
from functools import partial

from telebot.chat.services import Services

_AGAIN_SECONDS = 30


def finish_erasures(services: Services, then: Callable[[], Awaitable[None]] | None = None) -> None:
    """Calls `then` once the database's files keep no copy of anyone erased so far."""

    async def finish() -> None:
        if not await services.players.scrub():
            services.clock.call_later(_AGAIN_SECONDS, partial(finish_erasures, services, then))
        elif then:
            await then()

    services.tasks.spawn(finish())
