import os
import socket
from contextlib import suppress
from itertools import cycle

# Below those that the system hands out, and apart for each worker, so nothing takes one before it is used.
_FIRST = 10_000 + os.getpid() % 110 * 200
_PORTS = cycle(range(_FIRST, _FIRST + 200))


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as listener:
            return listener.getsockname()[1]
