"""Tells a banned player or group, once. Whoever cannot be reached now is told when they next ask."""

from contextlib import suppress

from telegram import Message, Update
from telegram.error import TelegramError, TimedOut

from telebot.chat.bot_api.places import MAIN, answering
from telebot.chat.bot_api.sender import Redo
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.services import Services
from telebot.errors import Unavailable
from telebot.runtime.translations import words_in
from telebot.screens.screen import Screen
from telebot.store.bans import BanInForce, set_told
from telebot.store.models import Player


class BanNotices:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def tell_unasked(self, ban: BanInForce) -> None:
        if ban.group_id:
            self._send(ban, ban.chat_ids[0], await self._for_group(ban.chat_ids[0]))
        elif ban.player_id:
            player = await self._services.players.get(ban.player_id)
            if player.telegram_id and player.name and player.settings.reachable is not False:
                self._send(ban, player.telegram_id, await self._for_player(player.telegram_id))

    async def tell_in_answer(self, ban: BanInForce, update: Update) -> None:
        """A tap is answered whatever happens."""
        chat, user, query = update.effective_chat, update.effective_user, update.callback_query
        assert chat is not None
        answer = CallbackAnswer()
        with suppress(Unavailable):
            if ban.chat_ids:
                self._send(ban, ban.chat_ids[0], await self._for_group(chat.id), update.message)
            elif user:
                text = await self._for_player(user.id, chat.id)
                if not query:
                    self._send(ban, chat.id, text, update.message)
                elif await self._services.database.run(set_told, ban.digest, True):
                    answer = CallbackAnswer(text, alert=True)
        if query:
            self._services.answers.send(query.id, answer)

    async def _for_group(self, chat_id: int) -> str:
        group = await self._services.groups.find(chat_id)
        language = group.settings.language if group else self._services.settings.default_language
        return words_in(language)("banned-group")

    async def _for_player(self, telegram_id: int, chat_id: int = 0) -> str:
        players = self._services.players
        player = await players.find(telegram_id) or Player(telegram_id=None, name="")
        group = await self._services.groups.find(chat_id) if chat_id < 0 else None
        return words_in(players.language_of(player, group))("banned-player")

    def _send(self, ban: BanInForce, chat_id: int, text: str, asked: Message | None = None) -> None:
        """The ban is marked first, so that a kill repeats nothing, and unmarked if the message fails."""
        run, sender = self._services.database.run, self._services.boards.sender

        async def send(to: int) -> bool:
            if not await run(set_told, ban.digest, True):
                return False
            place = answering(asked) if asked and asked.chat_id == to else MAIN
            try:
                await sender.send(to, Screen(text), None, place)
            except TimedOut:  # It may well have arrived.
                raise
            except (TelegramError, Redo):
                await run(set_told, ban.digest, False)
                raise
            return True

        portable = not (asked and answering(asked).ephemeral)
        self._services.outbox.add(
            chat_id, ("ban", ban.digest), SendJob(Priority.REPLY, send, portable=portable)
        )
