"""The long run: `python -m tests.chaos --games 1000 --kills 100`."""

import argparse
import asyncio
import json
import shutil
from pathlib import Path
from tempfile import mkdtemp

from tests.chaos.run import chaos

parser = argparse.ArgumentParser(prog="python -m tests.chaos")
parser.add_argument("--games", type=int, default=1000)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--tables", type=int, default=60)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--seconds", type=int, default=3600, help="give up after this long")

arguments, folder = vars(parser.parse_args()), Path(mkdtemp(prefix="chaos-"))
print(json.dumps(asyncio.run(chaos(folder, f"sqlite:///{folder}/chaos.db", **arguments)), indent=2))
shutil.rmtree(folder)  # A run that fails keeps it.
