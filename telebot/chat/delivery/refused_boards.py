"""What becomes of a board that Telegram refuses: a fresh one, then a pause, then rest until a tap."""

import logging
from dataclasses import dataclass
from functools import partial

from telegram.error import TelegramError

from telebot.chat.bot_api import refusals
from telebot.chat.bot_api.places import Place
from telebot.chat.delivery.messages import Attempt, Messages, TableMessages
from telebot.tables import ending
from telebot.tables.public import Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass
class RefusedBoards:
    tables: Tables
    messages: Messages

    async def handle(self, table: Table, messages: TableMessages, place: Place, error: TelegramError) -> bool:
        """Says whether the caller is to draw it again."""
        was, is_gone = messages.attempt, refusals.says(error, refusals.GONE)
        level = logging.INFO if is_gone else logging.WARNING
        log.log(level, "board_refused table=%d description=%r", table.id, refusals.description(error))
        if is_gone and was in (Attempt.USUAL, Attempt.IN_PLACE):
            messages.board.message_id = None
        elsewhere = refusals.says(error, refusals.NO_THREAD) and place.next_best()
        if elsewhere and table.status is not Status.CLOSED:
            if messages.thread == place.thread:  # Otherwise somebody has just moved it.
                messages.thread = elsewhere.thread
            messages.attempt = Attempt.AFRESH
        elif elsewhere or was is Attempt.IN_PLACE:
            await self.messages.give_up(table)
            return False
        elif was is Attempt.USUAL and not refusals.says(error, refusals.SHUT_OUT):
            messages.attempt = Attempt.AFRESH
            if refusals.says(error, refusals.BAD_PICTURE):
                messages.text_game = table.game_number
        else:
            messages.attempt = Attempt.IN_PLACE
            if not table.solo and (await self.tables.get(table.id)).status is Status.PLAYING:
                await self.tables.change(table.id, partial(ending.pause, reason=Reason.UNREACHABLE))
                return False  # As any change does, that has it drawn.
        return True
