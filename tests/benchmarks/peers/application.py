"""The bare python-telegram-bot application, on either transport."""

import asyncio
from collections.abc import Callable

from telegram import InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler
from telegram.request import BaseRequest

from tests.benchmarks.peers.script import Script


async def serve(script: Script, transport: Callable[[], BaseRequest] | None = None) -> None:
    async def on_tap(update: Update, _: object) -> None:
        query, chat = update.callback_query, update.effective_chat
        assert query and chat
        board = script.boards[str(chat.id)]
        await query.answer(board["answer"])
        (caption, new_picture), keys = script.next_edit(board), {"reply_markup": board["keyboard"]}
        if new_picture:
            await query.edit_message_media(InputMediaPhoto(board["photo"], caption, "HTML"), api_kwargs=keys)
        else:
            await query.edit_message_caption(caption, parse_mode="HTML", api_kwargs=keys)

    builder = Application.builder().token(script.token).base_url(f"{script.api_url}/bot")
    if transport:
        builder.request(transport()).get_updates_request(transport())
    application = builder.concurrent_updates(script.concurrency).job_queue(None).build()
    application.add_handler(CallbackQueryHandler(on_tap))
    assert application.updater
    async with application:
        await application.start()
        await application.updater.start_polling(timeout=25)
        await asyncio.Event().wait()
