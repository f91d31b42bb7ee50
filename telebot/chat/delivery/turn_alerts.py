"""Sends a private "your turn" to the players of a group's table who want one."""

from cachetools import LRUCache

from telebot.chat.delivery.notices import Notices
from telebot.chat.delivery.panels import Panels
from telebot.chat.table_screens import TableScreens
from telebot.players.players import Players
from telebot.runtime.events import Events
from telebot.runtime.tasks import BackgroundTasks
from telebot.tables.events import TurnShown
from telebot.tables.table import Table


class TurnAlerts:
    def __init__(
        self,
        events: Events,
        screens: TableScreens,
        players: Players,
        notices: Notices,
        panels: Panels,
        tasks: BackgroundTasks,
    ) -> None:
        self._screens, self._players, self._notices, self._panels = screens, players, notices, panels
        self._tasks = tasks
        self.latest: LRUCache[int, tuple[int, int]] = LRUCache(20_000)  # by player: its message and its table
        self._alerted: LRUCache[int, tuple[int, int]] = LRUCache(20_000)  # the decision, by table
        events.listen(TurnShown, self._on_turn)

    def _on_turn(self, shown: TurnShown) -> None:
        """As the clock starts, so that the board already shows the turn."""
        table = shown.table
        is_looking = (
            table.clock.seen_decision == table.decision and not table.clock.reminded
        )  # at the live table
        if table.group_id and not is_looking:
            self._tasks.spawn(self._alert(table))

    async def _alert(self, table: Table) -> None:
        player = await self._players.get(table.seats[table.turn].player or 0)
        wish = player.settings.turn_alert
        is_due = wish == "now" or (wish == "late" and table.clock.reminded)
        if not is_due or player.settings.reachable is False or self._alerted.get(table.id) == table.decision:
            return
        self._alerted[table.id] = table.decision
        if table.is_slow:  # They have not been watching, so it brings the game with it.
            self._panels.open_in_private(table, player)
        else:
            alert = await self._screens.turn_alert(table, player)
            await self._notices.tell(
                player.id, alert, lambda sent: self.latest.update({player.id: (sent, table.id)})
            )
