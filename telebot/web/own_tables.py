"""Tells each open page of its player's other tables, and which of them are waiting for that player.

The database is asked once, as a page connects. After that a change costs a look-up for each person at its
table, and a page is sent something only if its list is different.
"""

from dataclasses import dataclass, field

from telebot.runtime.tasks import BackgroundTasks
from telebot.table_views import TableViews
from telebot.tables.events import NameErased, TableChanged
from telebot.tables.public import OPEN, Status
from telebot.tables.service import Tables
from telebot.web import frames
from telebot.web.audience import Viewer, drop_after
from telebot.web.needs import Need, need_of
from telebot.web.socket import Frame

_MOST_LISTED = 8


@dataclass
class _Follower:
    """One player, while they have a page open."""

    pages: dict[Viewer, list[Frame]] = field(default_factory=dict)  # with the list that each was last sent
    needs: dict[int, Need | None] = field(default_factory=dict)  # by table
    undrawn: set[Viewer] = field(default_factory=set)
    is_drawing: bool = False


class OwnTables:
    def __init__(self, tables: Tables, views: TableViews, tasks: BackgroundTasks) -> None:
        self._tables, self._views, self._tasks = tables, views, tasks
        self._followers: dict[int, _Follower] = {}  # by player
        self._followed_as: dict[Viewer, int] = {}

    async def follow(self, viewer: Viewer) -> None:
        """Does nothing more until they are somebody else, as a stranger is who has sat down since."""
        player = viewer.player.id
        if self._followed_as.get(viewer, 0) == player:
            return
        self.remove(viewer)
        if not player:
            return
        self._followed_as[viewer], follower = player, self._followers.setdefault(player, _Follower())
        follower.pages[viewer] = []
        for table in await self._tables.of_player(player, OPEN):
            follower.needs.setdefault(table.id, need_of(table, player))  # A change meanwhile is newer.
        await self._send(follower, viewer, is_first=True)

    def remove(self, viewer: Viewer) -> None:
        if player := self._followed_as.pop(viewer, 0):
            follower = self._followers[player]
            del follower.pages[viewer]
            if not follower.pages:
                del self._followers[player]

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        if before and (before.revision, before.status) == (table.revision, table.status):
            return
        for player in table.people | (before.people if before else set()):
            if follower := self._followers.get(player):
                old = follower.needs.get(table.id)
                is_wanted = _has_begun(change) or bool(old and old.is_wanted)
                is_shown = any(viewer.table_id == table.id for viewer in follower.pages)
                follower.needs[table.id] = new = need_of(table, player, is_wanted and not is_shown)
                if new != old:
                    self._refresh(follower, table.id)

    def on_erasure(self, erased: NameErased) -> None:
        for follower in self._followers.values():
            for table_id in erased.tables & follower.needs.keys():
                self._refresh(follower, table_id)

    def _refresh(self, follower: _Follower, changed: int) -> None:
        follower.undrawn.update(viewer for viewer in follower.pages if viewer.table_id != changed)
        if follower.undrawn and not follower.is_drawing:
            follower.is_drawing = True
            self._tasks.spawn(self._draw_newest(follower))

    async def _draw_newest(self, follower: _Follower) -> None:
        try:
            while follower.undrawn:
                await self._send(follower, follower.undrawn.pop(), is_first=False)
        except Exception as error:
            drop_after(error, follower.pages)
        finally:
            follower.is_drawing = False

    async def _send(self, follower: _Follower, viewer: Viewer, is_first: bool) -> None:
        others = [need for need in follower.needs.values() if need and need.table != viewer.table_id]
        listed = []
        for need in sorted(others, reverse=True)[:_MOST_LISTED]:
            table = await self._tables.get(need.table)
            public, seat = await self._views.public(table, viewer.words), table.seat_of(viewer.player.id)
            listed.append(frames.other_table(public, seat, need.call, viewer.words))
        if follower.pages.get(viewer, listed) != listed:
            follower.pages[viewer] = listed
            await viewer.socket.send({"type": "tables", "first": is_first, "tables": listed})


def _has_begun(change: TableChanged) -> bool:
    before, table = change
    if before is None:
        return table.loaded_at == (0, 0)  # It was opened, not read from the database.
    return before.game_number != table.game_number or before.status is Status.PAUSED
