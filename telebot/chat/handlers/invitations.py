"""Inviting anyone by a link, and sitting down by one."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import tapped_table
from telebot.chat.handlers.settings import change_setting
from telebot.errors import AlreadyDone, Refused
from telebot.screens import callbacks, menus, private_table
from telebot.screens.settings import CLOCKS
from telebot.tables import invitations
from telebot.tables.public import OPEN


async def invite_command(context: Context) -> None:
    if context.group is not None:
        context.reply(menus.in_private("invite", context.chat_words))
    else:
        context.reply(private_table.pick_game(context.games, context.words))


async def invite_tap(context: Context, button: callbacks.Invite) -> None:
    if button.kind not in context.games:
        raise Refused("button-unknown")
    context.player = host = await context.players.save(context.player, reachable=True)
    if any(context.request_id in one.request_ids for one in await context.tables.of_player(host.id, OPEN)):
        raise AlreadyDone
    table = await invitations.lobby(context.tables, button.kind, host, context.services.settings.turn_seconds)
    await context.tables.open(table, context.request_id)
    if context.thread:
        await context.services.private_boards.repost(table, host, context.thread)


async def invitation_link(context: Context, table_id: int, secret: str) -> None:
    try:
        table = await context.tables.get(table_id)
    except Refused:
        raise Refused("invitation-unknown") from None
    if not (table.is_private and context.player.id in table.people):
        invitations.check(table, secret)  # Nothing is stored on someone who gets no seat.
        await invitations.require_room(context.tables, context.player.id)
        # A newcomer starts in the language of whoever invited them, as they would in a group's.
        hosts = context.players.language_of(await context.players.get(table.host))
        inherited = {} if context.player.id else {"group_language": hosts}
        context.player = await context.players.save(context.player, None, reachable=True, **inherited)
        accept = partial(invitations.accept, player=context.player.id, secret=secret)
        await context.tables.change(table.id, accept, request_id=context.request_id)
        if not context.thread:
            return
    await context.services.private_boards.repost(
        await context.tables.get(table.id), context.player, context.thread
    )


async def language_tap(context: Context, button: callbacks.GuestLanguage) -> None:
    await tapped_table(context, button.table)
    await change_setting(context, "me", "language", button.language)


async def link_tap(context: Context, button: callbacks.SetLink) -> CallbackAnswer | None:
    table, is_open = await tapped_table(context, button.table), bool(button.is_open)
    await context.tables.change(table.id, lambda one: invitations.set_link(one, context.player.id, is_open))
    return None if is_open else CallbackAnswer(context.words("invite-withdrawn"))


async def clock_menu_tap(context: Context, button: callbacks.ClockMenu) -> None:
    invitations.require_host(await tapped_table(context, button.table), context.player.id)
    context.reply(private_table.clock_menu(button.table, context.words))


async def clock_tap(context: Context, button: callbacks.SetClock) -> None:
    table = await tapped_table(context, button.table)
    if button.seconds not in CLOCKS:
        raise Refused("button-unknown")
    await context.tables.change(
        table.id, lambda one: invitations.set_clock(one, context.player.id, button.seconds)
    )
    await context.close_menu()
