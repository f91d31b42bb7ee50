"""The welcome, the help and the rules."""

from telebot.chat.handlers.finding import likeliest, tables_here
from telebot.chat.handlers.settings import change_setting, may_change_group
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.games import KINDS, every_rule
from telebot.screens import menus
from telebot.screens.games import LOOKS
from telebot.screens.screen import Screen
from telebot.tables.parts import IN_GAME, Status
from telebot.tables.table import Table


def welcome(services: Services, visit: Visit) -> Screen:
    hint = None if visit.player.language else visit.language_hint
    return menus.welcome(visit.group is not None, services.bot.username, hint, visit.chat_words)


async def greet_tap(services: Services, visit: Visit, code: str) -> Answer:
    """A language button under the welcome. In a group, anyone but an admin chooses for themselves."""
    for_group = await may_change_group(services, visit)
    await change_setting(services, visit, "group" if for_group else "me", "language", code)
    if visit.group and not for_group:
        return Answer(visit.words("language-set-own"), alert=True)
    visit.language_hint = None
    await services.turn_page(visit, welcome(services, visit))
    return Answer()


async def help_command(services: Services, visit: Visit) -> None:
    services.reply(visit, menus.help_page(visit.group is not None, visit.chat_words))


async def unknown_command(services: Services, visit: Visit) -> None:
    services.say(visit, visit.words("not-understood"))


async def _tables_with_rules(services: Services, visit: Visit) -> list[Table]:
    return await tables_here(services, visit, (Status.LOBBY, *IN_GAME))


async def rules_command(services: Services, visit: Visit) -> None:
    tables = likeliest(await _tables_with_rules(services, visit), visit)
    if len(tables) == 1:
        services.reply(visit, await _page(services, visit, tables[0].kind, 1, tables[0].id))
    else:
        services.reply(visit, menus.rules_index(visit.chat_words))


async def teach_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    table = next((one for one in await _tables_with_rules(services, visit) if one.id == table_id), None)
    screen = (
        await _page(services, visit, table.kind, 1, table.id)
        if table
        else menus.rules_index(visit.chat_words)
    )
    services.reply(visit, screen)
    return Answer()


async def page_tap(services: Services, visit: Visit, kind: str, page: int, table_id: int) -> Answer:
    if kind not in KINDS or not 1 <= page <= LOOKS[kind].RULE_PAGES:
        raise Refused("button-unknown")
    await services.turn_page(visit, await _page(services, visit, kind, page, table_id))
    return Answer()


async def _page(services: Services, visit: Visit, kind: str, page: int, table_id: int) -> Screen:
    """By the rules of the table in question, or else those that the next table here will have."""
    tables = [table for table in await _tables_with_rules(services, visit) if table.kind == kind]
    table = next(iter([one for one in tables if one.id == table_id] or likeliest(tables, visit)), None)
    house = table.rules.house if table else (visit.group or visit.player).house_rules
    return menus.rules_page(kind, page, table.id if table else 0, every_rule(kind, house), visit.chat_words)
