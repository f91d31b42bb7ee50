"""Exports and erases a player's data as they would, and looks for what is left."""

import json
from pathlib import Path

from sqlmodel import SQLModel


def traces(ledger, telegram_id, name):
    stored = repr([ledger.rows(table) for table in SQLModel.metadata.tables.values()]).encode()
    if ledger.database.is_sqlite:
        path = Path(ledger.database.url.database)
        stored += b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    forms = name.encode(), str(telegram_id).encode(), telegram_id.to_bytes(8).lstrip(b"\0")
    return [form for form in forms if form in stored]


async def export(world, user):
    await world.tap(user, await world.whisper(user, "/privacy"), "Send me")
    return json.loads(world.last(user.private).document)


async def erase(world, user):
    page = await world.whisper(user, "/privacy")
    await world.tap(user, page, "Erase")
    confirm = page.button("Confirm")
    await world.tap(user, page, confirm)
    return page, confirm
