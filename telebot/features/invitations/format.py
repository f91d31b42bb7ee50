"""An invitation's table: its link, its limits, and what only its host may do."""

import secrets
from dataclasses import dataclass, field, replace

from telebot.errors import Refused
from telebot.store.models import Player
from telebot.tables import opening, rights, seating
from telebot.tables.public import LIVE, Act, Reason, Status, Venue
from telebot.tables.service import Tables
from telebot.tables.table import Format, Table

INVITATION_SECONDS = 48 * 3600

MOST_INVITATIONS = 5  # that one host has open
MOST_PRIVATE_TABLES = 20  # that one player sits at
_SECRET_BYTES = 12


@dataclass(frozen=True)
class Invitation(Format):
    NAME = "invitation"

    secret: str = field(default="", repr=False)  # in its link, unless that is withdrawn

    def refusal(self, table: Table, player: int, act: Act) -> str | None:
        """A link may be shared anywhere, so the lobby is not its guests' to change."""
        return "host-only" if act is Act.ARRANGE and player != table.host else None

    def seconds_allowed(self, table: Table) -> float | None:
        return INVITATION_SECONDS if table.status is Status.LOBBY else None

    def export(self, player: int, is_host: bool) -> dict[str, object]:
        return {"invitation": self.secret} if is_host and self.secret else {}


def secret_of(table: Table) -> str:
    return table.format.secret if isinstance(table.format, Invitation) else ""


async def lobby(tables: Tables, kind: str, host: Player, turn_seconds: int, is_friendly: bool) -> Table:
    """Still to be opened."""
    own = await require_room(tables, host.id)
    if sum(_is_invitation(one) and one.host == host.id for one in own) >= MOST_INVITATIONS:
        raise Refused("too-many-invitations", count=MOST_INVITATIONS)
    table = opening.new_table(
        tables, kind, Venue.PRIVATE, host.id, host, tables.games[kind].rules.USUAL_SEATS
    )
    table.settings, table.format = (
        replace(table.settings, turn_seconds=turn_seconds, friendly=is_friendly),
        Invitation(_new_secret()),
    )
    return table


def _is_invitation(table: Table) -> bool:
    return table.status is Status.LOBBY and isinstance(table.format, Invitation)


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
    if not (secret_of(table) and secrets.compare_digest(secret_of(table), secret)):
        raise Refused("invitation-unknown")
    if table.status in (Status.CLOSED, Status.PARKED):
        has_expired = table.reason is Reason.EXPIRED and not table.game_number
        raise Refused("invitation-expired" if has_expired else "invitation-closed")
    if table.status is not Status.LOBBY:
        raise Refused("invitation-started")
    if rights.is_full(table):
        raise Refused("invitation-full")


def accept(table: Table, player: int, secret: str, as_friendly: bool) -> None:
    check(table, secret)
    if as_friendly and not table.settings.friendly:
        raise Refused("invitation-rated-now")
    seating.join(table, player)
    table.alert()


def set_link(table: Table, player: int, is_open: bool) -> None:
    """A link that has been withdrawn never works again."""
    require_own_lobby(table, player)
    table.format = Invitation((secret_of(table) or _new_secret()) if is_open else "")


def set_clock(table: Table, player: int, seconds: int) -> None:
    require_own_lobby(table, player)
    table.settings = replace(table.settings, turn_seconds=seconds)


def require_own_lobby(table: Table, player: int) -> None:
    if not isinstance(table.format, Invitation):
        raise Refused("button-unknown")
    rights.require(table, player, Act.ARRANGE)
