"""Notes which revision each board shows, many in one write, so that a move costs one write and not two.

A note that is lost costs only a needless edit after the next start.
"""

from contextlib import suppress
from functools import partial

from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store import messages as store
from telebot.store.database import Database

_GATHER_SECONDS = 2


class ShownRevisions:
    def __init__(self, database: Database, clock: Clock, tasks: BackgroundTasks) -> None:
        self._database, self._clock, self._tasks = database, clock, tasks
        self._unsaved: dict[int, int] = {}  # by table

    def note(self, table_id: int, revision: int) -> None:
        if not self._unsaved:
            self._clock.call_later(_GATHER_SECONDS, lambda: self._tasks.spawn(self.save()))
        self._unsaved[table_id] = revision

    async def save(self) -> None:
        revisions, self._unsaved = self._unsaved, {}
        if revisions:
            with suppress(Unavailable):
                await self._database.note(partial(store.save_shown, revisions=revisions))
