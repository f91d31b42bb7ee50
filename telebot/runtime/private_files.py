"""Keeps files that hold names, hands or the token from the machine's other users."""

import logging
import os
import stat
import sys
from pathlib import Path

log = logging.getLogger(__name__)

PRIVATE = 0o600


def exposure(path: Path) -> int:
    """The permissions that let others in. A group other than ours was given the file on purpose."""
    if sys.platform == "win32" or not path.is_file():  # There, a file has its folder's protection.
        return 0
    found = path.stat()
    return found.st_mode & (stat.S_IRWXO | (stat.S_IRWXG if found.st_gid == os.getegid() else 0))


def may_change(path: Path) -> bool:
    """Its permissions."""
    return sys.platform == "win32" or os.geteuid() in (0, path.stat().st_uid)


def make_private(path: Path) -> None:
    try:
        if exposed := exposure(path):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~exposed)
    except OSError as error:
        log.warning("file_not_private file=%s reason=%s", path.name, error.strerror)
