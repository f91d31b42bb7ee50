"""A player's own data: seeing what is kept, hiding from leaderboards, exporting and erasing."""

import asyncio
import logging
from functools import partial

from telebot.chat.bot_api import calls
from telebot.chat.bot_api.places import Place
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.erasures import erase, finish_erasures
from telebot.chat.export import export
from telebot.chat.handlers.ranks import ranking
from telebot.errors import Refused
from telebot.screens import callbacks, menus, privacy
from telebot.screens.screen import Screen
from telebot.store.bans import bans_on
from telebot.tables.public import LIVE

log = logging.getLogger(__name__)

_COUNTING_SECONDS = 5  # The export says whether there are past games still to judge for achievements.


async def privacy_command(context: Context) -> None:
    if context.group is not None:
        context.reply(menus.in_private("privacy", context.chat_words))
    else:
        context.reply(await _overview(context))


async def overview_tap(context: Context, button: callbacks.PrivacyMenu) -> None:
    context.services.asked_to_erase.pop(context.player.id, None)
    await context.edit_menu(await _overview(context))


async def hide_tap(context: Context, button: callbacks.Hide) -> CallbackAnswer:
    if bool(button.hidden) != context.player.hidden:
        context.player = await context.players.hide(context.player, bool(button.hidden))
        if context.group is not None:
            await context.edit_menu(await ranking(context))
    if context.group is None:
        await context.edit_menu(await _overview(context))
    text = context.words("rank-hidden" if button.hidden else "privacy-listed")
    return CallbackAnswer(text, alert=context.group is not None)


async def _overview(context: Context) -> Screen:
    return privacy.overview(
        context.player, await _is_banned(context), await _is_spent(context), context.words
    )


async def _is_banned(context: Context) -> bool:
    return bool(context.user and await context.database.run(bans_on, context.user.id))


async def _is_spent(context: Context) -> bool:
    return await context.services.daily_deals.is_spent(context.player)


async def _require_stored(context: Context) -> None:
    if not context.player.id:
        raise Refused(privacy.all_that_is_left(await _is_banned(context), await _is_spent(context)))


async def export_tap(context: Context, button: callbacks.Export) -> CallbackAnswer:
    await _require_stored(context)
    services, words = context.services, context.words
    if context.player.id not in services.unsent_exports:
        work = partial(_send_export, context)
        services.errands.start(context.player.id, "export", work, lambda key: context.say(words(key)))
    return CallbackAnswer(words("privacy-exporting"))


async def _send_export(context: Context) -> None:
    services, player, words = context.services, context.player, context.words
    await asyncio.wait([services.past_achievements.catch_up(player.id)], timeout=_COUNTING_SECONDS)
    document = await export(context.database, player, context.tables.games)
    screen = Screen(words("privacy-export"), file=(words("privacy-file-name"), document))
    services.unsent_exports[player.id] = True
    services.replies.send(
        context.chat_id, screen, Place(context.thread), lambda _: services.unsent_exports.pop(player.id, None)
    )


async def ask_erase_tap(context: Context, button: callbacks.AskErase) -> None:
    await _require_stored(context)
    context.services.asked_to_erase[context.player.id] = True
    question = privacy.erase_question(context.player, await _is_banned(context), context.words)
    context.ask(lambda: context.services.tasks.spawn(context.edit_menu(question)))


async def erase_tap(context: Context, button: callbacks.Erase) -> None:
    await _require_stored(context)
    if button.player != context.player.id:
        raise Refused("button-unknown")
    await context.services.daily_deals.before_erasing(context.player)
    farewell = privacy.erased(await _is_banned(context), await _is_spent(context), context.words)
    await _remove_own_screens(context)
    await erase(context.services, context.player, context.chat_id)
    log.info("player_erased player=%d", button.player)
    await context.edit_menu(Screen(context.words("privacy-erasing")))
    finish_erasures(context.services, then=partial(context.edit_menu, farewell))


async def _remove_own_screens(context: Context) -> None:
    """Once they are erased, nothing says which chat these are in."""
    for table in await context.tables.of_player(context.player.id, LIVE):
        messages = await context.services.messages.of(table)
        panel = messages.panels.get(context.player.id)
        own = messages.board if table.solo else None if panel is None or panel.ephemeral else panel
        message_id = own and own.message_id
        if table.is_private:
            message_id = await context.services.private_boards.message_of(table, context.player.id)
        if message_id:
            context.services.tasks.spawn(calls.delete(context.bot, context.chat_id, message_id))
