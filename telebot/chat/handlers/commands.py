"""Tells which messages are commands to us, going by Telegram's entities."""

import re
from collections.abc import Collection
from typing import NamedTuple

from telegram import Chat, Message, MessageEntity
from telegram.ext import filters

from telebot.chat.bot_api.places import ephemeral_of
from telebot.chat.intake.dispatcher import IN_FLIGHT


class Command(NamedTuple):
    name: str
    addressee: str  # the bot that it names, if any
    rest: str


def command_in(message: Message) -> Command | None:
    """Returns the command that its text or caption starts with."""
    text = message.text or message.caption or ""
    for entity in message.entities or message.caption_entities:
        if entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0:
            name, _, addressee = text[1 : entity.length].lower().partition("@")
            return Command(name, addressee, text[entity.length :].strip())
    return None


def _is_for_us(command: Command) -> bool:
    return not command.addressee or command.addressee in IN_FLIGHT.get().usernames


class Named(filters.MessageFilter):
    """Passes these commands. `CommandHandler` misses captions, formatting and a second username."""

    def __init__(self, spellings: Collection[str]) -> None:
        super().__init__()
        self._spellings = spellings

    def filter(self, message: Message) -> bool:
        found = command_in(message)
        return bool(found and found.name in self._spellings and _is_for_us(found))


class Linked(Named):
    """Passes the `/start` that a link to the private chat sends, if what follows it fits the pattern."""

    def __init__(self, payload: str) -> None:
        super().__init__(["start"])
        self._payload = re.compile(payload)

    def filter(self, message: Message) -> bool:
        found = command_in(message) if message.chat.type == Chat.PRIVATE else None
        return bool(found and super().filter(message) and self._payload.fullmatch(found.rest))


class ExpectsAnswer(filters.MessageFilter):
    """Any command in private. In a group, one that names us, or whatever is said to us alone."""

    def filter(self, message: Message) -> bool:
        found = command_in(message)
        if message.chat.type == Chat.PRIVATE:
            return found is not None
        if found and found.addressee:
            return _is_for_us(found)
        return ephemeral_of(message, 0) is not None


class OwnWords(filters.MessageFilter):
    """Not forwarded, and not written by a bot. What is sent as a chat has a bot's name to it."""

    def filter(self, message: Message) -> bool:
        by_bot = message.via_bot or (
            message.from_user and message.from_user.is_bot and not message.sender_chat
        )
        return not (message.forward_origin or message.is_automatic_forward or by_bot)
