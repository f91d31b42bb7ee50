"""An erasure reaches every table that refers to a player. A new feature's is found without being listed."""

from datetime import date, datetime

from sqlalchemy import JSON, Enum, func, select
from sqlmodel import SQLModel

from tests.harness.privacy import erase

TABLES = SQLModel.metadata.tables
# These are other people's records too, and go on pointing at the player's row once it is blank.
KEPT = {"card_table.host_id", "championship.organiser_id", "rivalry.rival_id"}
# It names a table or a championship by number, so it has no foreign keys. Its rows go with their messages.
UNLINKED = {"live_message.player_id"}
SAMPLES = {int: 1, float: 1.0, bool: False, str: "truc", bytes: b"1", date: date.max, datetime: datetime.max}


def links_to_players():
    columns = [column for table in TABLES.values() for column in table.columns]
    return [column for column in columns if column.references(TABLES["player"].c.id)]


def count(session, column, player):
    return session.connection().scalar(select(func.count()).where(column == player))


def make_up_row(session, table, given):
    """Fills in what must be filled in, making up rows of other tables if there is none to point at."""
    connection, row = session.connection(), dict(given)
    for column in table.columns:
        if column.name in row or column.nullable or column.default is not None:
            continue
        if column.foreign_keys:
            (key,) = column.foreign_keys
            if connection.scalar(select(key.column)) is None:
                make_up_row(session, key.column.table, {})
            row[column.name] = connection.scalar(select(func.max(key.column)))
        elif column is not table.autoincrement_column:
            row[column.name] = sample_for(getattr(column.type, "impl_instance", column.type))
    connection.execute(table.insert(), row)


def sample_for(kind):
    if isinstance(kind, JSON | Enum):
        return kind.enums[0] if isinstance(kind, Enum) else {}
    return SAMPLES[kind.python_type]


async def test_no_table_keeps_a_row_for_someone_who_is_erased(world, ledger):
    await (await world.game("truc", world.ane, world.ben)).skip_to_end()
    await world.say(world.ben, "/tournament")
    await world.tap(world.ben, world.last(), data="championship:truc")
    ane, links = await world.player_id(world.ane), [one for one in links_to_players() if str(one) not in KEPT]
    for column in links:
        if not ledger.run(count, column, ane):
            ledger.run(make_up_row, column.table, {column.name: ane})

    await erase(world, world.ane)
    left = [str(column) for column in links if ledger.run(count, column, ane)]
    assert not left, "the feature's `erase` must delete these rows"


def test_a_player_is_stored_only_by_a_foreign_key():
    """Or else the test above could not find them."""
    named = {
        str(column)
        for table in TABLES.values()
        for column in table.columns
        if column.name in ("player", "player_id", "user_id", "telegram_id") and not column.foreign_keys
    }
    assert named == {"player.telegram_id", "chat.telegram_id", "bot.telegram_id", *UNLINKED}
