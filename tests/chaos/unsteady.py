"""`kakajale`, on a host whose wall clock jumps an hour ahead at SIGUSR1, and an hour back at SIGUSR2.

It may also be a broken release.
"""

import os
import signal
import sys
import time

import time_machine

from telebot.cli import main

if __name__ == "__main__":
    import mistakes  # From beside this script, since `tests` is not installed.

    if mistake := os.environ.get(mistakes.VARIABLE):
        mistakes.MISTAKES[mistake]()
    with time_machine.travel(time.time()) as wall_clock:
        signal.signal(signal.SIGUSR1, lambda *_: wall_clock.shift(3600))
        signal.signal(signal.SIGUSR2, lambda *_: wall_clock.shift(-3600))
        sys.exit(main())
