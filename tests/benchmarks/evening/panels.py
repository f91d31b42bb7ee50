"""How far the in-group panels of one table lag behind their owners' hands."""

from collections import defaultdict
from collections.abc import Mapping
from typing import cast

from engine.kakajale.state import View
from telebot.demo.sandbox import Chat, User
from telebot.tables.public import Status
from telebot.tables.table import Table
from tests.benchmarks.evening import reading
from tests.benchmarks.evening.stage import Stage
from tests.benchmarks.evening.tally import Tally


class PanelNotes:
    def __init__(self, stage: Stage, chat: Chat, tally: Tally) -> None:
        self._stage, self._chat, self._tally = stage, chat, tally
        self._hands: dict[User, tuple[int, int]] = {}  # the game, and the cards left
        self._unshown: defaultdict[User, list[tuple[str, float]]] = defaultdict(list)
        self._looked_at = stage.clock.now()
        self._running: set[str] = set()  # the totals that the time since then goes to

    def look(self, table: Table, owners: Mapping[User, int], names: list[str]) -> None:
        """Whenever a hand or a message may have changed. `owners` gives their seats."""
        now, words = self._stage.clock.now(), self._stage.words
        for total in self._running:
            self._tally.totals[total] += now - self._looked_at
        self._looked_at, self._running = now, set()
        for owner, seat in owners.items():
            panel, view = reading.panel_in(self._chat, owner), cast(View, table.state.view(seat))
            before, self._hands[owner] = self._hands.get(owner), (table.game_number, len(view.hand))
            if panel and before and before != self._hands[owner]:
                cause = "play to panel" if before[0] == table.game_number else "deal to panel"
                self._unshown[owner].append((cause, now))
            is_right = panel is not None and reading.shows_hand(panel, view, words)
            if is_right or panel is None:
                self._stop_waiting(owner)
            if panel and panel.edits and table.status is Status.PLAYING:
                self._running.add("seconds with panels")
                if not is_right:
                    self._running.add("seconds wrong")
                if reading.names_a_turn(panel, names, words):
                    self._running.add("seconds naming a turn")

    def close(self) -> None:
        """An edit that never came counts for as long as it was awaited."""
        for owner in list(self._unshown):
            self._stop_waiting(owner)

    def _stop_waiting(self, owner: User) -> None:
        for cause, since in self._unshown.pop(owner, ()):
            self._tally.samples[cause].append(self._stage.clock.now() - since)
