"""An erasure: the player and their name go from every screen, then from the database and from its files."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telebot.chat.services import Services
from telebot.errors import Refused, Unavailable
from telebot.store.models import Player
from telebot.tables.erasing import NameErased, tables_naming, withdraw
from telebot.tables.public import OPEN, Status

_AGAIN_SECONDS = 30


async def erase(services: Services, player: Player, chat_id: int) -> None:
    """Nothing reaches their chat meanwhile, and afterwards nothing says which chat that was."""
    services.errands.cancel(player.id)
    services.reviews.forget(player.id)
    with services.outbox.hushing(chat_id):
        async with services.players.nameless(player):
            tables = await _leave_everywhere(services, player.id)
            try:
                await services.players.erase(player)
                if await services.tables.of_player(player.id, OPEN):  # A tap has seated them meanwhile.
                    tables |= await _leave_everywhere(services, player.id)
                for table_id in tables:  # The screens that they had there can now be forgotten.
                    services.redraw(await services.tables.get(table_id))
            except Unavailable:
                finish_erasures(services)  # Their row may be blank by now, and then they cannot ask again.
                raise
    services.languages.pop(chat_id, None)


async def _leave_everywhere(services: Services, player: int) -> set[int]:
    tables = services.tables
    named = {table.id for table in await tables.of_player(player, OPEN)}
    named |= await tables_naming(services.database, player)
    tables.events.tell(NameErased(player, frozenset(named)))
    await services.championships.show_without(player)
    for table_id in sorted(named):
        if (table := await tables.get(table_id)).status is not Status.CLOSED:
            messages = await services.messages.of(table)
            for (
                owner
            ) in messages.panels:  # A panel is edited only for its hand, or if what it shows is unknown.
                messages.showing.pop(owner, None)
            with suppress(Refused):  # It closed this instant.
                await tables.change(table_id, partial(withdraw, player=player), also=lambda *_: None)
    return named


def finish_erasures(services: Services, then: Callable[[], Awaitable[None]] | None = None) -> None:
    """Calls `then` once the database's files keep no copy of anyone erased so far.

    It goes on in the background, and outlasts a restart.
    """

    async def finish() -> None:
        if not await services.players.scrub():
            services.clock.call_later(_AGAIN_SECONDS, partial(finish_erasures, services, then))
        elif then:
            await then()

    services.tasks.spawn(finish())
