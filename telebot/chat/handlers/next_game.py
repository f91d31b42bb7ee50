"""Asking to be told of a group's next table, and taking that back."""

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.delivery.next_game_alerts import WORTH_JOINING
from telebot.chat.handlers.opening import register
from telebot.errors import Refused
from telebot.players.next_game import ask
from telebot.screens import callbacks, next_game
from telebot.screens.screen import Screen
from telebot.store import next_game as store

DESTINATION = "nextgame"


async def next_game_command(context: Context) -> None:
    if context.group is None:
        context.reply(await _own_requests(context))
        if context.player.id:  # They may have come by the link, with a table already waiting.
            context.services.next_game_alerts.catch_up(context.player.id)
    elif context.user is None and not context.is_direct:
        context.reply(next_game.for_anonymous(context.chat_words))
    else:
        await _ask(context)
        link = "" if context.player.settings.reachable else context.deep_link(DESTINATION)
        is_open = any(context.player.id not in one.people for one in await context.tables_here(WORTH_JOINING))
        context.reply(next_game.noted(link, is_open, context.chat_words))


async def ask_tap(context: Context, button: callbacks.AskNextGame) -> CallbackAnswer:
    await _ask(context)
    if context.player.settings.reachable:
        return CallbackAnswer(context.words("next-game-noted"), alert=True)
    return CallbackAnswer(context.words("next-game-needs-chat"), url=context.deep_link(DESTINATION))


async def cancel_tap(context: Context, button: callbacks.CancelNextGame) -> CallbackAnswer:
    group_id = context.group.id if context.group else button.group
    had_asked = await context.database.run(store.remove, group_id, context.player.id)
    if context.group is None:
        await context.edit_menu(await _own_requests(context))
    return CallbackAnswer(context.words("next-game-cancelled" if had_asked else "next-game-not-asked"))


async def _ask(context: Context) -> None:
    if context.group is None or context.is_direct:  # A channel's correspondents see no table but their own.
        raise Refused("next-game-in-groups")
    await context.database.run(ask, context.group.id, await register(context), context.services.clock.date())


async def _own_requests(context: Context) -> Screen:
    now = context.services.clock.date()
    requests = await context.database.run(store.of_player, context.player.id, now)
    return next_game.in_private(requests, now, context.words)
