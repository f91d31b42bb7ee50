"""Sends the alerts, once the new table's board is there to link to."""

from collections.abc import Sequence
from functools import partial

from telebot.chat.bot_api.places import message_link
from telebot.chat.delivery.boards import BoardPosted
from telebot.chat.delivery.notices import Notice
from telebot.chat.membership import Standing
from telebot.chat.parts import Parts
from telebot.features.bans.rows import banned_among
from telebot.features.next_game import rows, screens
from telebot.tables.events import TableLoaded
from telebot.tables.public import Status
from telebot.tables.table import Table

WORTH_JOINING = (Status.LOBBY, Status.PLAYING)
_A_SECOND = 5  # so that a long list leaves most of the budget over all chats to the boards


class Alerts:
    def __init__(self, parts: Parts) -> None:
        self._games, self._database, self._clock, self._tasks = (
            parts.games,
            parts.database,
            parts.clock,
            parts.tasks,
        )
        self._tables, self._views, self._players = parts.tables, parts.views, parts.players
        self._boards, self._notices, self._membership = parts.boards, parts.notices, parts.membership
        self._unposted: set[int] = set()  # tables that people wait for, whose board goes first
        parts.tables.events.listen(TableLoaded, self._on_load)
        parts.boards.events.listen(BoardPosted, self._on_post)

    def catch_up(self, player: int | None = None) -> None:
        """Sends what a restart cut short, or what one player could not be sent until now."""
        self._tasks.keep_trying(self._catch_up, player)

    def _on_load(self, loaded: TableLoaded) -> None:
        if loaded.table.group_id and loaded.table.status is Status.LOBBY:
            self._tasks.keep_trying(self._begin, loaded.table.id)

    def _on_post(self, posted: BoardPosted) -> None:
        if posted.table.id in self._unposted:
            self._unposted.remove(posted.table.id)
            self._tasks.keep_trying(self._begin, posted.table.id)

    async def _catch_up(self, player: int | None) -> None:
        run, now = self._database.run, self._clock.date()
        await run(rows.remove_expired, now)
        for table_id in await run(rows.tables_due, WORTH_JOINING, now, player):
            await self._begin(table_id)

    async def _begin(self, table_id: int) -> None:
        table = await self._tables.get(table_id)
        if table.group_id is None or table.format.IS_DIRECTED or table.status not in WORTH_JOINING:
            return
        if due := await self._database.run(rows.players_due, table.group_id, table_id, self._clock.date()):
            if (await self._boards.of(table)).id:
                await self._queue_some(table, table.group_id, due)
            else:
                self._unposted.add(table_id)

    async def _queue_some(self, table: Table, group_id: int, players: Sequence[int]) -> None:
        for player in players[:_A_SECOND]:
            await self._queue(table, group_id, player)
        if rest := players[_A_SECOND:]:
            self._tasks.later(1, self._queue_some, table, group_id, rest)

    async def _queue(self, table: Table, group_id: int, player_id: int) -> None:
        run, player = self._database.run, await self._players.get(player_id)
        if not _is_there(table, player_id):
            if player.telegram_id is None or player.settings.reachable is False:
                return  # The request stands, in case they open the chat.
            standing = await self._membership.standing(table, player)
            if standing in (Standing.MEMBER, Standing.UNKNOWN) and not await run(banned_among, [player_id]):
                claim = partial(self._claim, table.id, group_id, player_id)
                self._notices.once(player.telegram_id, ("next-game", group_id), claim)
                return
        await run(rows.claim, group_id, player_id, table.id, self._clock.date())

    async def _claim(self, table_id: int, group_id: int, player_id: int) -> Notice | None:
        table, run = await self._tables.get(table_id), self._database.run
        group, board = await self._views.group_of(table), await self._boards.of(table)
        if group is None or table.status not in WORTH_JOINING:  # The request stands, for the one after.
            return None
        words = await self._views.words_of(await self._players.get(player_id), table)
        link = message_link(group.telegram_id or 0, board.id, board.thread)
        screen = screens.alert(self._games, table.kind, group.title, link, words)
        request = await run(rows.claim, group_id, player_id, table_id, self._clock.date())
        if request is None or _is_there(table, player_id):
            return None
        return Notice(screen, undo=partial(run, rows.restore, request))


def _is_there(table: Table, player: int) -> bool:
    return player == table.host or player in table.people
