"""Leaving and stopping a table. Where a started game is at stake, the bot first says so and asks."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import (
    is_lost,
    is_replied_to,
    likeliest,
    offer_games,
    offer_tables,
    tapped_table,
)
from telebot.chat.handlers.moves import set_question
from telebot.chat.membership import Standing
from telebot.errors import Refused
from telebot.screens import callbacks, menus
from telebot.tables import ending, rights, seating
from telebot.tables.public import IN_GAME, LIVE, Act, Status
from telebot.tables.table import Table


async def leave_command(context: Context) -> None:
    tables = await context.tables_here()
    mine = await likeliest(context, [table for table in tables if context.player.id in table.people])
    if context.user is None and tables:
        await offer_tables(context, await likeliest(context, tables), callbacks.Leave, "tap-as-yourself")
    elif not mine:
        raise Refused("not-seated-anywhere")
    elif len(mine) > 1:
        await offer_tables(context, mine, callbacks.Leave, "which-table")
    elif remark := (await leave_tap(context, callbacks.Leave(mine[0].id))).text:
        context.say(remark)


def is_unfinished(table: Table) -> bool:
    return table.status in LIVE or table.is_at_break


async def leave_tap(context: Context, button: callbacks.Leave) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    seat = table.seat_of(context.player.id)
    confirm = callbacks.ConfirmLeave(table.id, table.game_number, context.player.id)
    look = (await context.views.public(table, context.words)).look
    is_alone = table.solo or (table.status is Status.PARKED and table.people == {context.player.id})
    if is_alone and table.status in (*IN_GAME, Status.PARKED):
        await _stop(context, table, None)
    elif seat is not None and look.LEAVE_QUESTION and is_unfinished(table):
        await _ask(context, table, look.LEAVE_QUESTION, confirm)
    elif seat is not None and table.status in IN_GAME and table.in_play(seat):
        await _ask(context, table, "ask-leave", confirm)
    else:
        return await _leave(context, table)
    return CallbackAnswer()


async def confirm_leave_tap(context: Context, button: callbacks.ConfirmLeave) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    if button.player != context.player.id:
        raise Refused("not-your-question")
    await context.close_menu()
    if button.game_number != table.game_number or await is_lost(context, table, (button.game_number, 0)):
        return await leave_tap(context, callbacks.Leave(table.id))
    return await _leave(context, table)


async def _leave(context: Context, table: Table) -> CallbackAnswer:
    leave = partial(seating.leave, player=context.player.id)
    await context.tables.change(table.id, leave, request_id=context.request_id)
    return CallbackAnswer(context.words("left"))


async def stop_command(context: Context) -> None:
    here = await context.tables_here()
    tables = await likeliest(context, here)
    if tables and tables[0].status not in LIVE and not await is_replied_to(context, tables[0]):
        # They may mean another's game.
        tables += [one for one in here if one.status in LIVE]
    if not tables:
        offer_games(context, "no-table")
    elif len(tables) > 1 or (context.group is None and tables[0].group_id):
        await offer_tables(context, tables, callbacks.Stop, "which-table")
    elif context.user is None and not await context.is_admin():
        await offer_tables(context, tables, callbacks.Stop, "tap-as-yourself")
    else:
        await _stop(context, tables[0], None)


async def stop_tap(context: Context, button: callbacks.Stop | callbacks.ConfirmStop) -> CallbackAnswer:
    confirmed = button if isinstance(button, callbacks.ConfirmStop) else None
    table = await tapped_table(context, button.table)
    if confirmed and await is_lost(context, table, (confirmed.game_number, 0)):
        confirmed = None
    stopped = await _stop(context, table, confirmed)
    return CallbackAnswer(context.words("closed-stopped") if stopped else "")


async def _stop(context: Context, table: Table, confirmed: callbacks.ConfirmStop | None) -> bool:
    """A confirmation counts only if its question was about this game, and told this player's cost."""
    player = context.player.id
    rights.require(table, table.host, Act.STOP)  # What the host may not do, no admin may.
    if context.group is None and table.group_id:
        await _require_membership(context, table, table.group_id)
    if not (rights.allows(table, player, Act.STOP) or await context.is_admin()):
        rights.require(table, player, Act.STOP)
    if confirmed:
        await context.close_menu()

    def stop(now: Table) -> callbacks.ConfirmStop | None:
        needed = callbacks.ConfirmStop(now.id, now.game_number, int(ending.stopping_loses(now, player)))
        if now.status in (*IN_GAME, Status.PARKED) and not ending.can_be_shelved(now) and confirmed != needed:
            return needed
        ending.stop(now, player)
        return None

    if needed := await context.tables.change(table.id, stop, request_id=context.request_id):
        cost = "solo" if table.solo else "losing" if needed.loses else "outsider"
        key = (await context.views.public(table, context.words)).look.STOP_QUESTION or f"ask-stop-{cost}"
        await _ask(context, table, "ask-stop-parked" if table.status is Status.PARKED else key, needed)
    return needed is None


async def _require_membership(context: Context, table: Table, group_id: int) -> None:
    """Someone who has gone from the group must not end its game from the private chat."""
    membership = context.membership
    standing = await context.ask_telegram(membership.standing(table, context.player))
    if await membership.act_on(standing, group_id, context.player):
        raise Refused("not-in-group")
    if standing is not Standing.MEMBER and table.players != [context.player.id]:
        raise Refused("stop-in-group")


async def _ask(context: Context, table: Table, key: str, confirm: callbacks.Confirmation) -> None:
    words = context.words
    public = await context.views.public(table, words)
    context.ask(partial(context.reply, menus.question(public, key, context.player.id, confirm, words)))
    if context.group is None:  # Where the answer can also be typed.
        set_question(context, table, None)
        context.questions.endings[table.id, context.player.id] = confirm


async def confirm_typed(context: Context, button: callbacks.Confirmation) -> None:
    if isinstance(button, callbacks.ConfirmStop):
        await stop_tap(context, button)
    elif remark := (await confirm_leave_tap(context, button)).text:
        context.say(remark)


async def dismiss_tap(context: Context, button: callbacks.Dismiss) -> None:
    if button.player not in (0, context.player.id):
        raise Refused("not-your-question")
    context.questions.endings.pop((button.table, context.player.id), None)
    await context.close_menu()
