"""What a handler is given: who asked, where, in which language, and the parts to work with."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cached_property
from time import perf_counter
from typing import Any, TypeVar

from telegram import Bot, Chat, Message, Update, User
from telegram.error import TimedOut
from telegram.ext import CallbackContext

from telebot.chat.bot_api import calls, ephemeral
from telebot.chat.bot_api.places import Place, ThreadKind, answering, ephemeral_of, thread_of
from telebot.chat.intake.dispatcher import IN_FLIGHT, App
from telebot.chat.services import Services
from telebot.players.players import NOT_PEOPLE
from telebot.runtime.translations import Words, words_in
from telebot.screens.names import escape
from telebot.screens.screen import Screen
from telebot.store.messages import BoardMessage
from telebot.store.models import Player
from telebot.tables.public import LIVE, OPEN, Reason, Status
from telebot.tables.table import Table

PATIENCE_SECONDS = 10  # for Telegram, from an update's arrival: a tap can be answered for 15

_NOBODY = Player(id=0, telegram_id=None, name="")
_T = TypeVar("_T")


def person(user: User | None, sender_chat: Chat | None = None) -> User | None:
    return user if user and not (sender_chat or user.is_bot or user.id in NOT_PEOPLE) else None


class Context(CallbackContext[Bot, Any, Any, Services]):
    def __init__(self, application: App, *ids: Any, **named: Any) -> None:
        super().__init__(application, *ids, **named)
        self.in_flight = IN_FLIGHT.get()
        self.services = services = self.bot_data
        self.games, self.database = services.games, services.database
        self.tables, self.players = services.tables, services.players
        self.table_id: int | None = None  # once the update is known to be about a table
        self.began_at, self.has_closed_menu = perf_counter(), False
        self.question: Callable[[], object] | None = None  # shows it, once a double tap would be over

    async def identify(self, update: Update) -> None:
        """Only for an update that we act on, so that a group's chatter costs no query."""
        assert update.effective_chat is not None
        chat, self.message, self.query = update.effective_chat, update.message, update.callback_query
        # None for what is sent on behalf of a chat, since there is no telling by whom.
        self.user = user = person(update.effective_user, self.message.sender_chat if self.message else None)
        self.player = await self.players.identify(user.id, user.first_name) if user else _NOBODY
        self.group = None
        if chat.type != Chat.PRIVATE:
            self.group = await self.services.groups.identify(chat.id, chat.title or "")
        elif self.player.id and not self.player.settings.reachable:
            self.player = await self.players.save(self.player, reachable=True)
        elif user and not self.player.id:  # a passer-by, of whom nothing is stored
            self.player.settings = self.player.settings.model_copy(update={"reachable": True})
        self.chat_id = (self.group and self.group.telegram_id) or chat.id
        source = self.query.message if self.query else self.message
        self.thread = thread_of(source)
        self.is_direct = bool(self.thread and self.thread.kind is ThreadKind.DIRECT)
        self.ephemeral = ephemeral_of(source, update.effective_user.id if update.effective_user else 0)
        # 0 for an ephemeral message, and for one of the group that a supergroup used to be.
        self.message_id = source.message_id if source and self.chat_id == chat.id else 0
        # The same if Telegram delivers the update again. A supergroup numbers its messages afresh.
        place = f"{chat.type[0]}{(self.group or self.player).id}"
        self.request_id = f"q{self.query.id}" if self.query else f"{place}.{source and source.message_id}"
        if self.message and not self.message.message_id:  # An ephemeral message's own id is used again.
            self.request_id += f".{self.ephemeral and self.ephemeral.id}.{self.message.date.timestamp():.0f}"

    async def wait_in_line(self) -> None:
        """Lets the sender's earlier update go first, if it is still asking Telegram."""
        if self.services.sender_lock((self.chat_id, self.player.telegram_id)).locked():
            async with self._out_of_the_way():
                pass

    @property
    def words(self) -> Words:
        """The player's own."""
        return words_in(self.players.language_of(self.player, self.group))

    @property
    def chat_words(self) -> Words:
        """For what the whole chat will read."""
        return words_in(self.group.settings.language) if self.group else self.words

    @cached_property
    def replied_to(self) -> Message | None:
        """Everything in a topic "replies" to its creation, which does not count."""
        quoted = self.message and self.message.reply_to_message
        return quoted if quoted and not quoted.forum_topic_created else None

    def reply(self, screen: Screen) -> None:
        """A new message where the update came from."""
        is_asked = self.message and (self.ephemeral or self.message_id)
        place = answering(self.message) if self.message and is_asked else Place(self.thread)
        self.services.replies.send(self.chat_id, screen, place)

    def say(self, text: str) -> None:
        self.reply(Screen(escape(text)))

    def ask(self, show: Callable[[], object]) -> None:
        """Puts a question about something final. A double tap must neither answer it nor dismiss it."""
        if self.query and self.tables.double_taps.seconds:
            self.question = show
        else:
            show()

    async def edit_menu(self, screen: Screen) -> None:
        """Replaces the menu that was tapped."""
        if await self._tapped_a_menu():
            self.services.replies.edit(self.chat_id, self.ephemeral or self.message_id, screen)

    async def close_menu(self) -> None:
        self.has_closed_menu = True
        if self.query and self.ephemeral:
            self.services.tasks.spawn(ephemeral.delete(self.bot, self.chat_id, *self.ephemeral))
        elif self.query and await self._tapped_a_menu():
            self.services.tasks.spawn(calls.delete(self.bot, self.chat_id, self.message_id))

    async def _tapped_a_menu(self) -> bool:
        """Forged data could name a board, or a picture, as that menu."""
        tables, tapped = await self.tables_here(LIVE) if self.group else [], self.query and self.query.message
        is_board = self.message_id in [(await self.board_of(one)).message_id for one in tables]
        return not (is_board or getattr(tapped, "photo", None))

    async def ask_telegram(self, call: Awaitable[_T]) -> _T:
        """The only way for a handler to wait for Telegram. All other updates go on meanwhile."""
        async with self._out_of_the_way():
            try:
                async with asyncio.timeout(self.in_flight.received_at + PATIENCE_SECONDS - perf_counter()):
                    return await call
            except TimeoutError:
                raise TimedOut from None

    @asynccontextmanager
    async def _out_of_the_way(self) -> AsyncIterator[None]:
        self.in_flight.set_aside()
        self.in_flight.unlock_chat()
        async with self.services.sender_lock((self.chat_id, self.player.telegram_id)):
            yield
            await self.in_flight.lock_chat()
        self.group = self.group and await self.services.groups.get(self.group.id)

    async def is_admin(self) -> bool:
        """Of this group. An anonymous admin writes as the group itself."""
        if self.group and self.user:
            return await self.ask_telegram(calls.is_admin(self.bot, self.chat_id, self.user.id))
        return bool(self.group and self.message and self.message.sender_chat == self.message.chat)

    async def tables_here(self, statuses: tuple[Status, ...] = OPEN) -> list[Table]:
        """A group's tables; in private, all of the player's that have not been put away."""
        if self.group is not None:
            tables = await self.tables.in_group(self.group.id, statuses)
            # People who write to a channel share a chat, but see only their own topic.
            return await self.in_this_thread(tables) if self.is_direct else tables
        tables = await self.tables.of_player(self.player.id, statuses)
        return [table for table in tables if table.reason is not Reason.SHELVED]

    async def in_this_thread(self, tables: list[Table]) -> list[Table]:
        return [one for one in tables if (await self.services.messages.of(one)).thread == self.thread]

    async def board_of(self, table: Table) -> BoardMessage:
        return (await self.services.messages.of(table)).board

    def deep_link(self, payload: str) -> str:
        return f"https://t.me/{self.bot.username}?start={payload}"
