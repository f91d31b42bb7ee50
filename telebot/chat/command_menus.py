"""Tells Telegram which commands its menus offer. Every command works with or without them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeChatMember,
)
from telegram.error import TelegramError

from telebot.chat.bot_api.calls import api_field
from telebot.chat.parts import Parts
from telebot.runtime.translations import LANGUAGES, words_in

log = logging.getLogger(__name__)

# Telegram's own Help, Settings and Privacy Policy entries look for these spellings in the private menu.
_STANDARD = ("help", "settings", "privacy")


async def set_default_menus(parts: Parts) -> None:
    """Until a language is chosen, the menu follows the language of each user's Telegram."""
    for in_group, scope in (
        (False, BotCommandScopeAllPrivateChats()),
        (True, BotCommandScopeAllGroupChats()),
    ):
        for code in (None, *LANGUAGES):
            commands = _commands(parts, in_group, code or parts.settings.default_language)
            with _tolerating_failure():
                await parts.bot.set_my_commands(commands, scope, code)


async def set_chat_menu(parts: Parts, chat_id: int, member: int | None, language: str) -> None:
    """Gives a chat, or one member of a group, the menu in the language that they have chosen."""
    parts.menu.checked[chat_id, member] = language
    with _tolerating_failure():
        await parts.bot.set_my_commands(_commands(parts, chat_id < 0, language), _scope(chat_id, member))


def check_chat_menu(parts: Parts, chat_id: int, member: int | None, language: str, is_chosen: bool) -> None:
    """Brings such a menu up to date, once a run: Telegram keeps it as an earlier release left it.

    Where there is none, one is set only if the language is known to have been chosen.
    """

    async def check() -> None:
        with _tolerating_failure():
            shown = await parts.bot.get_my_commands(_scope(chat_id, member))
            wanted = _commands(parts, chat_id < 0, language)
            is_stale = (shown or is_chosen) and list(map(_fields, shown)) != list(map(_fields, wanted))
            if is_stale and parts.menu.checked.get((chat_id, member)) == language:  # or they chose meanwhile
                await set_chat_menu(parts, chat_id, member, language)

    if parts.menu.checked.get((chat_id, member)) != language:
        parts.menu.checked[chat_id, member] = language
        parts.tasks.spawn(check())


def _commands(parts: Parts, in_group: bool, language: str) -> list[BotCommand]:
    words, may_be_ephemeral = words_in(language), in_group and parts.panels.in_group != "off"
    return [
        BotCommand(
            one.name if one.name in _STANDARD and not in_group else words(f"command-{one.name}"),
            words(f"command-{one.name}-about"),
            api_kwargs={"is_ephemeral": True} if one.quiet and may_be_ephemeral else None,
        )
        for one in parts.menu.main(in_group)
    ]


def _fields(command: BotCommand) -> tuple[str, str, bool]:
    return command.command, command.description, bool(api_field(command, "is_ephemeral"))


def _scope(chat_id: int, member: int | None) -> BotCommandScopeChat | BotCommandScopeChatMember:
    return BotCommandScopeChatMember(chat_id, member) if member else BotCommandScopeChat(chat_id)


@contextmanager
def _tolerating_failure() -> Iterator[None]:
    try:
        yield
    except TelegramError:
        log.warning("command_menu_failed", exc_info=True)
