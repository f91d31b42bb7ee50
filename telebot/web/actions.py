"""What a page's requests do. Each goes through `Tables.change`, as a tap in the chat does."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from telebot.errors import Refused, Unavailable
from telebot.players.players import Players
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.throttle import Throttle
from telebot.screens import popups
from telebot.screens.game import Games
from telebot.table_views import TableViews
from telebot.tables import friendly, moves, opening
from telebot.tables.double_taps import Press
from telebot.tables.events import TableChanged
from telebot.tables.moves import Attempt, Origin, Question, Rejected
from telebot.tables.public import Reason, Status
from telebot.tables.rights import require_seat, unseated
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.web import limits, requests
from telebot.web.admission import Membership
from telebot.web.audience import Audience, Viewer
from telebot.web.socket import Frame

log = logging.getLogger(__name__)

_ENDING_SECONDS = 15  # that a new deal waits for the chat to show how the last one ended


@dataclass
class Actions:
    tables: Tables
    games: Games
    players: Players
    views: TableViews
    audience: Audience
    membership: Membership
    tasks: BackgroundTasks
    throttle: Throttle = field(
        default_factory=lambda: Throttle(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
    )
    _shouts: Throttle = field(default_factory=lambda: Throttle(limits.SHOUT_BURST, limits.SHOUTS_A_SECOND))
    _dealers: dict[tuple[int, int], list[Viewer]] = field(default_factory=dict)  # by table and finished game

    async def handle(self, viewer: Viewer, request: requests.Request) -> None:
        """Answers all but `Shown`, in the order that they came."""
        if isinstance(request, requests.Shown):
            with suppress(Unavailable):  # The board starts the clock instead.
                await self._shown(viewer, request)
            return
        try:
            answer = await self._act_once(viewer, request)
        except Exception as error:
            answer = {"refused": _explanation(error, viewer)}
            if not isinstance(error, Refused | Unavailable):
                with suppress(Unavailable):
                    await self.tables.park_if_awaiting(viewer.table_id, viewer.player.id)
        await viewer.socket.send({"type": "answer", "to": request.type, **answer})

    async def _act_once(self, viewer: Viewer, request: requests.Request) -> Frame:
        if request.type == "ping":
            return {}
        if request.type in ("shout", "hint"):
            return await self._act(viewer, request)
        # A page sends nothing for a tap made while it was cut off, so any other screen is a new one.
        screen = (request.game, request.step) if isinstance(request, requests.Move) else request.type
        finger, now = (viewer.player.id, "live", viewer.table_id), self.tables.clock.now()
        tap = Press(
            finger,
            screen,
            request,
            now,
            deals=request.type in ("again", "sequel"),
            is_move=request.type == "move",
        )
        if self.tables.double_taps.is_second_half(tap, lambda first: first.tap.screen != screen):
            return {"ignored": True}
        if isinstance(request, requests.Move):
            return await self._move(viewer, request, tap)
        answer = await self._act(viewer, request)
        self.tables.double_taps.note(tap)
        return answer

    async def _attend(self, viewer: Viewer) -> Table:
        table = await self.tables.get(viewer.table_id)
        if viewer.player.id not in table.people or table.reason is Reason.SHELVED:
            raise unseated(table, viewer.player.id)
        await self.membership.attend(table, viewer.player)
        return table

    async def _act(self, viewer: Viewer, request: requests.Request) -> Frame:
        table, player = await self._attend(viewer), viewer.player.id
        await moves.wake(self.tables, table.id, player)
        if isinstance(request, requests.PlayAgain):
            await self._deal_when_shown(viewer, request.game)
        elif isinstance(request, requests.Sequel):
            return {"table": await self._open_sequel(viewer, table, request)}
        elif isinstance(request, requests.Relieve):
            decision = request.game, request.step
            await self.tables.change(table.id, lambda draft: friendly.relieve(draft, player, decision))
        elif request.type == "rated":
            await self.tables.change(table.id, lambda draft: friendly.switch(draft, player, False))
        elif isinstance(request, requests.Shout):
            await self._shout(viewer, table, request.shout)
        elif request.type == "unqueue":
            await moves.take_back_pass(self.tables, table.id, player)
        elif request.type == "hint":
            view, move, reason = await moves.take_hint(self.tables, table.id, player)
            return {
                "move": move,
                "hint": popups.hint(self.games, table.kind, view, move, reason, viewer.words, table.is_rated),
            }
        return {}

    async def _shown(self, viewer: Viewer, shown: requests.Shown) -> None:
        if viewer.unconfirmed and shown.frame >= viewer.unconfirmed[0]:
            (_, seen), viewer.unconfirmed = viewer.unconfirmed, None
            await self.tables.shown(seen, only_to=viewer.player.id)
        if viewer.untaught and shown.frame >= viewer.untaught[0]:
            (_, lesson), viewer.untaught = viewer.untaught, None
            await self.players.note_taught(viewer.player, *lesson)

    async def _open_sequel(self, viewer: Viewer, table: Table, request: requests.Sequel) -> int:
        require_seat(table, viewer.player.id)
        public = await self.views.public(table, viewer.words, reader=viewer.player)
        is_current = table.status is Status.OVER and table.game_number == request.game
        sequels = public.look.sequels(public, viewer.words) if is_current else ()
        if request.index >= len(sequels):
            raise Refused("too-late")
        return await sequels[request.index].open()

    async def _move(self, viewer: Viewer, request: requests.Move, tap: Press) -> Frame:
        table = await self._attend(viewer)
        attempt = Attempt(request.game, request.step, request.move, request.confirmed)
        origin = Origin(partial(self.throttle.clear, viewer.launch.telegram_id), tap)
        outcome = await moves.submit(self.tables, table.id, viewer.player.id, attempt, origin)
        if isinstance(outcome, Question):
            return {"ask": viewer.words(f"warning-{outcome.warning}"), "step": outcome.decision[1]}
        return {"refused": viewer.words(outcome.key)} if isinstance(outcome, Rejected) else {}

    async def _shout(self, viewer: Viewer, table: Table, shout: str) -> None:
        seat = require_seat(table, viewer.player.id)
        if shout not in self.games[table.kind].live.SHOUTS:
            raise Refused("button-unknown")
        if not self._shouts.allows(viewer.launch.telegram_id, self.tables.clock.now()):
            raise Refused("slow-down")
        await self.audience.shout(table, seat, shout)

    async def _deal_when_shown(self, viewer: Viewer, game: int) -> None:
        """The chat draws only the newest state, and would skip the ending."""
        table = await self.tables.get(viewer.table_id)
        if table.game_number > game:  # Somebody was quicker, or the page has sent it again.
            return
        if table.status is not Status.OVER or table.game_number != game or _is_shown(table):
            await self._deal(viewer, game)
            return
        if not (dealers := self._dealers.setdefault((table.id, game), [])):
            self.tables.clock.call_later(_ENDING_SECONDS, partial(self._stop_waiting, table.id, game))
        if viewer not in dealers:
            dealers.append(viewer)

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        if table.status is Status.OVER and _is_shown(table):
            self._stop_waiting(table.id, table.game_number)

    def _stop_waiting(self, table_id: int, game: int) -> None:
        if dealers := self._dealers.pop((table_id, game), None):
            self.tasks.spawn(self._ask_for_each(dealers, game))

    async def _ask_for_each(self, dealers: list[Viewer], game: int) -> None:
        """Each of their pages is waiting for a new frame or a refusal."""
        for viewer in dealers:
            try:
                if (await self.tables.get(viewer.table_id)).game_number == game:
                    await self._deal(viewer, game)
            except Exception as error:
                refusal = {"type": "answer", "to": "again", "refused": _explanation(error, viewer)}
                await viewer.socket.send(refusal)

    async def _deal(self, viewer: Viewer, game: int) -> None:
        table = await self.tables.get(viewer.table_id)
        await opening.play_again(self.tables, table, viewer.player, await self.views.group_of(table), game)


def _is_shown(table: Table) -> bool:
    """A private table's boards draw its ending even after the next deal."""
    return table.is_private or table.round.shown_step == table.step


def _explanation(error: Exception, viewer: Viewer) -> str:
    if isinstance(error, Refused):
        return viewer.words(error.key, **error.variables)
    is_passing = isinstance(error, Unavailable)
    log.log(logging.WARNING if is_passing else logging.ERROR, "request_failed", exc_info=error)
    return viewer.words("try-again" if is_passing else "fault")
