"""A disk that can lose power. It knows only the system calls that `disk.c` saw, whoever made them."""

import struct
import subprocess
from pathlib import Path

_WRITE, _TRUNCATE, _SYNC = range(3)
_SUFFIXES = ("", "-wal", "-journal")
_HEAD = struct.Struct("4q")  # kind, file, offset, size


class Disk:
    """Under a SQLite database that does not exist yet. One process at a time runs with its `environment`."""

    def __init__(self, database):
        database = database.resolve()
        self._paths = [Path(f"{database}{suffix}") for suffix in _SUFFIXES]
        self._shared_memory = Path(f"{database}-shm")
        self._notes, library = database.with_name("disk-notes"), database.with_name("disk.so")
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c"), "-ldl"], check=True
        )
        self.environment = {
            "LD_PRELOAD": str(library),
            "DISK_DATABASE": str(database),
            "DISK_NOTES": str(self._notes),
        }
        self._synced = [b""] * len(self._paths)
        self._start_afresh()

    def after_stop(self):
        """What a dead process left unsynced is still in the system's cache, for the next one to sync."""
        notes = list(self._read_notes())
        for file, at_start in enumerate(self._at_start):
            own = [(position, *rest) for position, noted, *rest in notes if noted == file]
            if syncs := [offset for _, kind, offset, _ in own if kind == _SYNC]:
                covered = max(syncs)
                self._synced[file] = _replay(
                    at_start, [rest for position, *rest in own if position < covered]
                )
        self._start_afresh()

    def lose_power(self):
        """Leaves in each file only what was synced. The process must be dead."""
        self.after_stop()
        self._shared_memory.unlink(missing_ok=True)
        for path, synced in zip(self._paths, self._synced, strict=True):
            if synced:
                path.write_bytes(synced)
            else:
                path.unlink(missing_ok=True)
        self._start_afresh()

    def _start_afresh(self):
        self._at_start = [path.read_bytes() if path.exists() else b"" for path in self._paths]
        self._notes.write_bytes(b"")

    def _read_notes(self):
        """A kill may cut the last one short, but then no sync covers it."""
        notes, position = memoryview(self._notes.read_bytes()), 0
        while (start := position + _HEAD.size) <= len(notes):
            kind, file, offset, size = _HEAD.unpack_from(notes, position)
            yield position, file, kind, offset, notes[start : start + size]
            position = start + size


def _replay(at_start, notes):
    content = bytearray(at_start)
    for kind, offset, data in notes:
        if kind != _SYNC:
            content.extend(bytes(max(0, offset - len(content))))
            content[offset : offset + len(data) if kind == _WRITE else None] = data
    return content
