"""Runs the fastest event loop that the system has, and keeps the garbage collector from stalling it."""

import gc
import sys

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

__all__ = ["run", "shorten_pauses"]


def shorten_pauses() -> None:
    """A collection stops every chat. Spare it the libraries, keep young ones small and full ones rare."""
    gc.freeze()
    gc.set_threshold(5000, 3, 150)
