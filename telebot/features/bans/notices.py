"""Tells a banned player or group, once. Whoever cannot be reached now is told when they next ask."""

from contextlib import suppress
from functools import partial

from telegram import Message, Update

from telebot.chat.bot_api.places import MAIN, answering
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.delivery.chat_queue import Priority
from telebot.chat.delivery.notices import Notice
from telebot.chat.parts import Parts
from telebot.errors import Unavailable
from telebot.features.bans.rows import BanInForce, set_told
from telebot.runtime.translations import words_in
from telebot.screens.screen import Screen
from telebot.store.models import Player


class BanNotices:
    def __init__(self, parts: Parts) -> None:
        self._players, self._groups, self._database = parts.players, parts.groups, parts.database
        self._notices, self._answers, self._language = (
            parts.notices,
            parts.answers,
            parts.settings.default_language,
        )

    async def tell_unasked(self, ban: BanInForce) -> None:
        if ban.group_id:
            self._send(ban, ban.chat_ids[0], await self._for_group(ban.chat_ids[0]))
        elif ban.player_id:
            player = await self._players.get(ban.player_id)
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
                elif await self._database.run(set_told, ban.digest, True):
                    answer = CallbackAnswer(text, alert=True)
        if query:
            self._answers.send(query.id, answer)

    async def _for_group(self, chat_id: int) -> str:
        group = await self._groups.find(chat_id)
        language = group.settings.language if group else self._language
        return words_in(language)("banned-group")

    async def _for_player(self, telegram_id: int, chat_id: int = 0) -> str:
        player = await self._players.find(telegram_id) or Player(telegram_id=None, name="")
        group = await self._groups.find(chat_id) if chat_id < 0 else None
        return words_in(self._players.language_of(player, group))("banned-player")

    def _send(self, ban: BanInForce, chat_id: int, text: str, asked: Message | None = None) -> None:
        place = answering(asked) if asked else MAIN

        async def mark(told: bool) -> bool:
            return await self._database.run(set_told, ban.digest, told)

        async def claim() -> Notice | None:
            here = place if asked and asked.chat_id == chat_id else MAIN
            return Notice(Screen(text), here, undo=partial(mark, False)) if await mark(True) else None

        self._notices.once(chat_id, ("ban", ban.digest), claim, Priority.REPLY, portable=not place.ephemeral)
