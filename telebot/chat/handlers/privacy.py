"""A player's own data: seeing what is kept, hiding from leaderboards, exporting and erasing."""

import logging
from contextlib import suppress
from functools import partial

from telebot.chat.handlers.ranks import ranking_of, require_private
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.ranks.export import export
from telebot.screens import menus, privacy
from telebot.screens.screen import Screen
from telebot.store.privacy import scrub
from telebot.tables import ending, seating
from telebot.tables.parts import OPEN, Reason
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_SCRUB_AGAIN_SECONDS = 30


async def privacy_command(services: Services, visit: Visit) -> None:
    if visit.group is not None:
        services.reply(visit, menus.in_private("privacy", visit.chat_words))
    else:
        services.reply(visit, privacy.overview(visit.player, visit.words))


async def overview_tap(services: Services, visit: Visit) -> Answer:
    require_private(visit)
    await services.turn_page(visit, privacy.overview(visit.player, visit.words))
    return Answer()


async def hide_tap(services: Services, visit: Visit, hidden: int) -> Answer:
    if bool(hidden) != visit.player.hidden:
        visit.player = await services.people.hide_player(visit.player, bool(hidden))
        if visit.group is not None:
            await services.turn_page(visit, await ranking_of(services, visit.group, visit))
    if visit.group is None:
        await services.turn_page(visit, privacy.overview(visit.player, visit.words))
    return Answer(visit.words("rank-hidden" if hidden else "privacy-listed"), alert=visit.group is not None)


def _require_stored(visit: Visit) -> None:
    require_private(visit)
    if not visit.player.id:
        raise Refused("privacy-nothing")


async def export_tap(services: Services, visit: Visit) -> Answer:
    _require_stored(visit)
    services.reply(visit, privacy.export_file(await export(services.database, visit.player), visit.words))
    return Answer()


async def erasing_tap(services: Services, visit: Visit) -> Answer:
    _require_stored(visit)
    await services.turn_page(visit, privacy.erase_question(visit.player, visit.words))
    return Answer()


async def erase_tap(services: Services, visit: Visit, player: int) -> Answer:
    _require_stored(visit)
    if player != visit.player.id:
        raise Refused("button-unknown")
    left = await _leave_everywhere(services, player)
    await services.people.erase_player(visit.player)
    left += await _leave_everywhere(services, player)  # A tap in some group may have seated them meanwhile.
    for table in left:
        services.boards.redraw(table)
    _scrub(services)
    log.info("player_erased player=%d", player)
    await services.turn_page(visit, Screen(visit.words("privacy-erased")))
    return Answer()


async def _leave_everywhere(services: Services, player: int) -> list[Table]:
    tables = await services.tables.of_player(player, OPEN)
    for table in tables:
        with suppress(Refused):  # It closed this instant.
            await services.tables.change(table.id, partial(seating.leave, player=player))
        if table.solo:  # There will be no chat left to draw it in.
            close = partial(ending.close_unseen, reason=Reason.DESERTED)
            await services.tables.change(table.id, close, visible=False)
    return tables


def _scrub(services: Services) -> None:
    if not scrub(services.database):
        services.clock.call_later(_SCRUB_AGAIN_SECONDS, partial(_scrub, services))
