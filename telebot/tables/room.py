"""How many tables a group has room for. Its games share one message budget, but nobody may hog them."""

from itertools import count

from telebot.errors import Refused
from telebot.tables.public import LIVE, Status
from telebot.tables.service import Tables

MOST_TABLES_IN_A_GROUP = 3


async def require_room(tables: Tables, group_id: int, player: int, but: int = 0) -> None:
    """For `player` to open a table or to deal at table `but`. No table is ever closed to make room.

    Lobbies and paused games cost next to nothing, and games among the same people count as one.
    """
    others = [table for table in await tables.in_group(group_id, LIVE) if table.id != but]
    if sum(player in table.players for table in others) >= MOST_TABLES_IN_A_GROUP:
        raise Refused("too-many-tables-here", count=MOST_TABLES_IN_A_GROUP)
    parties = {
        frozenset(seat.player for seat in table.seats if not seat.played_by_bot)
        for table in others
        if table.status is Status.PLAYING
    }
    if len(parties) >= MOST_TABLES_IN_A_GROUP:
        raise Refused("group-tables-full", count=MOST_TABLES_IN_A_GROUP)


async def free_number(tables: Tables, group_id: int, wanted: int = 1) -> int:
    taken = {table.number for table in await tables.in_group(group_id, LIVE)}
    return wanted if wanted not in taken else next(number for number in count(1) if number not in taken)
