"""A player's own ranks, and the group's leaderboard."""

from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.people import Group
from telebot.ranks.leaderboard import leaderboards
from telebot.ranks.profile import careers_of
from telebot.screens import leaderboard, ranks
from telebot.screens.screen import Screen


def require_private(visit: Visit) -> None:
    """Button data can be forged, and these screens must never reach a group."""
    if visit.group is not None:
        raise Refused("button-unknown")


async def rank_command(services: Services, visit: Visit) -> None:
    if visit.group is not None:
        services.reply(visit, ranks.in_group(visit.chat_words))
        return
    careers = await services.database.run(careers_of, visit.player.id)
    for screen in ranks.full_answer(visit.player, careers, visit.words):
        services.reply(visit, screen)


async def rank_tap(services: Services, visit: Visit) -> Answer:
    if visit.group is None:
        await rank_command(services, visit)
        return Answer()
    careers = await services.database.run(careers_of, visit.player.id, 0)
    return Answer(ranks.popup(careers, visit.group.id, visit.words), alert=True)


async def figures_tap(services: Services, visit: Visit) -> Answer:
    require_private(visit)
    careers = await services.database.run(careers_of, visit.player.id)
    await services.turn_page(visit, ranks.figures(visit.player, careers, visit.words))
    return Answer()


async def ranking_command(services: Services, visit: Visit) -> None:
    if visit.group is None:
        services.reply(visit, leaderboard.in_private(visit.words))
    else:
        services.reply(visit, await ranking_of(services, visit.group, visit))


async def ranking_of(services: Services, group: Group, visit: Visit) -> Screen:
    boards = await services.database.run(leaderboards, group.id, services.clock.now())
    return leaderboard.leaderboard(boards, visit.chat_words)
