"""Takes each update to its handler, a chat's in order, and sees that whoever asked hears back."""

import asyncio
import logging
import re
from collections.abc import Hashable

from cachetools import LRUCache
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update
from telegram.error import TelegramError

from telebot.chat import routes, visitors
from telebot.chat.handlers import guide
from telebot.chat.handlers.typed import typed
from telebot.chat.services import Services
from telebot.chat.throttle import Throttle
from telebot.chat.visit import Answer, Visit
from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.runtime.locks import Locks
from telebot.runtime.translations import Words, words_in
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_GONE = (ChatMember.LEFT, ChatMember.BANNED)


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._in_order = Locks()
        self._throttle = Throttle()
        # Telegram may deliver an update twice, and its update ids can start again at random.
        self._seen: LRUCache[Hashable, bool] = LRUCache(20_000)
        self._languages: LRUCache[int, str] = LRUCache(20_000)  # for when the database cannot tell us

    def accept(self, update: Update) -> asyncio.Task[None]:
        """The task ends once the update's effects are committed."""
        self._services.answers.arrivals += 1
        return self._services.background.spawn(self._handle(update, self._services.answers.arrivals))

    async def _handle(self, update: Update, arrival: int) -> None:
        chat, query, message = update.effective_chat, update.callback_query, update.message
        if chat is None or chat.type == Chat.CHANNEL:
            if query:
                self._services.answers.to_query(query.id, Answer())
            return
        key = _identity(update, chat)
        if key in self._seen:
            return
        self._seen[key] = True
        try:
            async with self._in_order(chat.id):
                if query:
                    await self._tap(query, chat, arrival)
                elif message:
                    await self._message(message, arrival)
                elif update.my_chat_member:
                    await self._membership(update.my_chat_member, arrival)
        except Exception:
            self._seen.pop(key, None)  # A webhook has it sent again.
            raise

    async def _tap(self, query: CallbackQuery, chat: Chat, arrival: int) -> None:
        services, user, visit = self._services, query.from_user.id, None
        try:
            if not self._throttle.allows(user, services.clock.now()):
                raise Refused("slow-down")
            visit = await visitors.from_tap(services.people, query, chat, arrival)
            self._languages[user] = visit.words.language
            if not visitors.is_person(query.from_user):
                raise Refused("button-unknown")
            handler, arguments = routes.read_tap(query.data or "")
            answer = await handler(services, visit, *arguments)
        except Exception as error:
            text = _apology(error, self._words(user))
            answer = Answer(text, alert=bool(text))
        if visit is None:
            services.answers.to_query(query.id, answer or Answer())
        elif answer is not None:
            services.answers.give(visit, answer)
        self._note_move(visit, user)

    async def _message(self, message: Message, arrival: int) -> None:
        services, chat = self._services, message.chat
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = message.migrate_from_chat_id or chat.id, message.migrate_to_chat_id or chat.id
            await services.mishaps.moved(old, new)
        elif message.forum_topic_reopened or message.general_forum_topic_unhidden:
            await services.mishaps.let_back_in(chat.id)
        elif route := self._route(message):
            user, visit = (message.sender_chat or message.from_user or chat).id, None
            try:
                if not self._throttle.allows(user, services.clock.now()):
                    raise Refused("slow-down")
                visit = await visitors.from_message(services.people, message, route[1], arrival)
                self._languages[user] = visit.words.language
                await route[0](services, visit)
            except Exception as error:
                if text := _apology(error, self._words(user)):
                    quoted = message.message_id if chat.id < 0 else None
                    services.notes.send(chat.id, Screen(text), visitors.thread_of(message), quoted)
            self._note_move(visit, user)

    def _route(self, message: Message) -> tuple[routes.Command, str] | None:
        """In a group, whatever is not one of our commands is not for us."""
        text = (message.text or "").strip()
        command = _COMMAND.fullmatch(text)
        addressee = (command[2] or "").lower() if command else ""
        is_ours = addressee == self._services.bot.username.lower()
        if command and (is_ours or not addressee) and (run := routes.commands().get(command[1].lower())):
            return run, command[3] or ""
        if command and (is_ours or message.chat.type == Chat.PRIVATE):
            return guide.unknown_command, ""
        if message.chat.type == Chat.PRIVATE and (text or message.effective_attachment):
            return typed, text
        return None

    async def _membership(self, change: ChatMemberUpdated, arrival: int) -> None:
        services, chat = self._services, change.chat
        if change.new_chat_member.status in _GONE:
            await services.mishaps.barred(chat.id)
        elif chat.type == Chat.PRIVATE:
            return
        elif change.old_chat_member.status in _GONE:
            visit = await visitors.visit_of(services.people, change.from_user, chat, "", arrival)
            services.reply(visit, guide.welcome(services, visit))
        else:
            await services.mishaps.let_back_in(chat.id)

    def _words(self, user: int) -> Words:
        return words_in(self._languages.get(user, self._services.settings.default_language))

    def _note_move(self, visit: Visit | None, user: int) -> None:
        if visit is not None and visit.moved:
            self._throttle.clear(user)


def _identity(update: Update, chat: Chat) -> Hashable:
    if update.callback_query:
        return update.callback_query.id
    return (chat.id, update.message.message_id) if update.message else (chat.id, "", update.update_id)


def _apology(error: Exception, words: Words) -> str:
    if isinstance(error, AlreadyDone):
        return ""
    if isinstance(error, Refused):
        return words(error.key, **error.variables)
    passing = isinstance(error, Unavailable | TelegramError)
    log.log(logging.WARNING if passing else logging.ERROR, "update_failed", exc_info=error)
    return words("try-again" if passing else "fault")
