"""Telegram's news of a chat: the bot or a member comes or goes, the group is upgraded, a topic reopens."""

from telegram import Chat, ChatMemberRestricted, Update, User

from telebot.chat.bot_api.calls import is_in_chat
from telebot.chat.bot_api.places import thread_of
from telebot.chat.context import Context
from telebot.chat.handlers import greeting
from telebot.store import next_game


async def membership_changed(update: Update, context: Context) -> None:
    change = update.my_chat_member
    assert change is not None
    if not is_in_chat(change.new_chat_member):
        context.services.greeted.pop(change.chat.id, None)
        context.services.to_greet.discard(change.chat.id)
        await context.services.chat_events.forbidden(change.chat.id, by=change.from_user.id)
    elif isinstance(new := change.new_chat_member, ChatMemberRestricted) and not new.can_send_messages:
        await context.services.chat_events.silenced(change.chat.id, by=change.from_user.id)
    elif is_in_chat(change.old_chat_member):
        context.services.boards.sender.text_only.pop(change.chat.id, None)  # Photos may be allowed again.
        await context.services.chat_events.writable(change.chat.id)
    elif change.chat.type != Chat.PRIVATE:
        greeting.greet_soon(update, context, change.chat.id)


async def member_changed(update: Update, context: Context) -> None:
    """Only a bot that is an admin is told."""
    if (change := update.chat_member) and not is_in_chat(change.new_chat_member):
        await _unseat(context, change.chat.id, change.new_chat_member.user, change.from_user)


async def member_left(update: Update, context: Context) -> None:
    if (message := update.message) and message.left_chat_member:
        await _unseat(context, message.chat_id, message.left_chat_member, message.from_user)


async def _unseat(context: Context, chat_id: int, member: User, by: User | None) -> None:
    player, group = await context.players.find(member.id), await context.services.groups.find(chat_id)
    if player and group:
        await context.services.membership.unseat(group.id, player, expelled=by != member)
        await context.database.run(next_game.remove, group.id, player.id)


async def migrated(update: Update, context: Context) -> None:
    if message := update.message:
        old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
        context.services.greeted[new or message.chat_id] = True  # The bot is no newcomer there.
        await context.services.chat_events.migrated(old or message.chat_id, new or message.chat_id)


async def topic_closed(update: Update, context: Context) -> None:
    if (message := update.message) and message.from_user:
        await context.services.chat_events.thread_closed(
            message.chat_id, thread_of(message), message.from_user.id
        )


async def reopened(update: Update, context: Context) -> None:
    if update.message:
        await context.services.chat_events.writable(update.message.chat_id)
