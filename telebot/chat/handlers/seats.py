"""Joining, leaving and stopping a table, and bringing its board back."""

from functools import partial

from telebot.chat.bot_api import calls
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import in_this_thread, likeliest, offer_games, offer_tables, tapped_table
from telebot.chat.handlers.hands import hand_popup
from telebot.chat.handlers.opening import register
from telebot.errors import Refused
from telebot.screens import callbacks
from telebot.tables import dealing, ending, seating
from telebot.tables.public import IN_GAME, LIVE, Reason
from telebot.tables.table import Table


async def join_tap(context: Context, button: callbacks.Join) -> CallbackAnswer:
    await tapped_table(context, button.table)
    player = await register(context)

    def join(table: Table) -> CallbackAnswer:
        was_in_game = table.status in IN_GAME
        seating.join(table, player)
        if table.challenged == player:
            dealing.start(table, player, context.tables.rng)
        if table.seat_of(player) is None:
            return CallbackAnswer(context.words("joined-waiting"), alert=True)
        if was_in_game:
            return hand_popup(context, table, context.words("took-over"))
        return CallbackAnswer(context.words("joined"))

    return await context.tables.change(button.table, join, request_id=context.request_id)


async def next_tap(context: Context, button: callbacks.JoinNext) -> CallbackAnswer:
    await tapped_table(context, button.table)
    wait = partial(seating.wait_for_deal, player=await register(context))
    await context.tables.change(button.table, wait, request_id=context.request_id)
    return CallbackAnswer(context.words("joined-waiting"), alert=True)


async def resume_tap(context: Context, button: callbacks.Resume) -> CallbackAnswer:
    """Any tap of a seated player ends a pause; this one does nothing else."""
    seating.require_seat(await tapped_table(context, button.table), context.player.id)
    return CallbackAnswer(context.words("welcome-back"))


async def leave_tap(context: Context, button: callbacks.Leave) -> CallbackAnswer:
    table, leave = await tapped_table(context, button.table), partial(seating.leave, player=context.player.id)
    await context.tables.change(table.id, leave, request_id=context.request_id)
    return CallbackAnswer(context.words("left"))


async def leave_command(context: Context) -> None:
    tables = await context.tables_here()
    mine = await likeliest(context, [table for table in tables if context.player.id in table.people])
    if context.user is None and tables:
        await offer_tables(context, await likeliest(context, tables), callbacks.Leave, "tap-as-yourself")
    elif not mine:
        raise Refused("not-seated-anywhere")
    elif len(mine) > 1:
        await offer_tables(context, mine, callbacks.Leave, "which-table")
    else:
        context.say((await leave_tap(context, callbacks.Leave(mine[0].id))).text)


async def stop_tap(context: Context, button: callbacks.Stop) -> CallbackAnswer:
    await _stop(context, await tapped_table(context, button.table))
    return CallbackAnswer(context.words("closed-stopped"))


async def stop_command(context: Context) -> None:
    tables = await likeliest(context, await context.tables_here())
    if not tables:
        offer_games(context, "no-table")
    elif len(tables) > 1 or (context.group is None and not tables[0].solo):
        await offer_tables(context, tables, callbacks.Stop, "which-table")
    elif context.user is None and not await _is_outside_admin(context, tables[0]):
        await offer_tables(context, tables, callbacks.Stop, "tap-as-yourself")
    else:
        await _stop(context, tables[0])


async def _is_outside_admin(context: Context, table: Table) -> bool:
    """A player must not escape last place by stopping the game anonymously."""
    is_admin = await context.is_admin()
    if not is_admin or table.status not in IN_GAME:
        return is_admin
    anonymous = await context.ask_telegram(calls.anonymous_admins(context.bot, context.chat_id))
    players = (await context.tables.get(table.id)).players
    return anonymous.isdisjoint([(await context.players.get(player)).telegram_id for player in players])


async def _stop(context: Context, table: Table) -> None:
    is_admin = not ending.may_stop(table, context.player.id) and await context.is_admin()
    if (await context.tables.get(table.id)).game_number != table.game_number:  # dealt while we were asking
        raise Refused("too-late")
    stop = partial(ending.stop, player=context.player.id, is_admin=is_admin)
    await context.tables.change(table.id, stop, request_id=context.request_id)


async def table_command(context: Context) -> None:
    tables = [table for table in await context.tables_here() if context.group or table.solo]
    live = [table for table in tables if table.status in LIVE]
    wanted = await in_this_thread(context, live) or live or tables[-1:]
    if not wanted:
        offer_games(context, "no-table")

    def revive(table: Table) -> None:
        ending.resume_if_unreachable(table)
        seating.wake(table, context.player.id)

    for table in wanted:  # Its topic may have been closed or deleted.
        moves = table.reason is Reason.UNREACHABLE or context.player.id in table.players
        thread_id = context.thread_id if moves else (await context.board_of(table)).thread_id
        await context.services.messages.repost(table, context.request_id, revive, thread_id)
