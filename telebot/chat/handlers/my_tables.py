"""The list of a player's tables, and bringing any one of them to the bottom of the private chat."""

from math import inf

from telebot.chat.context import Context
from telebot.chat.handlers.finding import offer_games, tapped_table
from telebot.screens import callbacks, menus, my_tables
from telebot.screens.my_tables import MOST_LISTED, Listed
from telebot.tables.public import Status
from telebot.tables.table import Table

_ORDER = (Status.PLAYING, Status.PAUSED, Status.LOBBY, Status.PARKED, Status.OVER)


async def my_tables_command(context: Context) -> None:
    if context.group is not None:
        await context.reply_quietly(menus.in_private("games", context.words))
        return
    player, tables = context.player.id, await context.tables_here()
    if not tables:
        offer_games(context, "no-tables")
        return

    def urgency(table: Table) -> tuple[bool, int, float]:
        status = Status.PLAYING if table.is_at_break else table.status
        return not _waits_for(table, player), _ORDER.index(status), table.due_at or inf

    listed = [
        Listed(
            await context.views.public(one, context.words),
            one.seat_of(player),
            _waits_for(one, player),
        )
        for one in sorted(tables, key=urgency)[:MOST_LISTED]
    ]
    context.reply(my_tables.screen(listed, len(tables) - len(listed), context.words))


def _waits_for(table: Table, player: int) -> bool:
    if table.status is Status.LOBBY:
        return table.format.awaits(table, player)
    if table.status is Status.PLAYING:
        return table.seats[table.turn].player == player
    return table.status is Status.PAUSED


async def open_tap(context: Context, button: callbacks.OpenTable) -> None:
    await show_in_private(context, await tapped_table(context, button.table), is_copy=True)


async def show_in_private(context: Context, table: Table, is_copy: bool = False) -> None:
    """A copy of a group's table shows its board whenever the player has no hand to show."""
    if table.group_id is None:
        await context.show_board(table, lambda _: None)
    else:
        context.panels.open_in_private(table, context.player, context.thread, is_copy)
