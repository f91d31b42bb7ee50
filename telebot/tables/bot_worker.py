"""What runs in a slow bot's process. It imports little, so that one starts quickly and stays small."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

_NICENESS = 10
_MOST_CPU_SECONDS = 20  # for one move


class Answer(NamedTuple):
    move: str
    seconds: float  # spent thinking


def think(policy: Callable[[Any, Random], object], view: object, seed: int) -> Answer:
    if sys.platform != "win32":  # A search that never ends kills its worker, which is then replaced.
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
    started = time.monotonic()
    move = str(policy(view, Random(seed)))
    return Answer(move, time.monotonic() - started)


def set_up() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)  # People's taps come first.
    # A worker would print a traceback on Ctrl-C, and outlive a bot that was killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
