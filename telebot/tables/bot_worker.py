"""What runs in a slow bot's process. It imports little, so that one starts quickly and stays small."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, TypeVar

_MOST_CPU_SECONDS = 20  # for one job
_T = TypeVar("_T")


class Answer(NamedTuple):
    move: str
    seconds: float  # spent thinking


def run(job: Callable[[Any, Random], _T], subject: object, seed: int) -> _T:
    if sys.platform != "win32":  # A search that never ends kills its worker, which is then replaced.
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
    return job(subject, Random(seed))


def think(policy: Callable[[Any, Random], object], view: object, rng: Random) -> Answer:
    started = time.monotonic()
    move = str(policy(view, rng))
    return Answer(move, time.monotonic() - started)


def set_up(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)  # People's taps come first.
    # A worker would print a traceback on Ctrl-C, and outlive a bot that was killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
