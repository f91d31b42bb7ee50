"""aiogram, with orjson and without its state machine."""

from typing import Any

import orjson
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import EditMessageCaption, EditMessageMedia
from aiogram.types import CallbackQuery, InputMediaPhoto

from tests.benchmarks.peers.script import Script, run_scripts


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
        caption, new_picture = script.next_edit(board)
        # Skipping validation lets the keyboard go as it was serialised beforehand, as the other peers' does.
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


if __name__ == "__main__":
    run_scripts(_serve)
