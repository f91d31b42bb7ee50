"""Settings and language, for a group and for a player."""

from functools import partial
from typing import Any

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.errors import Refused
from telebot.runtime.translations import words_in
from telebot.screens import callbacks, menus, settings
from telebot.screens.screen import Screen
from telebot.tables import opening
from telebot.tables.public import LIVE


def _scope(context: Context) -> str:
    return "group" if context.group else "me"


def _values(context: Context) -> dict[str, Any]:
    """In the menu's order."""
    stored = (context.group or context.player).settings
    offered = settings.choices(context.games, _scope(context))
    known = {**dict(stored), "language": stored.language or context.words.language}
    known |= {name: value for name, value in stored.house_rules.items() if value in offered.get(name, ())}
    return {name: known.get(name, values[0]) for name, values in offered.items()}


def _page(context: Context, section: str = settings.FIRST) -> Screen:
    return settings.page(context.games, _scope(context), section, _values(context), context.chat_words)


async def _require_own_menu(context: Context, scope: str) -> None:
    if scope != _scope(context):
        raise Refused("button-unknown")
    if context.group and not await context.is_admin():
        raise Refused("admins-only")


async def settings_command(context: Context) -> None:
    context.reply(_page(context))


async def overview_tap(context: Context, button: callbacks.SettingsMenu) -> None:
    await _require_own_menu(context, button.scope)
    await context.edit_menu(_page(context))


async def section_tap(context: Context, button: settings.SettingsSection) -> CallbackAnswer | None:
    if button.scope != _scope(context) or button.name not in (*context.games, settings.MORE):
        raise Refused("button-unknown")
    if context.group and not await context.is_admin():  # The menu is shared, and an admin may be using it.
        text = settings.summary(context.games, button.name, _values(context), context.words)
        return CallbackAnswer(text, alert=True)
    await context.edit_menu(_page(context, button.name))
    return None


async def setting_tap(context: Context, button: callbacks.SettingMenu) -> None:
    await _require_own_menu(context, button.scope)
    if button.name not in (values := _values(context)):
        raise Refused("button-unknown")
    current, words = values[button.name], context.chat_words
    await context.edit_menu(settings.chooser(context.games, button.scope, button.name, current, words))


async def set_tap(context: Context, button: callbacks.SetSetting) -> CallbackAnswer:
    await _require_own_menu(context, button.scope)
    await change_setting(context, button.scope, button.name, button.value)
    await context.edit_menu(_page(context, settings.section_of(context.games, button.name)))
    return CallbackAnswer(context.words("settings-saved"))


async def language_command(context: Context) -> None:
    context.reply(menus.language_menu(bool(context.group), context.chat_words))


async def language_tap(context: Context, button: callbacks.SetLanguage) -> CallbackAnswer:
    if button.scope != "me":
        await _require_own_menu(context, button.scope)
    await change_setting(context, button.scope, "language", button.language)
    if button.scope == _scope(context) or context.is_unseen:
        await context.edit_menu(menus.language_menu(bool(context.group), context.chat_words))
    return CallbackAnswer(words_in(button.language)("language-set"))


async def change_setting(context: Context, scope: str, name: str, text: str) -> None:
    """The caller has checked that the player may."""
    values = {str(value): value for value in settings.choices(context.games, scope).get(name, ())}
    if text not in values:
        raise Refused("button-unknown")
    group = context.group if scope == "group" else None
    changes = {name: values[text]}
    if name in settings.house_rules(context.games):
        changes = {"house_rules": {**(group or context.player).settings.house_rules, **changes}}
    if group:
        context.group = await context.groups.save(group, **changes)
    else:
        context.player = await context.players.save(context.player, **changes)
    if name == "language":
        member = context.player.telegram_id if scope != _scope(context) else None
        context.set_command_menu(member, text)
    if scope == _scope(context):
        await _show_change(context, name)


async def _show_change(context: Context, name: str) -> None:
    """Lobbies take up new rules. Games in progress only change how they look."""
    for table in await context.tables_here(LIVE):
        if context.group:
            await context.tables.change(table.id, partial(opening.take_up_settings, group=context.group))
        if name in ("language", "pictures"):
            context.panels.redraw(table, None if context.group else context.player.id)
        if context.group or table.group_id is None:
            if name in ("language", "pictures"):
                context.boards.redraw(table)
        elif name == "hand_place" and context.player.settings.hand_place == "private" and table.game:
            context.panels.open_in_private(table, context.player, context.thread)
