"""The baseline: a python-telegram-bot application that only answers each tap and edits one photo.

It is spared all that it can be: no job queue, no logging, no upload, and boards and keyboards made
beforehand. It changes the picture, by its `file_id`, as often as our bot does, and otherwise the caption.
"""

import json
import os
import sys
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from telegram import InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler

BOARDS_FILE = "boards.json"


def main() -> None:
    # Without this optional package, httpx searches the disk for it on every call: an eighth of its time.
    if find_spec("sniffio") is None:
        sys.modules["sniffio"] = None  # type: ignore[assignment]
    boards = json.loads(Path(BOARDS_FILE).read_text(encoding="utf-8"))
    share = float(os.environ["NEW_PICTURE_SHARE"])
    edits = count()

    async def on_tap(update: Update, _: object) -> None:
        query, chat = update.callback_query, update.effective_chat
        assert query and chat
        board = boards[str(chat.id)]
        await query.answer(board["answer"])
        number, keys = next(edits), {"reply_markup": board["keyboard"]}
        caption = f"{board['html']} {number}"  # An edit must change something.
        if int((number + 1) * share) > int(number * share):
            await query.edit_message_media(InputMediaPhoto(board["photo"], caption, "HTML"), api_kwargs=keys)
        else:
            await query.edit_message_caption(caption, parse_mode="HTML", api_kwargs=keys)

    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .concurrent_updates(int(os.environ["CONCURRENCY"]))
        .job_queue(None)
        .build()
    )
    application.add_handler(CallbackQueryHandler(on_tap))
    application.run_polling(timeout=25)


if __name__ == "__main__":
    main()
