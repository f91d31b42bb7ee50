"""Hand panels at group tables: ephemeral in the group, or in the private chat. No game depends on one."""

import logging
from collections.abc import Callable, Hashable
from functools import partial

from cachetools import LRUCache
from telegram import Bot
from telegram.error import BadRequest, EndPointNotFound

from telebot.chat import api
from telebot.chat.delivery import ephemeral
from telebot.chat.delivery.outbox import Errand, Outbox, Urgency
from telebot.chat.scenes import Questions, scene_of, seated
from telebot.chat.visit import Visit
from telebot.people import Group, People, Player
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import panel
from telebot.screens.screen import Screen
from telebot.store.game_log import Source
from telebot.tables.parts import IN_GAME, Posted, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


class Panels:
    def __init__(
        self,
        bot: Bot,
        tables: Tables,
        people: People,
        questions: Questions,
        outbox: Outbox,
        background: BackgroundTasks,
        ephemeral_panels: str,
    ) -> None:
        self._bot, self._tables, self._people, self._questions = bot, tables, people, questions
        self._outbox, self._background = outbox, background
        self._unmetered = ephemeral_panels == "unmetered"
        self.ephemeral_works = ephemeral_panels != "off"  # until the server shows otherwise
        self._showing: LRUCache[tuple[int, int], Hashable] = LRUCache(50_000)
        tables.watchers.append(self._on_change)

    def _on_change(self, before: Table | None, table: Table) -> None:
        if table.solo or (before and table.revision == before.revision):
            return
        sat_down = before is None or (before.games, before.players) != (table.games, table.players)
        if table.panels or (sat_down and table.status in IN_GAME):
            self._background.spawn(self._refresh(table, sat_down))

    def refresh(self, table: Table) -> None:
        self._background.spawn(self._refresh(table, sat_down=False))

    async def _refresh(self, table: Table, sat_down: bool) -> None:
        panels = dict(table.panels)
        for player_id in {*panels, *(table.players if sat_down else ())}:
            player, posted = await self._people.player(player_id), panels.get(player_id)
            if posted is None:
                if player.hand_place == "private" and player.reachable and table.status in IN_GAME:
                    self.open_in_private(table, player)
            elif _has_served(table, player_id, posted):
                await self._replace(table, player, None)
            elif self._showing.get((table.id, player_id)) != self._signature(table, player_id):
                await self._queue_edit(table, player, posted)

    def _signature(self, table: Table, player: int) -> Hashable:
        """A panel is edited only when this changes."""
        seat = table.seat_of(player)
        if table.status not in IN_GAME or seat is None:
            return "idle"
        me = seated(table, seat, self._questions.get((table.id, player)))
        deals = sum(step.source is Source.DEAL for step in table.log)
        decision = table.step if table.turn == seat else None
        return hash((table.games, deals, decision, me.view.hand, me.view.moves, me.confirming))

    async def _group(self, table: Table) -> Group:
        assert table.group_id is not None
        return await self._people.group(table.group_id)

    async def _screen(self, table: Table, player: Player, pictured: bool) -> Screen:
        words = words_in(self._people.language_of(player, await self._group(table)))
        scene, seat = await scene_of(table, self._people, words), table.seat_of(player.id)
        if table.status not in IN_GAME or seat is None:
            return panel.idle_panel(scene, pictured, words)
        me = seated(table, seat, self._questions.get((table.id, player.id)))
        return panel.group_panel(scene, me, pictured, words)

    async def _queue_edit(self, table: Table, player: Player, posted: Posted, first: bool = False) -> None:
        chat_id = (await self._group(table)).telegram_id if posted.ephemeral else player.telegram_id
        on_turn = table.status in IN_GAME and table.seat_of(player.id) == table.turn
        urgency = Urgency.PANEL_ON_TURN if on_turn else Urgency.PANEL
        errand = Errand(Urgency.PANEL_OPENING if first else urgency, partial(self._edit, table.id, player.id))
        if chat_id is not None:
            unmetered = posted.ephemeral and self._unmetered
            self._outbox.add(chat_id, ("panel", table.id, player.id), errand, unmetered=unmetered)

    async def _edit(self, table_id: int, player_id: int, chat_id: int) -> bool:
        table, player = await self._tables.get(table_id), await self._people.player(player_id)
        posted, signature = dict(table.panels).get(player_id), self._signature(table, player_id)
        if posted is None or player.telegram_id is None or posted.ephemeral != (chat_id < 0):
            return False
        if self._showing.get((table_id, player_id)) == signature:
            return False
        screen = await self._screen(table, player, posted.has_picture)
        self._showing.pop((table_id, player_id), None)
        if posted.has_picture and not screen.picture:
            await self._replace(table, player, None)
            return False
        try:
            if posted.ephemeral:
                await ephemeral.edit(self._bot, chat_id, player.telegram_id, posted, screen)
            else:
                await api.edit(self._bot, chat_id, posted.message_id, screen)
            self._showing[table_id, player_id] = signature
        except (BadRequest, EndPointNotFound):
            log.info("panel_lost table=%d player=%d", table_id, player_id)
            await self._replace(table, player, None)
        return True

    def open_in_private(self, table: Table, player: Player) -> None:
        async def post(chat_id: int) -> bool:
            newest = await self._tables.get(table.id)
            signature = self._signature(newest, player.id)
            posted = await api.send(self._bot, chat_id, await self._screen(newest, player, player.pictures))
            await self._replace(newest, player, posted)
            self._showing[table.id, player.id] = signature
            self.refresh(await self._tables.get(table.id))
            return True

        if player.telegram_id is not None:
            self._outbox.add(player.telegram_id, ("new panel", table.id), Errand(Urgency.NOTE, post))

    def open_in_group(self, table: Table, visit: Visit, done: Callable[[bool], None]) -> None:
        """Telegram allows this only until the tap is answered; `done` is told whether it worked."""
        player, query_id = visit.player, visit.query_id

        async def post(chat_id: int) -> bool:
            if visit.answered or player.telegram_id is None or query_id is None:
                return False
            if not self.ephemeral_works:
                done(False)
                return False
            harmless = visit.words("panel-opening")
            try:
                posted = await ephemeral.send_harmless(
                    self._bot, chat_id, table.thread_id, player.telegram_id, query_id, harmless
                )
            except BadRequest:
                done(False)
                return True
            if posted is None:
                log.warning("ephemeral_messages_unsupported")
                self.ephemeral_works = False
            done(posted is not None)
            if posted is not None:
                await self._replace(table, player, posted)
                await self._queue_edit(table, player, posted, first=True)
            return True

        errand = Errand(Urgency.PANEL_OPENING, post)
        self._outbox.add(visit.chat_id, ("new panel", table.id, player.id), errand, unmetered=self._unmetered)

    async def _replace(self, table: Table, player: Player, new: Posted | None) -> None:
        def swap(draft: Table) -> Posted | None:
            old = dict(draft.panels).get(player.id)
            draft.set_panel(player.id, new)
            return old

        old = await self._tables.change(table.id, swap, visible=False)
        self._showing.pop((table.id, player.id), None)
        group_chat = (await self._group(table)).telegram_id
        if old is None or old == new or player.telegram_id is None:
            return
        if not old.ephemeral:
            self._background.spawn(api.delete(self._bot, player.telegram_id, old.message_id))
        elif group_chat is not None:
            self._background.spawn(ephemeral.delete(self._bot, group_chat, player.telegram_id, old))


def _has_served(table: Table, player: int, posted: Posted) -> bool:
    # After a game an ephemeral panel would be left far above the next board, spending the budget unseen.
    left_behind = posted.ephemeral and table.status not in IN_GAME
    return left_behind or table.status is Status.CLOSED or table.seat_of(player) is None
