"""Handles Telegram's news of a chat: who comes and goes, an upgrade, a topic that closes or reopens."""

from cachetools import TTLCache
from telegram import Chat, ChatMemberRestricted, Update, User

from telebot.chat.bot_api.calls import is_in_chat
from telebot.chat.bot_api.places import Place, thread_of
from telebot.chat.bot_api.sender import Sender
from telebot.chat.chat_events import ChatEvents
from telebot.chat.context import Context
from telebot.chat.events import MemberJoined
from telebot.chat.handlers import guide
from telebot.runtime.clock import Clock

_GREETED_SECONDS = (
    10  # Telegram has several ways of telling that the bot was added, and a group gets one hello.
)
_WAIT_SECONDS = 3


class ChatNews:
    def __init__(self, events: ChatEvents, sender: Sender, clock: Clock) -> None:
        self._events, self._sender = events, sender
        self._greeted: TTLCache[int, bool] = TTLCache(20_000, _GREETED_SECONDS, clock.now)
        self._to_greet: set[int] = set()  # groups, in a moment

    async def start_command(self, context: Context) -> None:
        """Handles `/start` with no link that anything else knows."""
        if context.group and not (context.thread or context.ephemeral):
            self._greet(context)  # A `?startgroup=` link sends this on top of adding the bot.
            return
        if context.group is None:
            await context.register()
        context.reply(guide.welcome(context))

    async def bot_changed(self, update: Update, context: Context) -> None:
        change = update.my_chat_member
        assert change is not None
        if not is_in_chat(change.new_chat_member):
            self._greeted.pop(change.chat.id, None)
            self._to_greet.discard(change.chat.id)
            await self._events.forbidden(change.chat.id, by=change.from_user.id)
        elif isinstance(new := change.new_chat_member, ChatMemberRestricted) and not new.can_send_messages:
            await self._events.silenced(change.chat.id, by=change.from_user.id)
        elif is_in_chat(change.old_chat_member):
            self._sender.text_only.pop(change.chat.id, None)  # Photos may be allowed again.
            await self._events.writable(change.chat.id)
        elif change.chat.type != Chat.PRIVATE and change.chat.id not in self._greeted:
            self._to_greet.add(change.chat.id)  # An upgrade looks the same, until the news of it follows.
            context.tasks.later(_WAIT_SECONDS, self._greet_unless_done, update, context, change.chat.id)

    async def joined(self, update: Update, context: Context) -> None:
        """The service message, which a large group or one with hidden members may leave out."""
        assert update.message is not None
        newcomers = [user.id for user in update.message.new_chat_members]
        for newcomer in newcomers:
            await _tell_joined(context, update.message.chat_id, newcomer)
        if context.bot.id in newcomers or update.message.group_chat_created:
            await context.identify(update)
            self._greet(context)

    async def member_changed(self, update: Update, context: Context) -> None:
        """Only a bot that is an admin is told."""
        if (change := update.chat_member) and is_in_chat(change.new_chat_member):
            await _tell_joined(context, change.chat.id, change.new_chat_member.user.id)
        elif change:
            await _unseat(context, change.chat.id, change.new_chat_member.user, change.from_user)

    async def member_left(self, update: Update, context: Context) -> None:
        if (message := update.message) and message.left_chat_member:
            await _unseat(context, message.chat_id, message.left_chat_member, message.from_user)

    async def migrated(self, update: Update, context: Context) -> None:
        if message := update.message:
            old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
            self._greeted[new or message.chat_id] = True  # The bot is no newcomer there.
            await self._events.migrated(old or message.chat_id, new or message.chat_id)

    async def topic_closed(self, update: Update, context: Context) -> None:
        if (message := update.message) and message.from_user:
            await self._events.thread_closed(message.chat_id, thread_of(message), message.from_user.id)

    async def reopened(self, update: Update, context: Context) -> None:
        if update.message:
            await self._events.writable(update.message.chat_id)

    def _greet(self, context: Context) -> None:
        self._to_greet.discard(context.chat_id)
        if context.chat_id not in self._greeted:
            self._greeted[context.chat_id] = True
            context.notices.send(context.chat_id, guide.welcome(context), Place(context.thread))

    async def _greet_unless_done(self, update: Update, context: Context, chat_id: int) -> None:
        if chat_id in self._to_greet:
            await context.identify(update)
            if context.group and context.group.former_telegram_id is None:
                self._greet(context)
            self._to_greet.discard(chat_id)


async def _tell_joined(context: Context, chat_id: int, member: int) -> None:
    if (player := await context.players.find(member)) and (group := await context.groups.find(chat_id)):
        await context.bot_data.news.tell(MemberJoined(group.id, player.id))


async def _unseat(context: Context, chat_id: int, member: User, by: User | None) -> None:
    player, group = await context.players.find(member.id), await context.groups.find(chat_id)
    if player and group:
        await context.membership.unseat(group.id, player, expelled=by != member)
