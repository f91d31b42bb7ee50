"""A player's own ranks, and the group's leaderboard."""

import asyncio

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.ranks.leaderboard import leaderboards
from telebot.ranks.profile import careers_of
from telebot.screens import achievements, callbacks, leaderboard, ranks
from telebot.screens.screen import Screen

_COUNTING_SECONDS = 0.3  # A longer career is shown as far as it has been judged.


async def rank_command(context: Context) -> None:
    if context.group is not None:
        context.reply(ranks.in_group(context.chat_words))
        return
    careers = await context.database.run(careers_of, context.player.id, context.games)
    if any(one.has_unjudged_games for one in careers):
        context.services.past_achievements.catch_up(context.player.id)
    for screen in ranks.full_answer(context.games, context.player, careers, context.words):
        context.reply(screen)


async def rank_tap(context: Context, button: callbacks.MyRank) -> CallbackAnswer | None:
    if context.group is None:
        await rank_command(context)
        return None
    careers = await context.database.run(careers_of, context.player.id, context.games, 0)
    return CallbackAnswer(ranks.popup(context.games, careers, context.group.id, context.words), alert=True)


async def page_tap(context: Context, button: callbacks.RankPage) -> None:
    careers = await context.database.run(careers_of, context.player.id, context.games)
    await context.edit_menu(ranks.page(context.games, context.player, careers, context.words))


async def achievements_tap(context: Context, button: callbacks.Achievements) -> CallbackAnswer | None:
    player = context.player.id
    careers = await context.database.run(careers_of, player, context.games, 0)
    if any(one.has_unjudged_games for one in careers):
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
    now, zone = context.services.clock.date(), context.services.clock.zone
    boards = await context.database.run(leaderboards, context.group.id, context.games, now, zone)
    return leaderboard.leaderboard(context.games, boards, context.group.settings.champion, context.chat_words)
