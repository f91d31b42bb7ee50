"""Who has opened the page, and which table they may see.

Only Telegram's signed `initData` says who they are. A table's number is an address that anyone can forward.
"""

import hmac
import re
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Protocol
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json

from telebot.errors import Refused
from telebot.players.players import Players
from telebot.store.models import Player
from telebot.tables import rights
from telebot.tables.public import OPEN, Act, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.web.limits import MEMBERSHIP_SECONDS, SIGNATURE_SECONDS
from telebot.web.needs import need_of
from telebot.web.socket import Farewell, NotThisTable


class Launch(NamedTuple):
    telegram_id: int
    expires_at: float  # by the wall clock
    table: int | None  # named by a direct link


class _User(BaseModel):
    id: int


class _Signed(BaseModel):
    user: Json[_User]
    auth_date: int
    start_param: str = ""


def verify(init_data: str, token: str) -> Launch | None:
    """None unless Telegram signed it, for this bot and for a user."""
    try:
        fields = dict(parse_qsl(init_data, keep_blank_values=True, strict_parsing=True))
        claimed = fields.pop("hash", "")
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        if not hmac.compare_digest(
            hmac.digest(key, lines.encode(), "sha256").hex().encode(), claimed.encode()
        ):
            return None
        signed = _Signed.model_validate(fields)
    except ValueError:
        return None
    table = re.fullmatch(r"t([0-9]{1,9})", signed.start_param)
    return Launch(signed.user.id, signed.auth_date + SIGNATURE_SECONDS, int(table[1]) if table else None)


@dataclass(eq=False)
class Visitor:
    launch: Launch
    player: Player  # with the id 0 if they have never played
    watches_until: float = field(default=-inf, kw_only=True)  # without a seat


class Membership(Protocol):
    """What the live table needs of the chat's own `Membership`, which can ask Telegram."""

    async def is_banned(self, telegram_id: int) -> bool: ...

    async def is_member(self, table: Table, telegram_id: int) -> bool | None:
        """Of the table's group. None if Telegram will not say."""

    async def attend(self, table: Table, player: Player) -> None:
        """They are at the table, which does not prove that they are still in its group."""


def belongs(player: Player, table: Table) -> bool:
    """They have a seat or are waiting for one, or did when it closed."""
    return player.id in (*table.players, *table.seating.waiting)


@dataclass
class Admission:
    tables: Tables
    players: Players
    membership: Membership

    async def identify(self, telegram_id: int) -> Player:
        return await self.players.find(telegram_id) or Player(id=0, telegram_id=telegram_id, name="")

    async def check_pass(self, visitor: Visitor) -> None:
        if self.tables.clock.date() >= visitor.launch.expires_at:
            raise Farewell("expired")
        if await self.membership.is_banned(visitor.launch.telegram_id):
            raise Farewell("banned", "banned-player")

    async def find_table(self, player: Player, wanted: int | None) -> Table:
        """With none wanted, as from the bot's profile, it is the one that needs the player most."""
        if wanted is not None:
            try:
                return await self.tables.get(wanted)
            except Refused:
                raise NotThisTable("outsider") from None
        own = await self.tables.of_player(player.id, OPEN) if player.id else []
        if needs := [need for table in own if (need := need_of(table, player.id))]:
            return await self.tables.get(max(needs).table)
        if parked := [table for table in own if table.status is Status.PARKED]:
            return parked[0]
        raise NotThisTable("no-table")

    def may_see(self, visitor: Visitor, table: Table) -> bool:
        return belongs(visitor.player, table) or self.tables.clock.now() < visitor.watches_until

    async def admit_spectator(self, visitor: Visitor, table: Table) -> None:
        asked_at = self.tables.clock.now()
        is_member = table.group_id and await self.membership.is_member(table, visitor.launch.telegram_id)
        if table.group_id and is_member is None:
            may_join = rights.allows(table, visitor.player.id, Act.JOIN)
            raise NotThisTable("unconfirmed", "farewell-unconfirmed-join" if may_join else "")
        if not is_member:
            raise NotThisTable("outsider")
        visitor.watches_until = asked_at + MEMBERSHIP_SECONDS
