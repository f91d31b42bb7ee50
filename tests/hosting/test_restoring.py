"""A backup beside the log of a later time is refused, and the log that a kill leaves is recovered."""

import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

import pytest

from telebot.errors import HostError
from telebot.store import sqlite_files
from telebot.store.database import Database
from telebot.store.sqlite_files import marks_of

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]


def vacuum_into(source, target):
    """As `kakajale backup` does, in this release and the last."""
    with closing(sqlite3.connect(source)) as live:
        live.execute("VACUUM INTO ?", (str(target),))


def online_backup(source, target):
    """As sqlite3's .backup does."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def steps(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM step").fetchone()[0]


def contents(path):
    return [file.read_bytes() for file in (path, Path(f"{path}-wal"))]


@pytest.mark.parametrize("back_up", [vacuum_into, online_backup, shutil.copy])
async def test_a_backup_beside_a_later_log_is_refused_until_the_log_goes(stage, command, back_up):
    path, backup = stage.folder / "test.db", stage.folder / "backup.db"
    bot = await stage.serving()
    await stage.deal()
    if back_up is shutil.copy:
        await bot.stop()
    back_up(path, backup)
    if back_up is shutil.copy:
        bot = await stage.serving()
    await stage.play(1)
    await bot.stop(signal.SIGKILL)
    assert (await command("check"))[0] == 0

    shutil.copy(backup, path)
    before = contents(path)
    for arguments in (["check"], ["ban", "7"], ["backup", "another.db"]):
        status, lines = await command(*arguments)
        assert status == 1
        assert "delete test.db-wal" in lines[-1]
    refused = await stage.launch("run")
    assert await refused.ended() == 1
    assert refused.count("delete test.db-wal") == len(refused.lines) == 1
    assert contents(path) == before

    Path(f"{path}-wal").unlink()
    assert steps(path) == steps(backup)
    bot = await stage.serving()
    await bot.stop(signal.SIGKILL)  # The log is now the restored file's own.
    assert (await command("check"))[0] == 0


async def test_a_kills_log_is_recovered_wherever_its_files_are_taken(stage):
    bot = await stage.serving()
    await stage.deal()
    await stage.play(1)
    await bot.stop(signal.SIGKILL)
    (moved := stage.folder / "moved").mkdir()
    for name in ("test.db-wal", "test.db"):
        shutil.copy(stage.folder / name, moved)
    stage.database_url = f"sqlite:///{moved / 'test.db'}"
    await stage.serving()
    await stage.play_out()


@pytest.mark.parametrize("back_up", [vacuum_into, online_backup])
async def test_a_backup_is_refused_beside_the_log_of_a_release_with_no_marks(stage, command, back_up):
    path, backup = stage.folder / "test.db", stage.folder / "backup.db"
    bot = await stage.serving()
    back_up(path, backup)
    await stage.deal()
    await bot.stop(signal.SIGKILL)
    marks_of(path).unlink()
    backup.replace(path)
    assert "delete test.db-wal" in (await command("check"))[1][-1]
    path.unlink()
    assert "has gone" in (await command("check"))[1][-1]


async def test_a_new_mark_outdates_a_plain_copy_and_never_the_file(stage, monkeypatch):
    path = stage.folder / "test.db"
    bot = await stage.serving()
    await stage.deal()
    await bot.stop(signal.SIGKILL)
    shutil.copy(path, stage.folder / "copy.db")

    def as_if_killed(replacement=path):
        folder = Path(mkdtemp(dir=stage.folder))
        # By another process: closing a file here would free this one's locks on it.
        subprocess.run(["cp", f"{path}-wal", marks_of(path), folder], check=True)
        subprocess.run(["cp", replacement, folder / path.name], check=True)
        sqlite_files.refuse_to_misread(folder / path.name)

    with sqlite_files.claimed(path) as marks, closing(Database(stage.database_url)) as database:
        replace = Path.replace  # which is how a new note of the marks takes the old one's place
        monkeypatch.setattr(Path, "replace", lambda *paths: (as_if_killed(), replace(*paths), as_if_killed()))
        with closing(sqlite3.connect(path, isolation_level=None)) as reader:
            reader.executescript("BEGIN; SELECT * FROM step")  # It keeps new marks in the log.
            for _ in range(2):
                await marks.renew(database)
            as_if_killed(stage.folder / "copy.db")
        await marks.renew(database)
        with pytest.raises(HostError, match="another file"):
            as_if_killed(stage.folder / "copy.db")
        monkeypatch.undo()


async def test_the_bot_stops_if_its_file_is_replaced_under_it(stage, command):
    path, backup = stage.folder / "test.db", stage.folder / "backup.db"
    bot = await stage.serving()
    await stage.deal()
    assert (await command("backup", "backup.db"))[0] == 0
    saved = backup.read_bytes()
    backup.replace(path)
    assert await bot.ended() == 1
    assert "replaced under the running bot" in bot.lines[-1]
    assert path.read_bytes() == saved


async def test_the_bot_stops_and_loses_no_move_if_its_log_is_deleted_under_it(stage):
    bot = await stage.serving()
    await stage.deal()
    await stage.play(2)
    for ending in ("-wal", "-shm"):
        (stage.folder / f"test.db{ending}").unlink()
    assert await bot.ended() == 1
    assert "test.db-wal was deleted" in bot.lines[-1]
    await stage.check_log()


async def test_a_database_that_has_lost_a_table_is_refused(stage):
    await (await stage.serving()).stop()
    with closing(sqlite3.connect(stage.folder / "test.db")) as connection:
        connection.execute("DROP TABLE game")
    bot = await stage.launch("run")
    assert await bot.ended() == 1 and "lost its table game" in bot.lines[-1]
