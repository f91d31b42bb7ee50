"""Finds the table that a tap or a command is about."""

from functools import partial

from telebot.chat.scenes import scene_of
from telebot.chat.services import Services
from telebot.chat.visit import Visit
from telebot.errors import Refused
from telebot.screens import menus
from telebot.tables import seating
from telebot.tables.parts import LIVE, OPEN, Status
from telebot.tables.table import Table


async def tapped_table(services: Services, visit: Visit, table_id: int) -> Table:
    """Button data can be forged, so it counts only in the table's own group or from someone at the table."""
    table, player = await services.tables.get(table_id), visit.player.id
    if visit.group is not None and table.group_id != visit.group.id:
        raise Refused("button-unknown")
    if table.status is Status.CLOSED:
        raise Refused("table-is-closed")
    if visit.group is None and player not in (*table.players, *table.waiting):
        raise Refused("not-seated")
    return await woken(services, table, player)


async def woken(services: Services, table: Table, player: int) -> Table:
    if not seating.needs_waking(table, player):
        return table
    await services.tables.change(table.id, partial(seating.wake, player=player))
    return await services.tables.get(table.id)


async def tables_here(services: Services, visit: Visit, statuses: tuple[Status, ...] = OPEN) -> list[Table]:
    """A group's tables; in private, all of the player's."""
    if visit.group is not None:
        return await services.tables.in_group(visit.group.id, statuses)
    return await services.tables.of_player(visit.player.id, statuses)


def likeliest(tables: list[Table], visit: Visit) -> list[Table]:
    """Narrows tables down to those that a command most plausibly means."""
    replied_to = [t for t in tables if t.board and t.board.message_id == visit.reply_to_message]
    if replied_to and visit.group is not None:
        return replied_to
    tables = [table for table in tables if table.status in LIVE] or tables[-1:]
    tables = [table for table in tables if visit.player.id in (*table.players, *table.waiting)] or tables
    if visit.group is None:
        return [table for table in tables if table.solo] or tables
    return [table for table in tables if table.thread_id == visit.thread_id] or tables


async def offer_tables(services: Services, visit: Visit, tables: list[Table], verb: str, lead: str) -> None:
    scenes = [await scene_of(table, services.people, visit.chat_words) for table in tables]
    services.reply(visit, menus.pick_table(scenes, verb, lead, visit.chat_words))
