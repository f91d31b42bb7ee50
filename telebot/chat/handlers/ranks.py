"""A player's own ranks, and the group's leaderboard."""

import asyncio
from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.ranks.leaderboard import leaderboards
from telebot.ranks.profile import careers_of
from telebot.screens import achievements, callbacks, leaderboard, ranks
from telebot.screens.screen import Screen
from telebot.store.models import Group

_COUNTING_SECONDS = 0.3  # A longer career is shown as far as it has been judged.


async def rank_command(context: Context) -> None:
    if context.group is not None:
        context.reply(ranks.in_group(context.chat_words))
        return
    careers = await context.database.run(careers_of, context.player.id, context.games)
    if any(one.has_unjudged_games for one in careers):
        context.services.past_achievements.catch_up(context.player.id)
    for screen in ranks.full_answer(context.games, context.player, careers, context.words):
        context.reply(
            screen
            if screen.picture
            else await context.services.replies.naming(partial(_page, context), screen)
        )


async def rank_tap(context: Context, button: callbacks.MyRank) -> CallbackAnswer | None:
    if context.group is None:
        await rank_command(context)
        return None
    careers = await context.database.run(careers_of, context.player.id, context.games, 0)
    return CallbackAnswer(ranks.popup(context.games, careers, context.group.id, context.words), alert=True)


async def page_tap(context: Context, button: callbacks.RankPage) -> None:
    await context.edit_menu(await context.services.replies.naming(partial(_page, context)))


async def _page(context: Context) -> Screen:
    careers = await context.database.run(careers_of, context.player.id, context.games)
    return ranks.page(context.games, context.player, careers, context.words)


async def achievements_tap(context: Context, button: callbacks.Achievements) -> CallbackAnswer | None:
    player = context.player.id
    careers = await context.database.run(careers_of, player, context.games, 0)
    if any(one.has_unjudged_games for one in careers):
        context.in_flight.step_aside()
        await asyncio.wait([context.services.past_achievements.catch_up(player)], timeout=_COUNTING_SECONDS)
        careers = await context.database.run(careers_of, player, context.games, 0)
    if context.group is not None:
        return CallbackAnswer(achievements.popup(context.games, careers, context.words), alert=True)
    await context.edit_menu(achievements.page(context.games, careers, context.words))
    return None


async def ranking_command(context: Context) -> None:
    context.reply(await ranking(context))


async def ranking(context: Context) -> Screen:
    if context.group is None or context.is_direct:  # A channel's correspondents are no group.
        return leaderboard.in_private(context.words)
    return await context.services.replies.naming(partial(_leaderboard, context, context.group))


async def _leaderboard(context: Context, group: Group) -> Screen:
    now, zone = context.services.clock.date(), context.services.clock.zone
    boards = await context.database.run(leaderboards, group.id, context.games, now, zone)
    return leaderboard.leaderboard(context.games, boards, group.settings.champion, context.chat_words)
