"""python-telegram-bot on its default transport."""

import sys
from importlib.util import find_spec

from tests.benchmarks.peers.application import serve
from tests.benchmarks.peers.script import run_scripts

if __name__ == "__main__":
    # Without this optional package, httpx searches the disk for it on every call: an eighth of its time.
    if find_spec("sniffio") is None:
        sys.modules["sniffio"] = None  # type: ignore[assignment]
    run_scripts(serve)
