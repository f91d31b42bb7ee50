"""Joining a table, and bringing its board back."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import offer_games, tapped_table
from telebot.chat.handlers.opening import register, require_room_to_start, take_seat
from telebot.screens import callbacks
from telebot.tables import ending, seating
from telebot.tables.public import LIVE, Reason, Status
from telebot.tables.room import MOST_TABLES_IN_A_GROUP
from telebot.tables.table import Table


async def join_tap(context: Context, button: callbacks.Join) -> CallbackAnswer:
    tapped, player = await tapped_table(context, button.table), await register(context)
    if tapped.challenged == player:
        await require_room_to_start(context, tapped)
    return await take_seat(context, tapped.id, player)


async def next_tap(context: Context, button: callbacks.JoinNext) -> CallbackAnswer:
    await tapped_table(context, button.table)
    wait = partial(seating.wait_for_deal, player=await register(context))
    await context.tables.change(button.table, wait, request_id=context.request_id)
    return CallbackAnswer(context.words("joined-waiting"), alert=True)


async def resume_tap(context: Context, button: callbacks.Resume) -> CallbackAnswer:
    """Any tap of a seated player ends a pause; this one does nothing else."""
    seating.require_seat(await tapped_table(context, button.table), context.player.id)
    return CallbackAnswer(context.words("welcome-back"))


async def table_command(context: Context) -> None:
    tables = [table for table in await context.tables_here() if context.group or table.group_id is None]
    live = [table for table in tables if table.status in LIVE]
    wanted = await context.in_this_thread(live) or live or tables[-1:]
    wanted.sort(key=lambda one: (context.player.id not in one.people, one.status is not Status.PLAYING))
    if not wanted:
        offer_games(context, "no-table")

    def revive(table: Table) -> None:
        ending.resume_if_unreachable(table)
        seating.wake(table, context.player.id)

    for table in wanted[:MOST_TABLES_IN_A_GROUP]:  # Its topic may have been closed.
        if table.is_private:
            await context.tables.change(table.id, revive)
            await context.services.private_boards.repost(table, context.player, context.thread)
            continue
        moves = table.reason is Reason.UNREACHABLE or context.player.id in table.players
        thread = context.thread if moves else (await context.services.messages.of(table)).thread
        await context.services.messages.repost(table, context.request_id, revive, thread)
