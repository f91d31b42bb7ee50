"""Tables that are played from private chats, and the links that seat people at them."""

import secrets
from dataclasses import replace

from telebot.errors import Refused
from telebot.store.models import Player
from telebot.tables import opening, seating
from telebot.tables.public import LIVE, Reason, Status, Venue
from telebot.tables.service import Tables
from telebot.tables.table import Table

MOST_INVITATIONS = 5  # that one host has open
MOST_PRIVATE_TABLES = 20  # that one player sits at
_SECRET_BYTES = 12


async def lobby(tables: Tables, kind: str, host: Player, turn_seconds: int) -> Table:
    """Still to be opened."""
    own = await require_room(tables, host.id)
    if sum(_is_invitation(one) and one.host == host.id for one in own) >= MOST_INVITATIONS:
        raise Refused("too-many-invitations", count=MOST_INVITATIONS)
    table = opening.new_table(
        tables, kind, Venue.PRIVATE, host.id, host, tables.games[kind].rules.USUAL_SEATS
    )
    table.settings, table.invitation = replace(table.settings, turn_seconds=turn_seconds), _new_secret()
    return table


def _is_invitation(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.fixture


async def require_room(tables: Tables, player: int) -> list[Table]:
    """Returns their private tables."""
    own = [one for one in await tables.of_player(player, LIVE) if one.is_private]
    if len(own) >= MOST_PRIVATE_TABLES:
        raise Refused("too-many-private-tables", count=MOST_PRIVATE_TABLES)
    return own


def _new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def check(table: Table, secret: str) -> None:
    """Whether that link would seat someone. A wrong one learns nothing of the table."""
    if not (table.invitation and secrets.compare_digest(table.invitation, secret)):
        raise Refused("invitation-unknown")
    if table.status in (Status.CLOSED, Status.PARKED):
        has_expired = table.reason is Reason.EXPIRED and not table.game_number
        raise Refused("invitation-expired" if has_expired else "invitation-closed")
    if table.status is not Status.LOBBY:
        raise Refused("invitation-started")
    if len(table.players) == table.rules.SEATS[-1]:
        raise Refused("invitation-full")


def accept(table: Table, player: int, secret: str) -> None:
    check(table, secret)
    seating.join(table, player)
    table.alert()


def require_host(table: Table, player: int) -> None:
    """A link may be shared anywhere, so a private lobby is not its guests' to change."""
    if table.is_private and player != table.host:
        raise Refused("host-only")


def set_link(table: Table, player: int, is_open: bool) -> None:
    """A link that has been withdrawn never works again."""
    _require_own_lobby(table, player)
    table.invitation = (table.invitation or _new_secret()) if is_open else ""


def set_clock(table: Table, player: int, seconds: int) -> None:
    _require_own_lobby(table, player)
    table.settings = replace(table.settings, turn_seconds=seconds)


def _require_own_lobby(table: Table, player: int) -> None:
    if not table.is_private:
        raise Refused("button-unknown")
    seating.require_friendly(table)
    seating.require_status(table, Status.LOBBY)
    require_host(table, player)
