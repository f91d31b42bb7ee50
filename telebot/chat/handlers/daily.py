"""The deal of the day: in private it is played, and in a group its members' results are shown."""

import asyncio

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.opening import register
from telebot.contests.daily_deals import MEMBER_DAYS
from telebot.contests.daily_report import daily_report
from telebot.errors import AlreadyDone, Refused
from telebot.screens import callbacks, daily
from telebot.screens.daily import MOST_LISTED, Member
from telebot.screens.screen import Screen
from telebot.store import daily as store
from telebot.store.models import Group
from telebot.tables import seating
from telebot.tables.table import Table


async def daily_command(context: Context) -> None:
    services, deals = context.services, context.services.daily_deals
    today = deals.today
    if context.group is not None:
        await _show_group(context, context.group, today)
    elif table := await deals.unfinished(context.player.id):
        await _resume(context, table, today)
    elif report := await context.database.run(daily_report, today, context.player.id):
        context.reply(services.screens.daily_report(deals.kind, report, context.words))
    elif await deals.is_spent(context.player):
        context.reply(daily.spent(services.screens.next_deal(today), context.words))
    else:
        await register(context)
        await deals.deal(
            context.player,
            today,
            lambda new, also: services.messages.open(new, context.thread, context.request_id, also),
        )


async def _resume(context: Context, table: Table, today: int) -> None:
    if context.request_id in table.request_ids:
        raise AlreadyDone
    await context.services.messages.repost(
        table, context.request_id, lambda one: seating.wake(one, context.player.id), context.thread
    )
    if table.daily and table.daily.day < today:
        context.say(context.words("daily-finish-first"))


async def play_tap(context: Context, button: callbacks.PlayDaily) -> CallbackAnswer:
    if context.group is None:
        raise Refused("button-unknown")
    await register(context)
    await _follow(context, context.group)
    return CallbackAnswer(url=context.deep_link(daily.DESTINATION))


async def _follow(context: Context, group: Group) -> None:
    if context.player.id and not context.is_direct:
        await context.database.run(
            store.follow, group.id, context.player.id, context.services.daily_deals.today
        )


async def _show_group(context: Context, group: Group, today: int) -> None:
    kind, words = context.services.daily_deals.kind, context.chat_words
    if context.is_direct:  # A channel's correspondents are no group.
        context.reply(daily.in_group(context.games, kind, today, None, 0, words))
        return
    await _follow(context, group)
    since = context.services.clock.date() - MEMBER_DAYS * 24 * 3600
    known = await context.database.run(store.in_group, group.id, today, since)
    listed, membership = known[:MOST_LISTED], context.services.membership
    # They played in private, so their result is no business of a group that they have left.
    asking = asyncio.gather(*(membership.has_gone(group, player) for player, _ in listed))
    gone = await context.ask_telegram(asking) if listed else []
    present = [one for one, has_gone in zip(listed, gone, strict=True) if not has_gone]

    async def draw() -> Screen:
        names = [(await context.players.get(player.id)).name for player, _ in present]
        members = [
            Member(name, own.place, own.streak) for name, (_, own) in zip(names, present, strict=True) if name
        ]
        return daily.in_group(context.games, kind, today, members, len(known) - len(listed), words)

    context.reply(await context.services.replies.naming(draw))
