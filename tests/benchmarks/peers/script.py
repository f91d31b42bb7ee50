"""What a peer is told to do, and the tuning that all of them get."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypedDict

from telebot.runtime import event_loop

_FILE = "scripts.json"


class BoardCopy(TypedDict):
    answer: str
    photo: str
    html: str
    keyboard: str  # serialised


@dataclass
class Script:
    """For one bot. A process has one for each concurrency, to load its library once; one works at a time."""

    api_url: str
    token: str
    concurrency: int
    new_picture_share: float
    boards: dict[str, BoardCopy]  # by chat
    edits: int = 0

    def next_edit(self, board: BoardCopy) -> tuple[str, bool]:
        """A caption, which must differ from the last, and whether the picture changes too."""
        self.edits += 1
        share = self.new_picture_share
        return f"{board['html']} {self.edits}", int(self.edits * share) > int((self.edits - 1) * share)


def write_scripts(folder: Path, scripts: Sequence[Script]) -> None:
    draft = folder / "draft.json"
    draft.write_text(json.dumps([asdict(script) for script in scripts]), encoding="utf-8")
    draft.replace(folder / _FILE)


def run_scripts(serve: Callable[[Script], Coroutine[Any, Any, None]]) -> None:
    """Until killed, on the same event loop and with the same garbage collection as our bot."""
    while not Path(_FILE).exists():  # It is started early, to load its library while our tables are opened.
        time.sleep(0.05)
    scripts = [Script(**fields) for fields in json.loads(Path(_FILE).read_text(encoding="utf-8"))]

    async def serve_all() -> None:
        await asyncio.gather(*map(serve, scripts))

    event_loop.shorten_pauses()
    event_loop.run(serve_all())
