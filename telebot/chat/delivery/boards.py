"""Keeps each table's board showing its newest state, and starts the clock once it does."""

import logging
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, TelegramError

from telebot.chat import api
from telebot.chat.delivery.notes import Notes
from telebot.chat.delivery.outbox import Errand, Outbox, Urgency
from telebot.chat.scenes import Questions, own_moves, scene_of, seated
from telebot.errors import Unavailable
from telebot.people import People
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import board, panel
from telebot.screens.games import LOOKS
from telebot.screens.screen import CAPTION_LIMIT, Screen, shown_length
from telebot.tables import ending, records, turns
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.parts import IN_GAME, Posted, Reason, Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_MOST_LESSONS = 3


class Boards:
    def __init__(
        self,
        bot: Bot,
        tables: Tables,
        people: People,
        questions: Questions,
        outbox: Outbox,
        notes: Notes,
        clock: Clock,
        background: BackgroundTasks,
    ) -> None:
        self._bot, self._tables, self._people, self._questions = bot, tables, people, questions
        self._outbox, self._clock, self._background = outbox, clock, background
        self._notes = notes
        self._showing: dict[int, int] = {}  # by table, a hash of the screen in the chat
        self._unsaved: dict[int, Posted] = {}  # posted, but not yet in the database
        self._podium_due: set[int] = set()
        tables.watchers.append(self._on_change)

    def _on_change(self, before: Table | None, table: Table) -> None:
        if before and before.status in IN_GAME and table.status is Status.OVER and not table.solo:
            self._podium_due.add(table.id)
        if table.status is Status.CLOSED:
            self._podium_due.discard(table.id)
            self._showing.pop(table.id, None)
        if table.undrawn and (before is None or table.revision > before.revision):
            self.redraw(table)

    def redraw(self, table: Table) -> None:
        self._background.spawn(self._queue(table))

    async def _queue(self, table: Table) -> None:
        try:
            owner = (
                self._people.player(table.host)
                if table.group_id is None
                else self._people.group(table.group_id)
            )
            chat_id = (await owner).telegram_id
        except Unavailable:
            self._clock.call_later(RETRY_SECONDS, partial(self.redraw, table))
            return
        is_reminder = table.status is Status.PLAYING and table.reminded and table.wait is Wait.PENDING
        errand = Errand(Urgency.REMINDER if is_reminder else Urgency.BOARD, partial(self._draw, table.id))
        if chat_id is not None:
            self._outbox.add(chat_id, ("board", table.id), errand)

    async def _draw(self, table_id: int, chat_id: int) -> bool:
        table = await self._tables.get(table_id)
        if table.status is Status.CLOSED and not table.undrawn:
            return False
        try:
            screen, lessons = await self._screen(table)
            posted, called = await self._show(table, chat_id, screen)
        except BadRequest as error:
            await self._refused(table, error)
            return True
        except (TelegramError, Unavailable):
            raise
        except Exception:
            if table.status in (Status.PARKED, Status.CLOSED):
                raise
            log.exception("board_failed table=%d", table_id)
            await self._tables.change(table_id, records.park)
            return False
        await self._tables.change(table_id, partial(self._shown, drawn=table, posted=posted), visible=False)
        self._unsaved.pop(table_id, None)
        if table.status is Status.OVER:
            self._showing.pop(table_id, None)
        if lessons:
            player = await self._people.player(table.host)
            await self._people.keep_player(player, lessons={**player.lessons, **lessons})
        if table_id in self._podium_due:
            await self._send_podium(table, chat_id)
        return called

    async def _show(self, table: Table, chat_id: int, screen: Screen) -> tuple[Posted, bool]:
        """The board's message, and whether that took a call."""
        old = self._unsaved.get(table.id) or table.board
        digest = hash((screen.text, *map(tuple, screen.buttons)))
        editable = old and old.edition == table.edition and old.has_picture == bool(screen.picture)
        if old and editable and self._showing.get(table.id) == digest:
            return old, False
        self._showing.pop(table.id, None)  # A call that fails may still have taken effect.
        if old and editable:
            await api.edit(self._bot, chat_id, old.message_id, screen)
            posted = old
        else:
            posted = (await api.send(self._bot, chat_id, screen, table.thread_id))._replace(
                edition=table.edition
            )
            self._unsaved[table.id] = posted
            if old:
                self._background.spawn(api.delete(self._bot, chat_id, old.message_id))
        self._showing[table.id] = digest
        return posted, True

    def _shown(self, table: Table, drawn: Table, posted: Posted) -> None:
        # Play again, or a move to a supergroup, may have let go of the message while it was being edited.
        if table.board is not None or posted != drawn.board:
            table.board = posted
        turns.board_shown(table, drawn.revision, self._clock.now())

    async def _refused(self, table: Table, error: BadRequest) -> None:
        if api.is_gone(error):
            self._unsaved.pop(table.id, None)
            await self._tables.change(table.id, Table.post_afresh)
        elif not api.is_shut_out(error):
            raise error
        elif table.status is Status.PLAYING and not table.solo:
            await self._tables.change(table.id, partial(ending.pause, reason=Reason.UNREACHABLE))
        else:
            await self._tables.change(table.id, give_up_drawing, visible=False)

    async def _screen(self, table: Table) -> tuple[Screen, dict[str, str]]:
        """The screen, and the lessons that it teaches for the first time."""
        if table.group_id is not None:
            words = words_in((await self._people.group(table.group_id)).language)
            return board.board(await scene_of(table, self._people, words), words), {}
        player = await self._people.player(table.host)
        words = words_in(self._people.language_of(player))
        scene, seat = await scene_of(table, self._people, words), table.seat_of(player.id)
        if table.status is not Status.PLAYING or seat is None or table.game is None:
            screen = board.board(scene, words)
            if table.status is Status.OVER and player.pictures and shown_length(screen.text) <= CAPTION_LIMIT:
                screen = replace(screen, picture=board.podium_picture(scene, words))
            return screen, {}
        me = seated(table, seat, self._questions.get((table.id, player.id)))
        moment = f"{table.game.id}:{own_moves(table, seat)}"  # A lesson stays until the player next moves.
        due = [one for one in LOOKS[table.kind].lessons(me.view) if player.lessons.get(one, moment) == moment]
        lessons = sorted(due, key=lambda one: one not in player.lessons)[:_MOST_LESSONS]
        screen = panel.solo_screen(scene, me, lessons, player.pictures, words)
        return screen, {one: moment for one in lessons if one not in player.lessons}

    async def _send_podium(self, table: Table, chat_id: int) -> None:
        if table.status is Status.OVER and table.group_id is not None:
            self._podium_due.discard(table.id)
            group = await self._people.group(table.group_id)
            if group.pictures:
                words = words_in(group.language)
                screen = board.podium(await scene_of(table, self._people, words), words)
                self._notes.send(chat_id, screen, table.thread_id)


def give_up_drawing(table: Table) -> None:
    table.drawn_revision = table.revision
