"""A power cut takes what was not synced, and nothing else, however the syncing is done."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.chaos.disk import Disk

pytestmark = [
    pytest.mark.slow,
    pytest.mark.sqlite_only,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux"),
]

_PROGRAM = """
import os, signal, sqlite3, sys
path, *actions = sys.argv[1:]
database = sqlite3.connect(path, isolation_level=None)
database.execute("PRAGMA synchronous=NORMAL")
for action in actions:
    if action.startswith("sync"):
        os.fsync(os.open(path + action.removeprefix("sync"), os.O_RDONLY))
    elif action == "close":
        database.close()
    else:
        database.execute(f"INSERT INTO move VALUES ({action})" if action.isdigit() else action)
os.kill(os.getpid(), signal.SIGKILL)
"""
_CREATE = ["PRAGMA journal_mode=WAL", "CREATE TABLE move (number)", "close"]


@pytest.mark.parametrize(
    ("processes", "kept"),
    [
        ([["1", "2"]], []),
        ([["PRAGMA synchronous=FULL", "1", "2"]], [1, 2]),
        ([["1", "sync-wal", "2"]], [1]),
        ([["1", "sync"]], []),
        ([["1", "PRAGMA wal_checkpoint(TRUNCATE)", "2"]], [1]),
        ([["1", "close"], ["2"]], [1]),
        ([["1"], ["2"]], []),
        ([["1"], ["sync-wal", "2"]], [1]),
    ],
)
def test_what_outlives_a_power_cut(tmp_path, processes, kept):
    disk = Disk(path := tmp_path / "test.db")
    for actions in (_CREATE, *processes):
        disk.after_stop()
        ended = subprocess.run(
            [sys.executable, "-c", _PROGRAM, path, *actions], env=os.environ | disk.environment
        )
        assert ended.returncode == -signal.SIGKILL
    disk.lose_power()
    with closing(sqlite3.connect(path)) as database:
        assert [number for (number,) in database.execute("SELECT number FROM move")] == kept
