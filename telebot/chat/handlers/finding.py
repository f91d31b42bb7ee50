"""Finds the table that a tap or a command is about."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.handlers import lost_screens
from telebot.chat.handlers.strays import remove_if_stray
from telebot.errors import Refused
from telebot.screens import menus
from telebot.screens.callbacks import AtTable
from telebot.tables import seating
from telebot.tables.public import LIVE, Status
from telebot.tables.table import Table


async def tapped_table(context: Context, table_id: int) -> Table:
    """Button data can be forged, so it counts only in the table's own group or from someone at the table."""
    table = await lost_screens.known_table(context, table_id)
    if context.group is not None and table.group_id != context.group.id:
        raise Refused("button-unknown")
    messages = await context.services.messages.of(table)
    remove_if_stray(context, table, messages)
    if table.status is Status.CLOSED:
        raise Refused("table-is-closed")
    if context.group is None and context.player.id not in table.people:
        raise Refused("not-seated")
    if context.is_direct and messages.thread != context.thread:
        raise Refused("button-unknown")
    return await wake(context, table)


async def wake(context: Context, table: Table) -> Table:
    context.table_id = table.id
    if context.group is None:
        context.services.membership.check_later(table, context.player)
    if seating.needs_waking(table, context.player.id):
        await context.tables.change(table.id, partial(seating.wake, player=context.player.id))
    table = await context.tables.get(table.id)
    context.services.boards.attend(table, await context.services.messages.of(table))
    return table


async def is_replied_to(context: Context, table: Table) -> bool:
    quoted = context.replied_to
    return bool(quoted and quoted.message_id == (await context.board_of(table)).message_id)


async def likeliest(context: Context, tables: list[Table]) -> list[Table]:
    """Narrows tables down to those that a command most plausibly means."""
    for table in tables if context.group else ():
        if await is_replied_to(context, table):
            return [table]
    tables = [table for table in tables if context.player.id in table.people] or tables
    tables = [table for table in tables if table.status in LIVE] or tables[-1:]
    if context.group is None:
        return [table for table in tables if table.group_id is None] or tables
    return await context.in_this_thread(tables) or tables


async def offer_tables(context: Context, tables: list[Table], action: type[AtTable], lead: str) -> None:
    shown = [await context.services.screens.public(table, context.chat_words) for table in tables]
    context.reply(menus.pick_table(shown, action, lead, context.chat_words))


def offer_games(context: Context, lead: str = "pick-game") -> None:
    context.reply(menus.pick_game(context.games, context.chat_words, lead))
