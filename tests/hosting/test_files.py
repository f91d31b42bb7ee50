"""The database's files, on hosts unlike ours: `check` and `run` must agree, and name the cause."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.harness.ports import free_port
from tests.harness.stage import fetch

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]

NOBODY = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file to someone else")


@pytest.fixture
def path(stage):
    """The database of a bot that has no privileges, even if the tests have."""
    with TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            os.chown(folder, NOBODY, NOBODY)
            # It may still read everything, since Python may be in root's home.
            reads = [f"--{kind}-caps=+dac_read_search" for kind in ("inh", "ambient")]
            user = [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
            stage.command = ["setpriv", *user, *reads, *stage.command]
        stage.database_url = f"sqlite:///{folder}/test.db"
        yield Path(folder) / "test.db"


async def refusal(stage):
    """The one line with which both `check` and `run` fail."""
    check, run = await stage.launch("check"), await stage.launch("run")
    assert (await check.ended(), await run.ended()) == (1, 1)
    [line] = run.lines
    assert check.lines[-1] == line.replace("kakajale:", "MEND  database:")
    return line


async def test_files_are_private_from_the_start_and_old_ones_become_so(stage):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in (env, *stage.folder.glob("test.db*"))}

    (env := stage.folder / ".env").touch()
    env.chmod(0o644)
    stage.command = ["sh", "-c", 'umask 022 && exec "$@"', "-", *stage.command]
    names = [".env", *(f"test.db{ending}" for ending in ("", "-wal", "-shm", "-marks", ".lock"))]
    for is_new in (True, False):
        bot = await stage.serving()
        assert modes() == dict.fromkeys(names, 0o600)
        assert bot.count("database_created") == is_new
        await bot.stop(signal.SIGKILL)
        for name in names:
            (stage.folder / name).chmod(0o644)


async def test_a_file_of_no_bytes_is_not_taken_for_a_new_database(stage, command):
    (stage.folder / "test.db").touch()
    assert "0 bytes" in await refusal(stage)
    assert (await command("backup", "copy.db"))[0] == 1


@pytest.mark.parametrize("table", ["player", "step"])
async def test_a_zeroed_page_is_named_before_anyone_needs_it(stage, command, table):
    bot = await stage.serving()
    await stage.deal()
    await bot.stop()
    with closing(sqlite3.connect(stage.folder / "test.db")) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with (stage.folder / "test.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    assert "is damaged" in (await command("check"))[1][-1]
    bot = await stage.serving(HTTP_PORT=(port := free_port()))
    await bot.says("unhealthy state=damaged")
    assert await fetch(port, "/healthz") == (503, "damaged\n")
    assert bot.count("unhealthy") == 1


async def test_a_database_that_was_read_only_starts_once_it_is_not(stage, path):
    await (await stage.serving()).stop()
    path.chmod(0o444)
    assert f"{path} cannot be written" in await refusal(stage)
    assert await (await stage.launch("bans")).ended() == 0  # It leaves side files that are read-only too.
    assert Path(f"{path}-shm").stat().st_mode & 0o200 == 0
    path.chmod(0o644)
    check = await stage.launch("check")
    assert await check.ended() == 0, check.lines
    await stage.serving()
    await stage.deal()


@as_root
@pytest.mark.parametrize("ending", ["-shm", ".lock", None])
async def test_what_belongs_to_another_user_is_named(stage, path, ending):
    await (await stage.serving()).stop(signal.SIGKILL)
    shutil.chown(theirs := f"{path}{ending}" if ending else path.parent, 0, 0)
    Path(theirs).chmod(0o755)
    assert f"{theirs} cannot be written" in await refusal(stage)


async def test_a_quota_is_named(stage):
    stage.command = ["sh", "-c", 'ulimit -f 100 && exec "$@"', "-", *stage.command]
    check, run = await stage.launch("check"), await stage.launch("run")
    assert (await check.ended(), await run.ended()) == (1, 1)
    assert "has no room" in check.lines[-1]
    assert "quota" in run.lines[-1]
