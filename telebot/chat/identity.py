"""Keeps one bot from taking another's messages for its own, or a lost past's buttons for new ones."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telebot.store import ids, inbox, messages, startup
from telebot.store.database import Database
from telebot.store.tables import ids_with_status, last_heartbeat
from telebot.tables.public import OPEN
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@asynccontextmanager
async def claiming_database(
    bot_id: int, database: Database, tables: Tables, new_bot: bool, is_restored: bool
) -> AsyncIterator[None]:
    """Players, ranks and games carry over to a `new_bot`. Their boards are posted afresh.

    Downtime is to be allowed for inside, since loading a table any sooner would fire an overdue one.
    """
    owner = await database.run(startup.owner)
    if not new_bot:
        startup.refuse_another_bots(owner, bot_id)
    await database.run(ids.move_on, tables.clock.date(), await database.run(last_heartbeat), is_restored)
    if handing_over := new_bot and owner != bot_id:
        log.warning("database_handed_over")
        await database.run(messages.forget_message_ids)
        await database.run(inbox.clear)
    yield
    for table_id in await database.run(ids_with_status, OPEN) if handing_over else ():
        await tables.change(table_id, _forget_requests, visible=False)
    if owner != bot_id:
        await database.run(startup.set_owner, bot_id)


def _forget_requests(table: Table) -> None:
    """A command is known by its message's id, and the new bot's ids start again."""
    table.request_ids = ()
