"""Long polling. The library's own confirms updates before they are handled, so a crash loses them."""

import asyncio
import logging
from collections.abc import Callable

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from telebot.chat.delivery.outbox import retry_seconds
from telebot.chat.dispatch import ALLOWED_UPDATES, Dispatcher
from telebot.config import HostError

log = logging.getLogger(__name__)

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: check it with @BotFather"
_POLL_SECONDS = 25
_LONGEST_BACK_OFF = 10
# The next poll confirms this batch, so it waits for the batch's commits; but not for one stuck chat.
_BATCH_PATIENCE = 1.0


async def poll(bot: Bot, dispatcher: Dispatcher, set_hearing: Callable[[bool], None]) -> None:
    """Runs until it is cancelled, or the token is revoked."""
    offset: int | None = None
    failures = 0
    unhooked = False
    while True:
        try:
            unhooked = unhooked or await bot.delete_webhook()
            seconds = 0 if failures else _POLL_SECONDS
            updates = await bot.get_updates(offset, timeout=seconds, allowed_updates=ALLOWED_UPDATES)
        except InvalidToken:
            raise HostError(WRONG_TOKEN) from None
        except TelegramError as error:
            if isinstance(error, Conflict):
                log.error("Another copy of the bot is running with this token: stop one of them")
            else:
                log.warning("poll_failed", exc_info=True)
            set_hearing(False)
            back_off = min(_LONGEST_BACK_OFF, 0.1 * 2 ** min(failures, 10))
            failures += 1
            await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else back_off)
            continue
        # With nothing left to confirm, an old offset could only swallow ids that have started again lower.
        offset = updates[-1].update_id + 1 if updates else None
        if updates:
            await asyncio.wait([dispatcher.accept(update) for update in updates], timeout=_BATCH_PATIENCE)
        failures = 0
        set_hearing(True)
