"""The welcome, the help and the rules."""

from dataclasses import replace

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import likeliest
from telebot.chat.handlers.settings import change_setting
from telebot.chat.table_screens import live_url
from telebot.errors import Refused
from telebot.screens import callbacks, menus
from telebot.screens.screen import Screen
from telebot.tables.game import every_rule
from telebot.tables.public import IN_GAME, Status
from telebot.tables.table import Table

_WITH_RULES = (Status.LOBBY, *IN_GAME)
_NOT_FOR_A_NEWCOMER = ("help", "privacy")  # They are in the menu for Telegram's sake.


def welcome(context: Context, offer_language: bool = True) -> Screen:
    phone = ((context.user and context.user.language_code) or "").partition("-")[0]
    hint = phone if offer_language and not context.player.settings.language else None
    return menus.welcome(context.games, bool(context.group), context.bot.username, hint, context.chat_words)


async def language_tap(context: Context, button: callbacks.WelcomeLanguage) -> CallbackAnswer | None:
    """In a group, anyone but an admin chooses for themselves."""
    for_group = await context.is_admin()
    await change_setting(context, "group" if for_group else "me", "language", button.language)
    if context.group and not for_group:
        return CallbackAnswer(context.words("language-set-own"), alert=True)
    await context.edit_menu(welcome(context, offer_language=False))
    return None


async def help_command(context: Context) -> None:
    menu, in_group, words = context.menu, bool(context.group), context.words
    main = [one.name for one in menu.main(in_group) if one.name not in _NOT_FOR_A_NEWCOMER]
    rest = [name for name in menu.names(in_group) if name not in (*main, "help")]
    guides = menu.guide_buttons("", words)
    await context.reply_quietly(menus.help_page(context.games, in_group, main, rest, guides, words))


async def unknown_command(context: Context) -> None:
    context.say(context.words("not-understood"))


async def rules_command(context: Context) -> None:
    await _send_rules(context, await likeliest(context, await context.tables_here(_WITH_RULES)))


async def rules_tap(context: Context, button: callbacks.Rules) -> CallbackAnswer | None:
    tables = await context.tables_here(_WITH_RULES)
    return await _send_rules(context, [table for table in tables if table.id == button.table])


async def _send_rules(context: Context, tables: list[Table]) -> CallbackAnswer | None:
    if len(tables) == 1:
        screen = await _page(context, callbacks.RulesPage(tables[0].kind, 1, tables[0].id))
    else:
        screen = menus.rules_index(
            context.games, context.menu.guide_buttons("", context.words), context.words
        )
    return await context.reply_quietly(screen)


async def page_tap(context: Context, button: callbacks.RulesPage) -> None:
    game = context.games.get(button.kind)
    if game is None or not 1 <= button.page <= game.screens.RULE_PAGES:
        raise Refused("button-unknown")
    await context.edit_menu(await _page(context, button))


async def _page(context: Context, at: callbacks.RulesPage) -> Screen:
    """By the rules of the table in question, or else those that the next table here will have."""
    tables = [table for table in await context.tables_here(_WITH_RULES) if table.kind == at.kind]
    tables = [table for table in tables if table.id == at.table] or await likeliest(context, tables)
    chosen = (tables[0] if tables else context.group or context.player).settings.house_rules
    page, rules = replace(at, table=tables[0].id if tables else 0), context.games[at.kind].rules
    guides = context.menu.guide_buttons(at.kind, context.words)
    return menus.rules_page(context.games, page, every_rule(rules, chosen), guides, context.words)


async def private_tap(context: Context, button: callbacks.OpenPrivate) -> CallbackAnswer:
    """Leads from a group to a command in the private chat."""
    if not context.menu.has_link(button.destination):
        raise Refused("button-unknown")
    return CallbackAnswer(url=context.deep_link(button.destination))


async def live_link(web_app_url: str, context: Context, table_id: str) -> None:
    context.reply(menus.live_invitation(live_url(web_app_url, int(table_id)), context.words))
