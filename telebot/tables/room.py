"""How many tables a group has room for. Its games share one message budget, but nobody may hog them."""

from itertools import count

from telebot.errors import Refused
from telebot.store.models import Group
from telebot.tables.public import LIVE, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.tables.turns import waiting_since

MOST_TABLES_IN_A_GROUP = 3
QUIET_SECONDS = 600


async def require_room(tables: Tables, group: Group, player: int, but: int = 0) -> None:
    """For `player` to open a table or to deal at table `but`. No table is ever closed to make room.

    Only busy games cost anything. For someone who is in none, those that share a player count as one.
    """
    others = [table for table in await tables.in_group(group.id, LIVE) if table.id != but]
    if sum(player in table.players for table in others) >= MOST_TABLES_IN_A_GROUP:
        raise Refused("too-many-tables-here", count=MOST_TABLES_IN_A_GROUP)
    if group.settings.serves == "direct":  # Nobody there sees another's table, or could join it.
        return
    games = [set(table.players) for table in others if _is_busy(table, tables.clock.now())]
    taken = len(games) if any(player in game for game in games) else _count_parties(games)
    if taken >= MOST_TABLES_IN_A_GROUP:
        raise Refused("group-tables-full", count=MOST_TABLES_IN_A_GROUP)


def _is_busy(table: Table, now: float) -> bool:
    is_waiting = table.status is Status.PLAYING and table.due_at is not None
    return is_waiting and now - waiting_since(table) < QUIET_SECONDS


def _count_parties(games: list[set[int]]) -> int:
    parties: list[set[int]] = []
    for game in games:
        joined = game.union(*(party for party in parties if party & game))
        parties = [*(party for party in parties if not party & game), joined]
    return len(parties)


async def free_number(tables: Tables, group_id: int, wanted: int = 1) -> int:
    taken = {table.number for table in await tables.in_group(group_id, LIVE)}
    return wanted if wanted not in taken else next(number for number in count(1) if number not in taken)
