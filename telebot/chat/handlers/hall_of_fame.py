"""From a group's leaderboard to its hall of fame, and back."""

from telebot.chat.context import Context
from telebot.chat.handlers.ranks import ranking
from telebot.contests.honours import hall_page
from telebot.errors import Refused
from telebot.screens import callbacks
from telebot.screens.hall_of_fame import hall_of_fame
from telebot.screens.screen import Screen


async def hall_tap(context: Context, button: callbacks.HallOfFame) -> None:
    group, seasons = context.group, context.services.seasons
    if group is None or context.is_direct:
        raise Refused("ranking-in-groups")
    if await seasons.has_past(group.id):  # There may be years of it.
        context.in_flight.step_aside()
        await seasons.close_past(group.id)

    async def draw() -> Screen:
        page = await context.database.run(hall_page, group.id, list(context.games), button.page)
        leaders = await seasons.leaders(group.id) if page.number == 1 else {}
        return hall_of_fame(context.games, page, leaders, context.chat_words)

    await context.edit_menu(await context.services.replies.naming(draw))


async def back_tap(context: Context, button: callbacks.Ranking) -> None:
    await context.edit_menu(await ranking(context))
