"""A visit to the live table, from a socket's first word to its last."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web
from pydantic import ValidationError

from telebot.config import Settings
from telebot.errors import Unavailable
from telebot.players.players import Players
from telebot.runtime import open_files
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens.game import Games
from telebot.table_views import TableViews
from telebot.tables.events import NameErased, TableChanged
from telebot.tables.public import Status
from telebot.tables.service import Tables
from telebot.tables.update_lag import PendingUpdates
from telebot.web import limits, requests
from telebot.web.actions import Actions
from telebot.web.admission import Admission, Membership, belongs, verify
from telebot.web.audience import Audience, Viewer, see_off
from telebot.web.connections import vouch_for
from telebot.web.files import version
from telebot.web.own_tables import OwnTables
from telebot.web.socket import Farewell, Socket

log = logging.getLogger(__name__)


class LiveTables:
    def __init__(
        self,
        settings: Settings,
        games: Games,
        players: Players,
        tables: Tables,
        pending: PendingUpdates,
        views: TableViews,
        membership: Membership,
        tasks: BackgroundTasks,
    ) -> None:
        self._token, self._words = settings.telegram_bot_token, words_in(settings.default_language)
        self._tables, self._players, self._membership, self._tasks = tables, players, membership, tasks
        self._pending = pending
        self._admission = Admission(tables, players, membership)
        self._audience = Audience(tables, views, self._admission, tasks, version())
        self._own_tables = OwnTables(tables, views, tasks)
        self._actions = Actions(tables, games, players, views, self._audience, membership, tasks)
        self._sockets: set[Socket] = set()
        # The rest of the port's connections are for pages, the webhook, and those yet to say hello.
        self._most_visits = min(limits.MOST_SOCKETS, open_files.share() * 3 // 4)
        self._visits: Counter[int] = Counter()  # by Telegram's id
        self._pages: dict[tuple[int, str], Socket] = {}  # by Telegram's id and the page's own
        # First, so that a page is not kept waiting by the drawing of a board.
        for listener in (self._actions.on_change, self._audience.on_change):
            tables.events.listen(TableChanged, listener, first=True)
        tables.events.listen(TableChanged, self._own_tables.on_change)
        tables.events.listen(NameErased, self._audience.on_erasure)
        tables.events.listen(NameErased, self._own_tables.on_erasure)

    @property
    def sockets(self) -> int:
        return self._visits.total()

    def stop(self) -> None:
        for socket in self._sockets:
            socket.drop()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self.sockets >= self._most_visits:
            raise web.HTTPServiceUnavailable
        socket, viewer = Socket(request, self._tables.clock.now), None
        self._sockets.add(socket)
        try:
            if not await socket.open():
                return web.Response(status=400)
            viewer, hello = await self._greet(socket)
            with self._counted(viewer, hello.page):
                vouch_for(request)
                await self._visit(viewer, hello)
        except Farewell as farewell:
            await see_off(socket, farewell, viewer.words if viewer else self._words)
        except Unavailable:
            log.warning("visit_postponed", exc_info=True)
        finally:
            self._sockets.discard(socket)
        await socket.close()
        return socket.response

    async def _greet(self, socket: Socket) -> tuple[Viewer, requests.Hello]:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = requests.Hello.model_validate_json(await socket.receive() or "")
        except TimeoutError:
            raise Farewell("silent", "live-reconnecting", retry=True) from None
        except ValidationError:
            raise Farewell("bad-request") from None
        if (launch := verify(hello.init_data, self._token)) is None:
            raise Farewell("forged")
        player = await self._admission.identify(launch.telegram_id)
        words = words_in(self._players.language_of(player))
        return Viewer(launch, player, socket, words), hello

    @contextmanager
    def _counted(self, viewer: Viewer, page: str) -> Iterator[None]:
        user = viewer.launch.telegram_id
        # A phone that changes networks leaves a socket behind each time, which would pass for another page.
        if left_behind := self._pages.get((user, page)):
            left_behind.drop()
        elif self._visits[user] >= limits.MOST_SOCKETS_A_USER:
            raise Farewell("too-many", retry=True)
        if self.sockets >= self._most_visits:  # It has filled up since the handshake.
            raise Farewell("full", retry=True)
        self._visits[user] += 1
        if page:
            self._pages[user, page] = viewer.socket
        try:
            yield
        finally:
            self._audience.remove(viewer)
            self._own_tables.remove(viewer)
            if self._pages.get((user, page)) is viewer.socket:
                del self._pages[user, page]
            self._visits[user] -= 1
            if not self._visits[user]:
                del self._visits[user]

    async def _visit(self, viewer: Viewer, hello: requests.Hello) -> None:
        await self._check(viewer)
        if hello.tableless:
            await viewer.socket.send({"type": "answer", "to": "hello"})
        else:
            await self._show_table(viewer, hello.table or viewer.launch.table)
        await self._own_tables.follow(viewer)
        while (text := await viewer.socket.receive()) is not None:
            # Their deadlines wait for it, as for a tap in the chat.
            self._pending.add(viewer, viewer.launch.telegram_id, viewer.launch.telegram_id)
            try:
                await self._handle(viewer, text)
            finally:
                self._pending.remove(viewer)

    async def _show_table(self, viewer: Viewer, wanted: int | None) -> None:
        table = await self._admission.find_table(viewer.player, wanted)
        if belongs(viewer.player, table):
            await self._membership.attend(table, viewer.player)
        else:
            await self._admission.admit_spectator(viewer, table)
        if table.status is Status.PARKED:  # Its page is sent away to try again, and would hear of no other.
            await self._own_tables.follow(viewer)
        self._audience.add(viewer, await self._tables.get(table.id))

    async def _handle(self, viewer: Viewer, text: str) -> None:
        await self._check(viewer)
        try:
            request = requests.REQUEST.validate_json(text)
        except ValidationError:
            raise Farewell("bad-request") from None
        if request.type == "ping":
            viewer.player = await self._admission.identify(viewer.launch.telegram_id)
            await self._own_tables.follow(viewer)
        # As a task of the bot's, which a shutdown finishes and the loss of the database's lock ends.
        await asyncio.wait([self._tasks.spawn(self._actions.handle(viewer, request))])

    async def _check(self, viewer: Viewer) -> None:
        if not self._actions.throttle.allows(viewer.launch.telegram_id, self._tables.clock.now()):
            raise Farewell("too-fast", "slow-down", retry=True)
        await self._admission.check_pass(viewer)
