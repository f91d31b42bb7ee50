"""Settings and language, for a group and for a player."""

from functools import partial
from typing import Any

from telebot.chat import api
from telebot.chat.command_menus import set_chat_menu
from telebot.chat.handlers.finding import tables_here
from telebot.chat.handlers.opening import rules_for
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.people import Group
from telebot.runtime.translations import words_in
from telebot.screens import menus, settings
from telebot.screens.settings import HOUSE_RULES, SCOPES
from telebot.tables.parts import LIVE, Status
from telebot.tables.table import Table


def _scope(visit: Visit) -> str:
    return "group" if visit.group else "me"


def _values(visit: Visit) -> dict[str, Any]:
    owner = visit.group or visit.player
    rules = {name: owner.house_rules.get(name, values[0]) for name, values in HOUSE_RULES.items()}
    others = {name: getattr(owner, name) for name in SCOPES[_scope(visit)] if name not in rules}
    return {**others, **rules, "language": visit.chat_words.language}


async def may_change_group(services: Services, visit: Visit) -> bool:
    user = visit.player.telegram_id
    return (
        visit.group is not None and user is not None and await api.is_admin(services.bot, visit.chat_id, user)
    )


async def _require_own_menu(services: Services, visit: Visit, scope: str) -> None:
    if scope != _scope(visit):
        raise Refused("button-unknown")
    if visit.group and not await may_change_group(services, visit):
        raise Refused("admins-only")


async def settings_command(services: Services, visit: Visit) -> None:
    services.reply(visit, settings.overview(_scope(visit), _values(visit), visit.chat_words))


async def overview_tap(services: Services, visit: Visit, scope: str) -> Answer:
    await _require_own_menu(services, visit, scope)
    await services.turn_page(visit, settings.overview(scope, _values(visit), visit.chat_words))
    return Answer()


async def setting_tap(services: Services, visit: Visit, scope: str, name: str) -> Answer:
    await _require_own_menu(services, visit, scope)
    if name not in SCOPES[scope]:
        raise Refused("button-unknown")
    await services.turn_page(visit, settings.chooser(scope, name, _values(visit)[name], visit.chat_words))
    return Answer()


async def set_tap(services: Services, visit: Visit, scope: str, name: str, text: str) -> Answer:
    await _require_own_menu(services, visit, scope)
    await change_setting(services, visit, scope, name, text)
    await services.turn_page(visit, settings.overview(scope, _values(visit), visit.chat_words))
    return Answer(visit.words("settings-saved"))


async def language_command(services: Services, visit: Visit) -> None:
    services.reply(visit, menus.language_menu(visit.group is not None, visit.chat_words))


async def language_tap(services: Services, visit: Visit, scope: str, code: str) -> Answer:
    if scope != "me":
        await _require_own_menu(services, visit, scope)
    await change_setting(services, visit, scope, "language", code)
    if scope == _scope(visit):
        await services.turn_page(visit, menus.language_menu(visit.group is not None, visit.chat_words))
    return Answer(words_in(code)("language-set"))


async def change_setting(services: Services, visit: Visit, scope: str, name: str, text: str) -> None:
    """The caller has checked that the visitor may."""
    values = {str(value): value for value in SCOPES[scope].get(name, ())}
    if text not in values:
        raise Refused("button-unknown")
    owner = visit.group if scope == "group" and visit.group else visit.player
    changes = {name: values[text]}
    if name in HOUSE_RULES:
        changes = {"house_rules": {**owner.house_rules, **changes}}
    if isinstance(owner, Group):
        visit.group = await services.people.change_group(owner, **changes)
    else:
        visit.player = await services.people.keep_player(owner, **changes)
    visit.words = words_in(services.people.language_of(visit.player, visit.group))
    visit.chat_words = words_in(visit.group.language) if visit.group else visit.words
    if name == "language":
        member = visit.player.telegram_id if scope != _scope(visit) else None
        services.background.spawn(set_chat_menu(services.bot, visit.chat_id, member, words_in(text)))
    if scope == _scope(visit):
        await _show_change(services, visit, name)


async def _show_change(services: Services, visit: Visit, name: str) -> None:
    """Lobbies take up new rules. Games in progress only change how they look."""
    for table in await tables_here(services, visit, LIVE):
        if visit.group and table.status is Status.LOBBY:
            await services.tables.change(table.id, partial(_take_up_rules, group=visit.group))
        if visit.group or table.solo:
            if name in ("language", "pictures"):
                services.boards.redraw(table)
        elif name == "hand_place" and visit.player.hand_place == "private" and table.game:
            services.panels.open_in_private(table, visit.player)


def _take_up_rules(table: Table, group: Group) -> None:
    if table.status is Status.LOBBY:
        table.rules = rules_for(table.kind, group)
