"""`/start`, and the links that lead from a group into the private chat."""

import re

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers import (
    championships,
    daily,
    greeting,
    guide,
    hands,
    invitations,
    my_tables,
    next_game,
    privacy,
    ranks,
    reviews,
    settings,
)
from telebot.chat.handlers.commands import command_in
from telebot.errors import Refused
from telebot.screens import callbacks, live_table
from telebot.screens.daily import DESTINATION as DAILY

_DESTINATIONS = {
    next_game.DESTINATION: next_game.next_game_command,
    championships.DESTINATION: championships.championship_command,
    DAILY: daily.daily_command,
    "settings": settings.settings_command,
    "rank": ranks.rank_command,
    "privacy": privacy.privacy_command,
    "invite": invitations.invite_command,
    "games": my_tables.my_tables_command,
}


async def start_command(context: Context) -> None:
    command = context.message and command_in(context.message)
    payload = command.rest if command else ""
    live = context.services.screens.live
    if context.group and (context.thread or context.ephemeral):
        context.reply(guide.welcome(context))
    elif context.group:  # A `?startgroup=` link sends this on top of adding the bot.
        greeting.greet(context)
    elif hand := re.fullmatch(r"hand_([0-9]{1,9})", payload):
        await hands.panel_link(context, int(hand[1]))
    elif game := re.fullmatch(r"review_([0-9]{1,9})", payload):
        await reviews.review_link(context, int(game[1]))
    elif invitation := re.fullmatch(r"join_([0-9]{1,9})_([0-9a-f]*)\W*", payload.lower()):
        await invitations.invitation_link(context, int(invitation[1]), invitation[2])
    elif payload.lower().startswith("join_"):
        raise Refused("invitation-unknown")
    elif live and (table := re.fullmatch(r"live_([0-9]{1,9})", payload)):
        context.reply(live_table.invitation(live.page(int(table[1])), context.words))
    elif payload in _DESTINATIONS:
        await _DESTINATIONS[payload](context)
    else:
        context.player = await context.players.save(context.player, reachable=True)
        context.reply(guide.welcome(context))


async def private_tap(context: Context, button: callbacks.OpenPrivate) -> CallbackAnswer:
    if button.destination not in _DESTINATIONS:
        raise Refused("button-unknown")
    return CallbackAnswer(url=context.deep_link(button.destination))
