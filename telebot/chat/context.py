"""What a handler is given: who asked, where, in which language, and the few parts that handlers work with."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import cached_property, partial
from math import inf
from time import perf_counter
from typing import Any, TypeVar

from telegram import Bot, Chat, Message, Update, User
from telegram.error import TelegramError, TimedOut
from telegram.ext import CallbackContext

from telebot.chat.bot_api import calls, ephemeral
from telebot.chat.bot_api.places import Place, Receiver, ThreadKind, answering, ephemeral_of, thread_of
from telebot.chat.bot_api.sender import Drawn
from telebot.chat.command_menus import check_chat_menu, set_chat_menu
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.delivery.chat_queue import Priority
from telebot.chat.delivery.notices import Notice
from telebot.chat.handlers.commands import command_in
from telebot.chat.intake.dispatcher import IN_FLIGHT, App
from telebot.chat.parts import Parts
from telebot.players.players import NOT_PEOPLE, storable
from telebot.runtime.translations import Words, words_in
from telebot.screens import callbacks
from telebot.screens.names import escape
from telebot.screens.screen import Screen
from telebot.store.models import Player
from telebot.tables.double_taps import Press
from telebot.tables.public import LIVE, OPEN, Reason, Status
from telebot.tables.table import Table

PATIENCE_SECONDS = 10  # for Telegram, from an update's arrival: a tap can be answered for 15
_ASKING_AGAIN = (2, 60)  # seconds: no sooner than an answer could be missed, and before it is forgotten

_NOBODY = Player(id=0, telegram_id=None, name="")
_T = TypeVar("_T")


def person(user: User | None, sender_chat: Chat | None = None) -> User | None:
    return user if user and not (sender_chat or user.is_bot or user.id in NOT_PEOPLE) else None


class Context(CallbackContext[Bot, Any, Any, Parts]):
    def __init__(self, application: App, *ids: Any, **named: Any) -> None:
        super().__init__(application, *ids, **named)
        self.in_flight = IN_FLIGHT.get()
        self.button: callbacks.Callback | None = None  # what was tapped
        self._parts = parts = self.bot_data
        self.games, self.database, self.clock, self.tasks = (
            parts.games,
            parts.database,
            parts.clock,
            parts.tasks,
        )
        self.players, self.groups, self.tables, self.views = (
            parts.players,
            parts.groups,
            parts.tables,
            parts.views,
        )
        self.boards, self.panels, self.notices = parts.boards, parts.panels, parts.notices
        self.membership, self.questions, self.menu = parts.membership, parts.questions, parts.menu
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
            self.group = await self.groups.identify(chat.id, chat.title or "")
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
        if self._parts.sender_lock((self.chat_id, self.player.telegram_id)).locked():
            async with self._out_of_the_way():
                pass

    @property
    def words(self) -> Words:
        """The player's own."""
        return words_in(self.players.language_of(self.player, self.group))

    @property
    def chat_words(self) -> Words:
        """For an answer that is the whole chat's to read: the group's, unless it is unseen."""
        return words_in(self.group.settings.language) if self.group and not self.ephemeral else self.words

    @property
    def is_unseen(self) -> bool:
        """Whether the sender alone sees a command's `reply`, or a tap's `edit_menu`."""
        return self.group is None or self.ephemeral is not None

    @property
    def argument(self) -> str:
        """What follows the command, as it was typed but fit to be stored."""
        command = self.message and command_in(self.message)
        return storable(command.rest) if command else ""

    @cached_property
    def replied_to(self) -> Message | None:
        """Everything in a topic "replies" to its creation, which does not count."""
        quoted = self.message and self.message.reply_to_message
        return quoted if quoted and not quoted.forum_topic_created else None

    def reply(self, screen: Screen) -> None:
        """A new message where the update came from."""
        self.notices.send(self.chat_id, screen, self._place)

    @property
    def _place(self) -> Place:
        is_asked = self.message and (self.ephemeral or self.message_id)
        return answering(self.message) if self.message and is_asked else Place(self.thread)

    async def reply_quietly(self, screen: Screen) -> CallbackAnswer | None:
        """A reply that the rest of a group is spared where Telegram allows it, so it must hold no secret.

        It is for one reader, in `words`, of at most 1,024 characters. A tap's handler returns the result.
        """
        is_possible = self.group and not self.is_direct and self.panels.in_group != "off"
        if self.user and is_possible and self.query:
            self._send_only_to(Receiver(self.user.id, self.query.id), screen)
            return LATER
        if self.user and is_possible and not self.ephemeral and await self._may_answer_unseen(screen):
            self._send_only_to(Receiver(self.user.id), screen)
        else:
            self.reply(screen)
        return None

    async def _may_answer_unseen(self, screen: Screen) -> bool:
        """For a command that everyone saw. An old app shows no ephemeral answer, so its user asks again."""
        asked, now = (self.chat_id, self.player.telegram_id, hash(screen.text)), self.clock.now()
        soonest, latest = _ASKING_AGAIN
        if soonest <= now - self.menu.asked_at.pop(asked, -inf) <= latest:
            return False
        with suppress(TelegramError):
            if await self.ask_telegram(calls.is_admin(self.bot, self.chat_id, self.bot.id)):
                self.menu.asked_at[asked] = now
                return True
        return False

    def _send_only_to(self, receiver: Receiver, screen: Screen) -> None:
        """Telegram takes it only while the tap is unanswered. If it fails twice, it goes openly."""
        is_waiting, has_failed = True, False

        def finish(remark: str = "") -> None:
            nonlocal is_waiting
            is_waiting = False
            if self.query:
                self.answer(CallbackAnswer(remark and self.words(remark)))

        def on_sent(message_id: int) -> None:
            if message_id:  # An older server has posted it for all to see.
                self.panels.in_group = "off"
            finish("" if message_id else "quiet-sent")

        async def on_failure() -> None:
            nonlocal has_failed
            if has_failed:
                finish()
                self.reply(screen)
            has_failed = True

        async def claim() -> Notice | None:
            place = Place(self.thread, only_for=receiver)
            return Notice(screen, place, on_sent=on_sent, undo=on_failure) if is_waiting else None

        self.notices.once(self.chat_id, self.request_id, claim, Priority.REPLY, portable=False)
        if self.query:
            self.clock.call_later(PATIENCE_SECONDS, partial(finish, "quiet-busy"))

    def set_command_menu(self, member: int | None, language: str) -> None:
        """Of this chat, or of one member of it."""
        self.tasks.spawn(set_chat_menu(self._parts, self.chat_id, member, language))

    def check_command_menus(self) -> None:
        """Those that a choice of language gives this chat and this player."""
        if self.group:
            check_chat_menu(self._parts, self.chat_id, None, self.group.settings.language, False)
        if language := self.player.settings.language:
            member = self.player.telegram_id if self.group else None
            check_chat_menu(self._parts, self.chat_id, member, language, True)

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
            self.notices.edit(self.chat_id, self.ephemeral or self.message_id, screen)

    async def close_menu(self) -> None:
        self.has_closed_menu = True
        if self.query and (self.ephemeral or await self._tapped_a_menu()):
            self.delete_tapped()

    def delete_tapped(self) -> None:
        if self.ephemeral:
            self.tasks.spawn(ephemeral.delete(self.bot, self.chat_id, *self.ephemeral))
        elif self.message_id:
            self.tasks.spawn(calls.delete(self.bot, self.chat_id, self.message_id))

    def answer(self, answer: CallbackAnswer) -> None:
        """Answers the tap, unless that has been done. It is for a handler that has returned `LATER`."""
        assert self.query is not None
        self._parts.answers.send(self.query.id, answer)

    @property
    def is_unanswered(self) -> bool:
        return bool(self.query and self.query.id in self._parts.answers.unanswered)

    @property
    def tap(self) -> Press:
        """This one, as the guard against double taps sees it."""
        assert self.query is not None
        finger, screen = (
            (self.query.from_user.id, self.chat_id),
            (self.chat_id, self.ephemeral or self.message_id),
        )
        return Press(
            finger,
            screen,
            self.query.data,
            self.in_flight.made_at,
            self.in_flight.looked,
            deals=bool(self.button and self.button.may_deal),
            is_move=isinstance(self.button, callbacks.MOVES),
            switches=isinstance(self.button, callbacks.SetFriendly),
            is_start=isinstance(self.button, callbacks.Start),
        )

    def note_change(self) -> None:
        """Tells that guard that this tap has changed something."""
        self.tables.double_taps.note(self.tap, self.began_at, self.has_closed_menu)

    def note_move(self) -> None:
        """A move that lands is no hammering, so play itself is never throttled."""
        self._parts.throttle.clear(self.player.telegram_id)

    def drawn_at(self, message: Hashable) -> Drawn | None:
        """When this process drew a message of this chat, if it did."""
        return self._parts.sender.drawn.get((self.chat_id, message))

    @property
    def started_at(self) -> float:
        return self._parts.started_at

    @property
    def is_of_this_run(self) -> bool:
        """By the tapped message's date, which is in whole seconds. Nothing else tells of an ephemeral one."""
        tapped, started_at = self.query and self.query.message, self.clock.date(self.started_at)
        date = tapped.date.timestamp() if tapped else 0
        return date >= int(started_at) if self.ephemeral else date > started_at

    async def register(self) -> int:
        """Stores the player, who is about to play."""
        changes = {"group_language": self.group.settings.language} if self.group else {"reachable": True}
        self.player = await self.players.save(self.player, None, **changes)
        return self.player.id

    def errand(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """Runs slow work for the player, once, apart from their chat's updates. They hear if it fails."""
        self._parts.errands.start(self.player.id, name, work, lambda key: self.say(self.words(key)))

    async def show_board(self, table: Table, action: Callable[[Table], _T]) -> _T:
        """After `action`, brings the table's board to the bottom of the chat."""
        return await self.boards.repost(table, self.player.id, self.thread, self.request_id, action)

    async def _tapped_a_menu(self) -> bool:
        """Forged data could name a board, or a picture, as that menu."""
        tables, tapped = await self.tables_here(LIVE) if self.group else [], self.query and self.query.message
        is_board = self.message_id in [(await self.boards.of(one)).id for one in tables]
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
        async with self._parts.sender_lock((self.chat_id, self.player.telegram_id)):
            yield
            await self.in_flight.lock_chat()
        self.group = self.group and await self.groups.get(self.group.id)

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
        return [one for one in tables if (await self.boards.of(one)).thread == self.thread]

    def deep_link(self, payload: str) -> str:
        return f"https://t.me/{self.bot.username}?start={payload}"
