"""Who may see which table. A table's number is only an address, and anyone can forward a link."""

from dataclasses import dataclass
from typing import Protocol

from telebot.errors import Refused
from telebot.players.players import Players
from telebot.store.models import Player
from telebot.tables.public import OPEN, Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.web.limits import MEMBERSHIP_SECONDS
from telebot.web.socket import Farewell
from telebot.web.viewer import Viewer


class Membership(Protocol):
    """What the live table needs of the chat's own `Membership`, which can ask Telegram."""

    async def is_banned(self, telegram_id: int) -> bool: ...

    async def is_member(self, table: Table, telegram_id: int) -> bool | None:
        """Of the table's group. None if Telegram will not say."""

    async def attend(self, table: Table, player: Player) -> None:
        """They are at the table, which does not prove that they are still in its group."""


@dataclass
class Admission:
    tables: Tables
    players: Players
    membership: Membership

    async def identify(self, telegram_id: int) -> Player:
        return await self.players.find(telegram_id) or Player(id=0, telegram_id=telegram_id, name="")

    async def check_pass(self, viewer: Viewer) -> None:
        if self.tables.clock.date() >= viewer.launch.expires_at:
            raise Farewell("expired")
        if await self.membership.is_banned(viewer.launch.telegram_id):
            raise Farewell("banned", "banned-player")

    async def find_table(self, player: Player, wanted: int | None) -> Table:
        """With none wanted, as from the bot's profile, it is the one that needs the player most."""
        if wanted is not None:
            try:
                return await self.tables.get(wanted)
            except Refused:
                raise Farewell("outsider") from None

        def need(table: Table) -> tuple[bool, bool, int]:
            is_playing = table.status is Status.PLAYING
            return (
                is_playing and not table.solo,
                is_playing and table.turn == table.seat_of(player.id),
                table.id,
            )

        own = await self.tables.of_player(player.id, OPEN) if player.id else []
        if not (own := [table for table in own if table.reason is not Reason.SHELVED]):
            raise Farewell("no-table")
        return max(own, key=need)

    def may_see(self, viewer: Viewer, table: Table) -> bool:
        return viewer.player.id in table.players or self.tables.clock.now() < viewer.watches_until

    async def admit_spectator(self, viewer: Viewer, table: Table) -> None:
        asked_at = self.tables.clock.now()
        is_member = table.group_id and await self.membership.is_member(table, viewer.launch.telegram_id)
        if not is_member:
            raise Farewell("unconfirmed" if table.group_id and is_member is None else "outsider")
        viewer.watches_until = asked_at + MEMBERSHIP_SECONDS
