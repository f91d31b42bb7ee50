"""Keeps a message showing its subject's newest state: a board, a panel, or a feature's own.

Its owner says what to show, as a `Page`, only when the chat's turn comes, so no state in between is sent.
This module decides between an edit and a new message, and has the one policy on refusals:

1. A message or a thread that has gone is replaced by a new message, in the next best place.
2. After any other refusal it is posted afresh, once, without its picture if that was the trouble.
3. If that fails, or the bot may not write there, its owner is told, and one last edit is tried.
4. Then it is given up, until its owner asks again.
"""

import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from cachetools import LRUCache
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, ephemeral, refusals
from telebot.chat.bot_api.places import Place, Thread, ThreadKind
from telebot.chat.bot_api.sender import Redo, Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.outbox import Outbox, at_most_once
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen
from telebot.store import messages as store
from telebot.store.database import Connection, Database
from telebot.store.messages import MessageRow

log = logging.getLogger(__name__)

_MALFORMED = "can't parse entities|(message|caption) is too long|text is empty|button_data_invalid"


class Attempt(Enum):
    """How a message is drawn next. All but the first follow a refusal."""

    USUAL = auto()
    AFRESH = auto()
    IN_PLACE = auto()  # the last: by an edit, even if a new message is due


@dataclass(slots=True, eq=False)
class LiveMessage:
    """Memory changes before the row does: a message is in the chat even if its row could not be written."""

    row: MessageRow
    showing: Hashable = None  # the digest of its page, if that is known
    attempt: Attempt = Attempt.USUAL
    wants_post: bool = False  # somebody has asked to see it at the bottom of the chat
    unsaved: bool = False  # it has been posted since its row was written
    posted_at: float | None = None
    text_edition: int | None = None  # one that goes without pictures, since a picture was refused
    afterwards: Screen | None = None  # what the end that it shows becomes, once it is left behind

    @property
    def id(self) -> int | None:
        return self.row.message_id

    @property
    def thread(self) -> Thread | None:
        return Thread(ThreadKind(self.row.thread_kind), self.row.thread_id) if self.row.thread_id else None

    @thread.setter
    def thread(self, thread: Thread | None) -> None:
        self.row.thread_kind = (thread.kind if thread else ThreadKind.TOPIC).value
        self.row.thread_id = thread.id if thread else None

    def is_due_a_post(self, revision: int) -> bool:
        is_asked = self.row.posted_revision < self.row.repost_revision <= revision
        return self.id is None or self.wants_post or is_asked

    def save(self, connection: Connection, *_: object) -> None:
        store.save(connection, self.row)


def new_message(kind: str, subject_id: int, player_id: int = 0, thread: Thread | None = None) -> LiveMessage:
    message = LiveMessage(MessageRow(kind=kind, subject_id=subject_id, player_id=player_id))
    message.thread = thread
    return message


@dataclass(slots=True)
class Page:
    """What a message is to show now, and what its owner does about the result."""

    message: LiveMessage
    screen: Screen
    digest: Hashable  # It is edited only when this changes.
    shown: Callable[[], Awaitable[object]]
    given_up: Callable[[], Awaitable[object]]
    shut_out: Callable[[], Awaitable[bool]] | None = None  # says whether it has asked for a drawing itself
    revision: int = 0
    edition: int = 0
    is_final: bool = False  # An end stays in the chat, and the next edition is a new message.
    is_news: bool = False  # An edit notifies nobody, so what must not be missed is a new message.
    rings: bool = False  # in a group, if it is a new message
    is_buried: bool = False  # If it has changed, it moves to the bottom of the chat.
    is_optional: bool = False  # It is never sent twice, nor brought back once it has gone.
    needs_its_thread: bool = False
    receiver: int = 0  # of an ephemeral message, by Telegram's id


Compose = Callable[[int], Awaitable[Page | None]]  # is given the chat's id


def is_our_mistake(error: Exception) -> bool:
    if isinstance(error, TelegramError):
        return refusals.says(error, _MALFORMED)
    return not isinstance(error, Redo | Unavailable)


class LiveMessages:
    def __init__(
        self, sender: Sender, outbox: Outbox, database: Database, clock: Clock, tasks: BackgroundTasks
    ) -> None:
        self._outbox = outbox
        self._sender, self._database, self._clock, self._tasks = sender, database, clock, tasks
        self.cache: LRUCache[tuple[str, int], dict[int, LiveMessage]] = LRUCache(40_000)

    async def of(self, kind: str, subject_id: int) -> dict[int, LiveMessage]:
        """Gives a subject's messages by player, with 0 for the one that a chat shares."""
        if (kind, subject_id) not in self.cache:
            rows = await self._database.run(store.of_subject, kind, subject_id)
            self.cache.setdefault((kind, subject_id), {row.player_id: LiveMessage(row) for row in rows})
        return self.cache[kind, subject_id]

    async def keep(self, message: LiveMessage) -> None:
        """Makes it its player's, in place of any other."""
        row = message.row
        (await self.of(row.kind, row.subject_id))[row.player_id] = message
        await self._database.run_core(message.save)
        message.unsaved = False

    async def forget(self, message: LiveMessage) -> None:
        """Stops keeping it current. It stays in the chat."""
        row = message.row
        known = await self.of(row.kind, row.subject_id)
        if known.get(row.player_id) is message:  # Otherwise the row is its successor's.
            await self._database.run_core(partial(store.remove, row=row))
        if known.get(row.player_id) is message:
            del known[row.player_id]

    def allows_photos(self, chat_id: int) -> bool:
        return chat_id not in self._sender.text_only

    async def draw(self, compose: Compose, chat_id: int) -> bool:
        """Is run by the outbox, and says whether it took a call."""
        if (page := await compose(chat_id)) is None:
            return False
        message, place = page.message, Place(page.message.thread)
        try:
            show = self._show_ephemeral if message.row.ephemeral else self._show
            called = await show(page, chat_id)
        except TelegramError as error:
            if refusals.is_removal(error):
                await self._give_up(page)
            if not refusals.is_refusal(error) or is_our_mistake(error):
                raise
            if await self._after_refusal(page, place, error):
                raise Redo from None
            return True
        message.attempt = Attempt.USUAL
        await page.shown()
        return called

    async def _show_ephemeral(self, page: Page, chat_id: int) -> bool:
        """It is only ever edited: a new message would be an ordinary one, which all the group could read."""
        message = page.message
        if message.id is None or message.showing == page.digest:
            return False
        message.showing = None
        await ephemeral.edit(self._sender.bot, chat_id, page.receiver, message.id, page.screen)
        message.showing = page.digest
        return True

    async def _show(self, page: Page, chat_id: int) -> bool:
        message, row, screen, place = page.message, page.message.row, page.screen, Place(page.message.thread)
        if message.text_edition == page.edition or not self.allows_photos(chat_id):
            screen = replace(screen, picture=None)
        is_same_end = page.is_final and row.edition == page.edition
        old, was_wanted = None if row.is_final and not is_same_end else row.message_id, message.wants_post
        is_usual = message.attempt is Attempt.USUAL
        moves = message.is_due_a_post(page.revision) or page.is_news
        stays = old is not None and (not moves if is_usual else message.attempt is Attempt.IN_PLACE)
        if stays and row.has_picture == bool(screen.picture) and message.showing == page.digest:
            return False
        message.posted_at = message.posted_at or self._clock.now()
        photo = await self._sender.paint(chat_id, screen)
        message.showing = None  # A call that fails may still have taken effect.
        if old is None:
            self._leave_behind(message, chat_id)
            row.message_id, row.is_final = None, False
        # No edit turns a photo into text, or back.
        if old and stays and row.has_picture == bool(photo) and not (is_usual and page.is_buried):
            row.edition, row.is_final = page.edition, page.is_final
            await self._sender.edit(chat_id, old, screen, photo)
        else:
            with at_most_once() if page.is_optional else nullcontext():
                row.message_id = await self._sender.send(chat_id, screen, photo, place, page.rings)
            row.edition, row.is_final = page.edition, page.is_final
            row.has_picture, row.posted_revision = bool(photo), page.revision
            message.posted_at, message.unsaved = self._clock.now(), True
            if old:
                self._tasks.spawn(calls.delete(self._sender.bot, chat_id, old))
        message.showing, message.wants_post = page.digest, message.wants_post and not was_wanted
        message.afterwards = screen.afterwards if page.is_final else None
        return True

    def _leave_behind(self, message: LiveMessage, chat_id: int) -> None:
        """An end that stays in the chat stops offering what no longer works, when there is room to spare."""
        screen, message.afterwards = message.afterwards, None
        message_id, has_picture = message.id, message.row.has_picture
        if screen is None or message_id is None:
            return

        async def edit(to: int) -> bool:
            photo = await self._sender.paint(to, screen) if has_picture else None
            if has_picture != bool(photo):
                return False
            with refusals.excusing(refusals.GONE):
                await self._sender.edit(to, message_id, screen, photo)
            return True

        self._outbox.add(chat_id, ("edit", message_id), SendJob(Priority.NEWS, edit))

    async def _after_refusal(self, page: Page, place: Place, error: TelegramError) -> bool:
        """Says whether to draw it again."""
        message, row = page.message, page.message.row
        was, is_gone = message.attempt, refusals.says(error, refusals.GONE)
        event = "panel_refused" if row.kind == store.PANEL else "board_refused"
        subject = "table" if row.kind in (store.BOARD, store.PANEL) else row.kind
        level, description = logging.INFO if is_gone else logging.WARNING, refusals.description(error)
        log.log(level, "%s %s=%d description=%r", event, subject, row.subject_id, description)
        is_left_false = page.is_optional and not refusals.says(error, "not found")  # Its owner deletes it.
        if is_gone and was is not Attempt.AFRESH and not is_left_false:
            row.message_id = None
        elsewhere = refusals.says(error, refusals.NO_THREAD) and place.next_best()
        is_lost = row.ephemeral or (is_gone and page.is_optional) or (elsewhere and page.needs_its_thread)
        if elsewhere and not is_lost:
            if message.thread == place.thread:  # Otherwise somebody has just moved it.
                message.thread = elsewhere.thread
            message.attempt = Attempt.AFRESH
        elif is_lost or was is Attempt.IN_PLACE:
            await self._give_up(page)
            return False
        elif was is Attempt.USUAL and not refusals.says(error, refusals.SHUT_OUT):
            message.attempt = Attempt.AFRESH
            if refusals.says(error, refusals.BAD_PICTURE):
                message.text_edition = page.edition
        else:
            message.attempt = Attempt.IN_PLACE
            return not (page.shut_out and await page.shut_out())
        return True

    async def _give_up(self, page: Page) -> None:
        page.message.attempt = Attempt.USUAL
        await page.given_up()
