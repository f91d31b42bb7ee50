"""A database written by any release opens whole, live games included."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, NullPool, Table, create_engine

from telebot.chat.bot_api.connection import connect
from telebot.chat.bot_api.sender import Photo, Sender
from telebot.pictures.canvas import Canvas, felt
from telebot.screens.screen import Button, Screen
from telebot.store.database import Database
from telebot.store.migrate import alembic_config, migrate
from telebot.store.sqlite_files import marks_of
from telebot.tables.public import Status
from tests.features.championships.test_knockout import win_quickly
from tests.harness.championship import ChampionshipInChat
from tests.harness.table import TableInChat
from tests.releases.write_database import BANNED_GROUP, BANNED_USER, CLUB

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]

KEPT = sorted(Path(__file__).parent.glob("format-*.sqlite3"))


def test_the_present_format_is_among_those_kept():
    head = ScriptDirectory.from_config(alembic_config(None)).get_current_head()
    assert KEPT[-1].stem == f"format-{head}", (
        "There is a new migration. Before releasing it, write its database and commit that:\n"
        f"    .venv/bin/python -m tests.releases.write_database tests/releases/format-{head}.sqlite3"
    )


def copy_to_postgres(kept, url):
    """The same rows, in the schema that the format's migrations give PostgreSQL."""
    source = create_engine(f"sqlite:///{kept}", poolclass=NullPool)
    with source.connect() as old, closing(Database(url)) as database, database.engine.begin() as new:
        new.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        command.upgrade(alembic_config(new), kept.stem.removeprefix("format-"))
        (schema := MetaData()).reflect(new, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            new.execute(table.delete())  # A migration may have put a row there.
            if (
                rows := old.execute(Table(table.name, MetaData(), autoload_with=old).select())
                .mappings()
                .all()
            ):
                new.execute(table.insert(), rows)
            if "id" in table.c:
                sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
                new.exec_driver_sql(f"SELECT setval({sequence}, MAX(id)) FROM {table.name}")


async def start_on(world, kept, tmp_path):
    """Returns a copy of the file, to read."""
    await world.stop_bot()
    copy = shutil.copy(kept, tmp_path / kept.name)
    if world.parts.database.is_sqlite:
        path = Path(shutil.copy(kept, world.parts.database.url.database))
        # As that release ran it, or it would pass for a restored backup.
        marks_of(path).unlink()
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA journal_mode=WAL")
    else:
        copy_to_postgres(copy, world.settings.database_url)
    world.clock.time += 3600
    await world.start_bot()
    return copy


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
async def test_it_opens_and_every_game_plays_on(world, kept, tmp_path):
    for _ in range(50):  # This sandbox never saw the old boards, so their numbers must go to other messages.
        world.ane.say(world.group, "chatter")
    await world.whisper(world.ane, "chatter")
    path = await start_on(world, kept, tmp_path)
    with closing(sqlite3.connect(path)) as database:
        steps = database.execute("SELECT game_id, text FROM step ORDER BY game_id, number").fetchall()
    await world.whisper(world.ane, "/table")

    stored = [*await world.tables(), *await world.tables(world.ane.private)]
    assert [table.status for table in stored] == ["paused", "over", "playing", "lobby", "playing"]
    for table in filter(lambda one: one.game, stored):
        assert [step.text for step in table.log] == [text for game, text in steps if game == table.game.id]
    assert "Ben" in (await world.say(world.ane, "/ranking")).text
    assert "Games won" in (await world.whisper(world.ben, "/my_rank")).text

    paused, _, taxed, lobby = (TableInChat(world, world.group, table.id) for table in stored[:4])
    await world.say(world.ane, "/table")
    await paused.tap(world.eli, "Resume")
    await lobby.tap(world.dani, "Start")
    for table in (paused, taxed, lobby, TableInChat(world, world.ane.private, stored[4].id)):
        await table.play_out()
    await taxed.play_again()
    assert (await taxed.get()).status is Status.PLAYING


SINCE_CONTESTS = [one for one in KEPT if one.stem >= "format-0011"]


@pytest.mark.parametrize("kept", SINCE_CONTESTS, ids=lambda path: path.stem)
async def test_its_championship_invitation_and_deal_of_the_day_go_on(world, kept, tmp_path):
    await world.stop_bot()
    club = world.sandbox.add_group("Club", members=world.people, id=CLUB)
    club.add_bot()
    for user in (world.cris, world.fran):
        user.say(user.private, "/start")
    with closing(sqlite3.connect(await start_on(world, kept, tmp_path))) as database:
        cup = ChampionshipInChat(world, club, *database.execute("SELECT id FROM championship").fetchone())
    await world.say(world.dani, "/table", club)
    await world.whisper(world.cris, "/table")
    await world.whisper(world.fran, "/table")
    while matches := await cup.matches():
        for table in matches.values():
            await win_quickly(cup, table)
    assert "wins the txapela" in world.last(club).text

    own = await world.parts.tables.of_player(await world.player_id(world.cris), [Status.LOBBY])
    [invitation] = [one for one in own if one.is_private]
    await world.whisper(world.ben, f"/start join_{invitation.id}_{invitation.format.secret}")
    assert len((await world.parts.tables.get(invitation.id)).players) == 2
    [daily] = await world.tables(world.fran.private)
    await TableInChat(world, world.fran.private, daily.id).play_out()
    assert "Hard bot" in (await world.whisper(world.fran, "/daily")).text


@pytest.mark.parametrize("kept", SINCE_CONTESTS, ids=lambda path: path.stem)
async def test_its_bans_still_hold(world, kept, tmp_path):
    await start_on(world, kept, tmp_path)
    user = world.sandbox.add_user("Gorka", BANNED_USER)
    assert "banned you" in (await world.whisper(user, "/truc")).text
    assert "banned this group" in world.last(await world.add_group("Banned", id=BANNED_GROUP)).text


async def post_as(world, chat, message_id, data, photo=None):
    """Leaves a message of the bot's in the chat, as the old release did."""
    screen = Screen("as 47375f9 left it", [[Button(one, one) for one in data]])
    async with connect(world.settings) as telegram:
        sender = Sender(telegram.bot, world.clock, lambda *sent: None)
        while await sender.send(chat.id, screen, photo and Photo(None, photo)) < message_id:
            chat.messages[-1].delete()
    return chat.messages[-1]


async def test_format_0002_goes_on_in_its_old_messages_from_its_old_buttons(world, tmp_path):
    await world.stop_bot()
    world.ane.say(world.ane.private, "/start")  # It opens the chat, as message 1.
    left = {8: ["resume:1"], 10: ["again:2:1"], 15: ["m:3:2:6:pass"], 17: ["join:4", "start:4"]}
    paused, over, taxed, lobby = [await post_as(world, world.group, *one) for one in left.items()]
    solo = await post_as(world, world.ane.private, 2, ["p:5:1:4:accept"], Canvas(felt()).jpeg())
    buttons = {one.id: one.buttons[0] for one in (paused, over, taxed, lobby, solo)}
    await start_on(world, KEPT[0], tmp_path)
    tables = [TableInChat(world, world.group, number) for number in (1, 2, 3, 4)]
    tables.append(TableInChat(world, world.ane.private, 5))
    assert [await table.board() for table in tables] == [paused, over, taxed, lobby, solo]
    panels = [call.params for call in world.sandbox.calls if call.method == "editEphemeralMessageText"]
    assert [(one["receiver_user_id"], one["ephemeral_message_id"]) for one in panels] == [(world.ben.id, 1)]

    on_turn = await tables[2].user_at((await tables[2].get()).turn)
    assert (await world.tap(on_turn, taxed, buttons[15][0])).text.startswith("✔️ Pass\n")
    assert (await world.tap(world.ane, solo, buttons[2][0])).text.startswith("✔️")
    await world.tap(world.eli, paused, buttons[8][0])
    await world.tap(world.cris, lobby, buttons[17][0])
    await world.tap(world.dani, lobby, buttons[17][1])
    assert len((await tables[3].get()).players) == 3
    assert all(one.edits and "47375f9" not in one.text for one in (paused, taxed, lobby, solo))
    await tables[0].play_out()
    for user in (world.ane, world.ben):
        await world.tap(user, over, buttons[10][0])
    assert (await tables[1].get()).game_number == 2 and "47375f9" in over.text


@pytest.mark.sqlite_only
@pytest.mark.parametrize("junk", ["CAST(x'7bff7d' AS TEXT)", "'[1]'", """'{"fixture":3}'"""])
def test_one_damaged_table_does_not_block_the_upgrade(tmp_path, junk):
    path = shutil.copy(SINCE_CONTESTS[0], tmp_path)
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute(f"UPDATE card_table SET details = {junk} WHERE id = 1")
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database)
    with closing(sqlite3.connect(path)) as file:
        unsplit = file.execute("SELECT id FROM card_table WHERE details NOT LIKE '%seating%'").fetchall()
    assert unsplit == [(1,)]
