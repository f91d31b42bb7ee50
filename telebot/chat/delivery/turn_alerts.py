"""A private "your turn", for the players of a group table who want one."""

from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache

from telebot.chat.delivery.panels import Panels
from telebot.chat.delivery.replies import Replies
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.panel import turn_alert
from telebot.tables.events import TurnShown
from telebot.tables.table import Table


@dataclass
class TurnAlerts:
    screens: TableScreens
    replies: Replies
    panels: Panels
    tasks: BackgroundTasks
    # The last one sent to each player: its message and its table.
    latest: LRUCache[int, tuple[int, int]] = field(default_factory=lambda: LRUCache(20_000))
    _alerted: LRUCache[int, tuple[int, int]] = field(default_factory=lambda: LRUCache(20_000))  # by table

    def on_turn(self, shown: TurnShown) -> None:
        """As the clock starts, so that the board already shows the turn."""
        table = shown.table
        is_looking = table.seen_decision == table.decision and not table.reminded  # at the live table
        if table.group_id and not is_looking:
            self.tasks.spawn(self._alert(table))

    async def _alert(self, table: Table) -> None:
        with suppress(Unavailable):
            player = await self.screens.players.get(table.seats[table.turn].player or 0)
            wish = player.settings.turn_alert
            chat_id = player.settings.reachable is not False and player.telegram_id
            is_due = wish == "now" or (wish == "late" and table.reminded)
            if chat_id and is_due and self._alerted.get(table.id) != table.decision:
                self._alerted[table.id] = table.decision
                if table.is_slow:  # They have not been watching, so it brings the game with it.
                    self.panels.open_in_private(table, player)
                    return
                words = await self.screens.words_of(player, table)
                alert = turn_alert(await self.screens.public(table, words), words)
                await self.replies.tell(
                    player.id, alert, lambda sent: self.latest.update({player.id: (sent, table.id)})
                )
