"""Says hello to a group once, however many ways Telegram has of telling that the bot was added."""

from contextlib import suppress

from telegram import Update

from telebot.chat.bot_api.places import Place
from telebot.chat.context import Context
from telebot.chat.handlers import guide
from telebot.errors import Unavailable

_WAIT_SECONDS = 3


def greet(context: Context) -> None:
    context.services.to_greet.discard(context.chat_id)
    if context.chat_id not in context.services.greeted:
        context.services.greeted[context.chat_id] = True
        context.services.replies.send(context.chat_id, guide.welcome(context), Place(context.thread))


async def joined(update: Update, context: Context) -> None:
    """The service message, which a large group or one with hidden members may leave out."""
    assert update.message is not None
    newcomers = [user.id for user in update.message.new_chat_members]
    if context.bot.id in newcomers or update.message.group_chat_created:
        await context.identify(update)
        greet(context)


def greet_soon(update: Update, context: Context, chat_id: int) -> None:
    """For a change of the bot's status. An upgrade looks the same, until the news of it follows."""
    services = context.services

    async def unless_done() -> None:
        if chat_id in services.to_greet:
            services.to_greet.remove(chat_id)
            with suppress(Unavailable):
                await context.identify(update)
                if context.group and context.group.former_telegram_id is None:
                    greet(context)

    if chat_id not in services.greeted:
        services.to_greet.add(chat_id)
        services.clock.call_later(_WAIT_SECONDS, lambda: services.tasks.spawn(unless_done()))
