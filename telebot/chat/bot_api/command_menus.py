"""Telegram's command menus."""

import logging
from collections.abc import Callable

import telegram
from telegram import Bot, BotCommandScope, BotCommandScopeChat, BotCommandScopeChatMember
from telegram.error import TelegramError

from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.menus import command_menu

log = logging.getLogger(__name__)


async def set_default_menus(bot: Bot, menu: Callable[[bool], list[str]], default_language: str) -> None:
    """Until a language is chosen, the menu follows the language of each user's Telegram."""
    scopes = {False: telegram.BotCommandScopeAllPrivateChats(), True: telegram.BotCommandScopeAllGroupChats()}
    for in_group, scope in scopes.items():
        for code in (None, *LANGUAGES):
            await _set(bot, command_menu(menu(in_group), words_in(code or default_language)), scope, code)


async def set_chat_menu(
    bot: Bot, menu: Callable[[bool], list[str]], chat_id: int, member: int | None, language: str
) -> None:
    scope = BotCommandScopeChatMember(chat_id, member) if member else BotCommandScopeChat(chat_id)
    await _set(bot, command_menu(menu(chat_id < 0), words_in(language)), scope, None)


async def _set(bot: Bot, commands: list[tuple[str, str]], scope: BotCommandScope, code: str | None) -> None:
    try:
        await bot.set_my_commands(commands, scope, code)
    except TelegramError:  # Every spelling works with or without a menu.
        log.warning("command_menu_failed", exc_info=True)
