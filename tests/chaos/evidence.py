"""What a failed run leaves in its folder, beside the bot's logs and a SQLite database."""

import json
from contextlib import closing

from sqlalchemy import MetaData

from telebot.store.database import Database

_LAST_MESSAGES = 4


def keep(folder, sandbox, database_url):
    (folder / "calls.txt").write_text("\n".join(map(repr, sandbox.calls)))
    chats = [
        f"{chat!r} {message!r}"
        for chat in sandbox.chats.values()
        for message in chat.messages[-_LAST_MESSAGES:]
    ]
    (folder / "chats.txt").write_text("\n".join(chats))
    if not database_url.startswith("sqlite"):  # The server may not outlive the run.
        (folder / "database.json").write_text(json.dumps(_rows(database_url), indent=1, default=str))


def _rows(database_url):
    with closing(Database(database_url)) as database, database.engine.connect() as connection:
        (schema := MetaData()).reflect(connection)
        return {
            name: [row._asdict() for row in connection.execute(table.select())]
            for name, table in schema.tables.items()
        }
