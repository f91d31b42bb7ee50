"""python-telegram-bot on our own transport: what our bot would make if its own work were free."""

from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.config import Settings
from tests.benchmarks.peers.application import serve
from tests.benchmarks.peers.script import Script, run_scripts


async def _serve(script: Script) -> None:
    settings = Settings(telegram_bot_token=script.token, telegram_api_url=script.api_url)
    await serve(script, lambda: AiohttpRequest(settings))


if __name__ == "__main__":
    run_scripts(_serve)
