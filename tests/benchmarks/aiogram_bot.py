"""The baseline: an empty aiogram bot, which answers each tap and edits one message.

It is spared all that it can be: no game, database, logging, upload or state machine, and boards and keyboards
made beforehand. It has orjson, and the same event loop and garbage collection as our bot.
`ratio` starts it with the name of a file of scripts, and it runs until it is killed.
"""

import asyncio
import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import EditMessageCaption, EditMessageMedia
from aiogram.types import CallbackQuery, InputMediaPhoto

from telebot.runtime import event_loop


@dataclass
class Script:
    """For one bot. The process has one for each concurrency, to load aiogram once; one works at a time."""

    api_url: str
    token: str
    concurrency: int
    new_picture_share: float  # It changes the picture, by its `file_id`, as often as our bot does.
    boards: dict[str, dict[str, str]]  # by chat: the tap's answer, the photo, the html and the keyboard
    edits: int = 0

    def next_edit(self, html: str) -> tuple[str, bool]:
        """A caption, which must differ from the last, and whether the picture changes too."""
        self.edits += 1
        share = self.new_picture_share
        return f"{html} {self.edits}", int(self.edits * share) > int((self.edits - 1) * share)


async def _serve(script: Script) -> None:
    session = AiohttpSession(
        api=TelegramAPIServer.from_base(script.api_url),
        json_loads=orjson.loads,
        json_dumps=lambda value: orjson.dumps(value).decode(),
    )
    bot, dispatcher = Bot(script.token, session), Dispatcher(disable_fsm=True)

    @dispatcher.callback_query()
    async def on_tap(query: CallbackQuery) -> None:
        message = query.message
        assert message
        board = script.boards[str(message.chat.id)]
        await query.answer(board["answer"])
        caption, new_picture = script.next_edit(board["html"])
        # Skipping validation lets the keyboard go as it was serialised beforehand.
        edit: dict[str, Any] = {
            "chat_id": message.chat.id,
            "message_id": message.message_id,
            "reply_markup": board["keyboard"],
        }
        if new_picture:
            media = InputMediaPhoto(media=board["photo"], caption=caption, parse_mode="HTML")
            await bot(EditMessageMedia.model_construct(media=media, **edit))
        else:
            await bot(EditMessageCaption.model_construct(caption=caption, parse_mode="HTML", **edit))

    await bot.delete_webhook()
    await dispatcher.start_polling(
        bot, polling_timeout=25, handle_signals=False, tasks_concurrency_limit=script.concurrency
    )


def main(path: Path) -> None:
    while not path.exists():  # It is started early, to load aiogram while our tables are opened.
        time.sleep(0.05)
    scripts = [Script(**fields) for fields in json.loads(path.read_text(encoding="utf-8"))]

    async def serve_all() -> None:
        await asyncio.gather(*map(_serve, scripts))

    event_loop.shorten_pauses()
    event_loop.run(serve_all())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
