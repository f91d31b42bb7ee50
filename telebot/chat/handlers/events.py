"""Telegram's news of a chat: the bot joins or is removed, the group is upgraded, a topic reopens."""

from telegram import Chat, ChatMember, Update

from telebot.chat.context import Context
from telebot.chat.handlers import guide

_GONE = (ChatMember.LEFT, ChatMember.BANNED)


async def membership_changed(update: Update, context: Context) -> None:
    change = update.my_chat_member
    assert change is not None
    if change.new_chat_member.status in _GONE:
        await context.services.chat_events.forbidden(change.chat.id)
    elif change.old_chat_member.status not in _GONE:
        context.services.boards.sender.text_only.pop(change.chat.id, None)  # Photos may be allowed again.
        await context.services.chat_events.writable(change.chat.id)
    elif change.chat.type != Chat.PRIVATE:
        await context.identify(update)
        context.reply(guide.welcome(context))


async def migrated(update: Update, context: Context) -> None:
    if message := update.message:
        old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
        await context.services.chat_events.migrated(old or message.chat_id, new or message.chat_id)


async def reopened(update: Update, context: Context) -> None:
    if update.message:
        await context.services.chat_events.writable(update.message.chat_id)
