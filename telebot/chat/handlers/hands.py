"""Showing a player their own cards: the pop-up and the panel."""

from functools import partial

from telebot.chat.handlers.finding import offer_tables, tables_here, tapped_table, woken
from telebot.chat.scenes import scene_of, seated
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.screens import menus, popups
from telebot.tables.parts import IN_GAME
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table

# A panel waits its turn in the group's budget, but a tap cannot be kept waiting for long.
_PANEL_PATIENCE = 8


async def hand_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    table = await tapped_table(services, visit, table_id)
    me = seated(table, _seat_in_game(table, visit))
    scene = await scene_of(table, services.people, visit.words)
    return Answer(popups.my_cards(scene, me.view, me.has_moved, visit.words), alert=True)


def _seat_in_game(table: Table, visit: Visit) -> int:
    require_status(table, *IN_GAME)
    return require_seat(table, visit.player.id)


async def hand_command(services: Services, visit: Visit) -> None:
    tables = await tables_here(services, visit, IN_GAME)
    if visit.group is None:
        tables = [table for table in tables if visit.player.id in table.players]
    if not tables:
        services.reply(visit, menus.pick_game(visit.chat_words, "no-table"))
    elif visit.group is not None:
        await offer_tables(services, visit, tables, "hand", "hand-button")
    else:
        for table in tables:
            if table.solo:
                await services.tables.change(table.id, Table.post_afresh, cause=visit.cause)
            else:
                services.panels.open_in_private(await woken(services, table, visit.player.id), visit.player)


async def panel_tap(services: Services, visit: Visit, table_id: int) -> Answer | None:
    table = await tapped_table(services, visit, table_id)
    view = table.state.view(_seat_in_game(table, visit))
    if table.solo:
        raise Refused("button-unknown")

    def hand_with(key: str) -> Answer:
        return Answer(popups.with_hand(table.kind, view, visit.words, visit.words(key)), alert=True)

    def in_private() -> Answer:
        if not visit.player.reachable:
            return Answer(url=services.deep_link(f"hand_{table.id}"))
        services.panels.open_in_private(table, visit.player)
        return hand_with("panel-sent")

    if visit.group is None or visit.player.hand_place == "private" or not services.panels.ephemeral_works:
        return in_private()
    give = partial(services.answers.give, visit)
    services.panels.open_in_group(table, visit, lambda worked: give(Answer() if worked else in_private()))
    services.clock.call_later(_PANEL_PATIENCE, partial(give, hand_with("panel-busy")))
    return None


async def panel_link(services: Services, visit: Visit, table_id: int) -> None:
    """The link is only an address: whoever follows it gets their own seat, if they have one."""
    table = await tapped_table(services, visit, table_id)
    _seat_in_game(table, visit)
    if table.solo:
        await services.tables.change(table.id, Table.post_afresh)
    else:
        services.panels.open_in_private(table, visit.player)
