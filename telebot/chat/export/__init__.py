"""Everything kept on a player, as JSON. It has nobody else's cards or Telegram id."""

import asyncio
import json
from collections.abc import Mapping

from telebot.chat.export.championships import championships_of
from telebot.chat.export.daily import daily_deals_of
from telebot.chat.export.games import recorded_games
from telebot.chat.export.groups import in_groups
from telebot.chat.export.tables import tables_among
from telebot.ranks.export import Json, careers, moment
from telebot.store import export as store
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.tables.game import TableGame

# SQLite runs on the event loop, and a long career must not hold it.
_READ_AT_A_TIME, _SEARCHED_AT_A_TIME = 25, 2000


async def export(database: Database, player: Player, games: Mapping[str, TableGame]) -> bytes:
    # Tables first: a game that ends meanwhile is then found twice rather than never.
    tables: list[Json] = []
    unrecorded: list[Json] = []
    ids = await _find_tables(database, player.id)
    for first in range(0, len(ids), _READ_AT_A_TIME):
        for table, game in await database.run(
            tables_among, games, player.id, ids[first : first + _READ_AT_A_TIME]
        ):
            tables.append(table)
            unrecorded += [game] if game else []
        await asyncio.sleep(0)
    recorded: dict[int, Json] = {}
    skipped = 0
    while more := await database.run(recorded_games, games, player.id, _READ_AT_A_TIME, skipped):
        recorded |= {game["id"]: game for game in more}
        skipped += len(more)
        await asyncio.sleep(0)
    unrecorded = [game for game in reversed(unrecorded) if game["id"] not in recorded]
    ban = await database.run(store.ban, player.id)
    document = {
        "player": {"id": player.id, "telegram_id": player.telegram_id, "name": player.name},
        "settings": {"hidden": player.hidden, **player.settings.model_dump()},
        "ban": ban and {"since": moment(ban.banned_at), "told": ban.told, "keyed_hash": ban.digest},
        **await database.run(in_groups, player.id),
        "championships": await database.run(championships_of, player.id),
        "daily_deals": await database.run(daily_deals_of, player),
        "games": list(recorded.values()),
        "live_games": [game for game in unrecorded if game["live"]],
        "unrecorded_games": [game for game in unrecorded if not game["live"]],
        "tables": tables[::-1],
        "careers": await database.run(careers, player.id, games),  # Last, since it names their rivals.
    }
    text = await asyncio.to_thread(json.dumps, document, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace")


async def _find_tables(database: Database, player: int) -> list[int]:
    """Nothing but its details links a table to someone who has left it."""
    found: list[int] = []
    among = range(0)
    while among := await database.run(store.next_tables, among.stop, _SEARCHED_AT_A_TIME):
        found += await database.run(store.tables_that_may_name, player, among)
        await asyncio.sleep(0)
    return found
