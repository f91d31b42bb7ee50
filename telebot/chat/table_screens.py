"""Chooses the screen for each of a table's messages. A screen gets the public table, or one player's seat."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from cachetools import LRUCache
from telegram import Bot

from telebot.runtime.translations import Words, words_in
from telebot.screens import board, panel, private_table
from telebot.screens.callbacks import Confirmation
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import Postscript, PublicTable
from telebot.screens.screen import Button, Screen
from telebot.store.models import Player
from telebot.table_views import TableViews, own_moves
from telebot.tables.moves import Question, hand_mark, passes_made
from telebot.tables.public import IN_GAME, Act, Reason, Status
from telebot.tables.rights import allows, require_seat
from telebot.tables.table import Table

# Gives a feature's part of a game's end. It gets the reader, if the message is one player's own.
AddPostscript = Callable[[Table, PublicTable, Player | None, Words], Awaitable[Postscript]]
# Gives a feature's buttons for a lobby, or for a solo game until its player's first move.
AddOffer = Callable[[Table, Player | None, Words], Awaitable[Sequence[Button]]]


@dataclass
class Questions:
    """What players have been asked and have yet to answer. After a restart they are simply asked again."""

    # Both by table and player. One about stopping or leaving is kept only if it was asked in private.
    moves: LRUCache[tuple[int, int], Question] = field(default_factory=lambda: LRUCache(20_000))
    endings: LRUCache[tuple[int, int], Confirmation] = field(default_factory=lambda: LRUCache(20_000))
    # By player: until when a typed yes may be the answer to a feature's question.
    elsewhere: LRUCache[int, float] = field(default_factory=lambda: LRUCache(20_000))


class TableScreens:
    def __init__(self, views: TableViews, questions: Questions, bot: Bot, web_app_url: str) -> None:
        self._views, self._questions, self._bot, self._web_app_url = views, questions, bot, web_app_url
        self.postscripts: list[AddPostscript] = []
        self.offers: list[AddOffer] = []
        self._drawn_from: LRUCache[int, tuple[tuple[int, int], int]] = LRUCache(20_000)  # decision, event

    async def board(self, table: Table, photos_allowed: bool) -> Screen:
        """Gives the group's."""
        group = await self._views.group_of(table)
        assert group is not None
        words = words_in(group.settings.language)
        if table.status is Status.PARKED:
            return board.parked(table.id, words)
        public = await self._public(table, words, group.settings.pictures and photos_allowed)
        if self._web_app_url:
            public = public._replace(first_unshown=self._first_unshown(table))
        return board.board(public, words)

    async def own_board(self, table: Table, player: Player) -> tuple[Screen, dict[str, str]]:
        """Gives a player's own, at a solo or a private table, and the lessons that are new in it."""
        words = await self._views.words_of(player, table)
        if table.status is Status.PARKED:
            return board.parked(table.id, words), {}
        public, seat = (
            await self._public(table, words, player.settings.pictures, player),
            table.seat_of(player.id),
        )
        if table.status is Status.OVER and player.id in table.seating.waiting:
            return board.ending(_as_bystander(public), words), {}
        if table.status not in (Status.PLAYING, Status.OVER) or seat is None or table.game is None:
            return _without_hand(table, public, player.id, words), {}
        if table.status is Status.OVER:
            return board.ending(public, words, seat, 1 + passes_made(table, seat)), {}
        me = self.own_seat(table, seat)
        lesson = {} if public.look.guidance(public, words) else self._views.lesson_due(table, seat, player)
        screen = (panel.solo_screen if table.solo else private_table.playing)(
            public, me, next(iter(lesson), ""), words
        )
        return screen, {name: at for name, at in lesson.items() if name not in player.settings.lessons}

    async def panel(self, table: Table, player: Player, is_copy: bool = False) -> Screen:
        """Gives the one in the private chat. With no hand to show, a copy shows the group's board."""
        words, seat = await self._views.words_of(player, table), table.seat_of(player.id)
        has_hand = table.status in IN_GAME and seat is not None
        public = await self._public(table, words, player.settings.pictures and (has_hand or not is_copy))
        if has_hand and seat is not None:
            return panel.private_panel(public, self.own_seat(table, seat), words)
        if is_copy:
            may_join = allows(table, player.id, Act.JOIN)
            public = public if table.stint_of(player.id) else _as_bystander(public)
            return board.board(public._replace(is_copy=True, has_room=may_join), words)
        return panel.idle_panel(public, words)

    async def hand(self, table: Table, player: Player) -> Screen:
        """Gives the panel in the group."""
        words, seat = await self._views.words_of(player, table), require_seat(table, player.id)
        public = await self._public(table, words)
        return panel.hand_panel(public, self.own_seat(table, seat), hand_mark(table, seat), words)

    async def turn_alert(self, table: Table, player: Player) -> Screen:
        words = await self._views.words_of(player, table)
        return panel.turn_alert(await self._public(table, words), words)

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        me = self._views.own_seat(table, seat)
        asked = self._questions.moves.get((table.id, table.seats[seat].player or 0))
        if asked and asked.on_panel and asked.decision == table.decision and asked.move and asked.warning:
            return me._replace(confirming=(asked.move, asked.warning))
        return me

    async def _public(
        self, table: Table, words: Words, pictured: bool = False, reader: Player | None = None
    ) -> PublicTable:
        public = await self._views.public(table, words, pictured, reader)
        if (table.status is Status.OVER or table.reason is Reason.CONCEDED) and table.kind in public.games:
            added = [await add(table, public, reader, words) for add in self.postscripts]
            public = public._replace(postscript=_joined(added))
        if table.status is Status.LOBBY or (table.solo and _is_unplayed(table)):
            offers = [one for add in self.offers for one in await add(table, reader, words)]
            public = public._replace(offers=offers)
        if self._web_app_url:
            # From a group it leads by way of the private chat, unless the host has set a Main Mini App.
            me = self._bot.bot
            query = f"startapp=t{table.id}" if me.has_main_web_app else f"start=live_{table.id}"
            link = f"https://t.me/{me.username}?{query}"
            public = public._replace(live_url=live_url(self._web_app_url, table.id), live_link=link)
        return public

    def _first_unshown(self, table: Table) -> int:
        """Kept until the next move, or drawing the same position again would drop the lines just shown."""
        decision, event = self._drawn_from.get(table.id, (None, 0))
        if decision != table.decision:
            event = table.round.shown_events
            self._drawn_from[table.id] = table.decision, event
        return event


def live_url(web_app_url: str, table_id: int) -> str:
    """The id in it grants nothing: the page's server decides who may see what."""
    return f"{web_app_url}?table={table_id}"


def _is_unplayed(table: Table) -> bool:
    seat = table.seat_of(table.host)
    return table.status is Status.PLAYING and seat is not None and not own_moves(table, seat)


def _joined(parts: Sequence[Postscript]) -> Postscript:
    ways = [one.news for one in parts if one.news]
    return Postscript(
        [
            [line for news in ways for line in news[min(n, len(news) - 1)]]
            for n in range(max(map(len, ways), default=0))
        ],
        [line for one in parts for line in one.lines],
        [button for one in parts for button in one.game_buttons],
        [button for one in parts for button in one.player_buttons],
        {seat: mark for one in parts for seat, mark in one.beside.items()},
    )


def _as_bystander(public: PublicTable) -> PublicTable:
    """The buttons about a game are for those who played it."""
    return public._replace(postscript=public.postscript._replace(game_buttons=()))


def _without_hand(table: Table, public: PublicTable, player: int, words: Words) -> Screen:
    if table.solo or table.status is Status.CLOSED:
        return board.board(public, words)
    if player in table.seating.left_out and player not in table.people:
        return private_table.left_out(public, allows(table, player, Act.JOIN), words)
    if player not in table.players:
        return private_table.unseated(public, player in table.seating.waiting, words)
    return (
        private_table.paused(public, words) if table.status is Status.PAUSED else board.board(public, words)
    )
