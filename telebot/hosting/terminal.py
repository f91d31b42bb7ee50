"""Players' names and dates, as the host's commands print them."""

import sys
from datetime import UTC, datetime

_LONGEST_NAME = 28


def quoted(name: str) -> str:
    """A name could hold a terminal's control codes, or letters that this terminal cannot write."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in name)
    if len(shown) > _LONGEST_NAME:
        shown = shown[: _LONGEST_NAME - 3] + "..."
    encoding = sys.stdout.encoding or "ascii"
    return f'"{shown.encode(encoding, "replace").decode(encoding)}"'


def day(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
