"""What is measured at one table. The game behind the scenes is only the truth to hold the chat against."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, cast

from engine.kakajale.moves import PASS
from engine.kakajale.public import Public
from engine.kakajale.state import State
from telebot.demo.sandbox import Call, Chat, Message, User
from telebot.screens.names import bot_name
from telebot.tables.events import (
    TableChanged,
)
from telebot.tables.public import Status
from telebot.tables.table import Table
from tests.benchmarks.evening import hands, reading
from tests.benchmarks.evening.stage import Stage
from tests.benchmarks.evening.tally import Pass, Tally
from tests.benchmarks.results import BenchError

ENDED = inf  # as the step of a screen that shows the game's end
_BURIED_UNDER = 5
_LONGEST_DEAL = 3600


class Notes:
    def __init__(
        self,
        stage: Stage,
        chat: Chat,
        table: Table,
        users: dict[int, User],
        owners: Sequence[User],
        tally: Tally,
    ) -> None:
        """`users` are by their player ids, and `owners` are those with a panel."""
        self._stage, self._chat, self._users, self._owners, self._tally = stage, chat, users, owners, tally
        self.table = table
        self.board = reading.board_in(chat, table.id)
        self.shown = self.board and reading.decision_on(self.board)
        self.dealt_at = stage.clock.now()
        self.ended_at: float | None = None  # when the end was shown, until the next deal
        self.deals = 0
        self.is_watching_board = True  # or else the people say when they have seen the end
        self._unshown: list[float] = []  # when each move was made that the board has yet to show
        self._tapped: dict[int, int] = {}  # by seat: the events up to and with its last tapped move
        self._was_buried = False
        self._is_kakajale = table.kind == "kakajale"  # Passes, histories and buttons are measured only there.
        self.passes = PassNotes()
        self._panels = PanelNotes(stage, chat, tally)
        stage.parts.tables.events.listen(TableChanged, self._on_change)
        stage.sandbox.on_call.append(self._on_call)

    def user_at(self, seat: int) -> User | None:
        return self._users.get(self.table.seats[seat].player or 0)

    def turn_shown(self, board: Message) -> None:
        self._was_buried = reading.messages_below(board) >= _BURIED_UNDER

    def turn_taken(self, board: Message) -> None:
        """As a person reaches for a button."""
        if not self._is_kakajale:
            return
        totals, seat, events = self._tally.totals, self.table.turn, self._public.events
        totals["turns"] += 1
        totals["buried"] += reading.messages_below(board) >= _BURIED_UNDER
        totals["buried when shown"] += self._was_buried
        first = reading.first_event_told(board, events, self._names(), self._stage.words)
        after_own = max((n + 1 for n, one in enumerate(events) if one.seat == seat and one.move), default=0)
        totals["history short"] += first > after_own
        totals["history short of last tap"] += first > self._tapped.get(seat, 0)
        self._tapped[seat] = len(events) + 1

    def end_shown(self) -> None:
        if self.ended_at is None:
            self.ended_at, self.deals = self._stage.clock.now(), self.deals + 1
            self._tally.samples["deal"].append(self.ended_at - self.dealt_at)
            self._tally.totals["deals"] += 1

    def check_progress(self) -> None:
        if self._stage.clock.now() > self.dealt_at + _LONGEST_DEAL:
            raise BenchError(f"a deal is stuck at {self.board!r}")

    def close(self) -> None:
        self._panels.close()
        self._tally.passes[-1] += self.passes.timed()

    @property
    def _public(self) -> Public:
        return cast(Public, self.table.state.public)

    def _names(self) -> list[str]:
        users = map(self.user_at, range(len(self.table.seats)))
        return [user.name if user else bot_name(seat, self._stage.words) for seat, user in enumerate(users)]

    def _on_change(self, change: TableChanged) -> None:
        table = change.table
        if table.id != self.table.id:
            return
        before, self.table = self.table, table
        if self._is_kakajale:
            self.passes.changed(before, table, self._stage.clock.now())
        if table.game_number != before.game_number:
            self.dealt_at, self.ended_at, self._tapped = self._stage.clock.now(), None, {}
        elif table.step != before.step:
            self._unshown.append(self._stage.clock.now())
        if table.decision != before.decision:
            self._look_at_panels()

    def _on_call(self, call: Call) -> None:
        if call.params.get("chat_id") != self._chat.id or call.status != 200:
            return
        self.board = board = reading.board_in(self._chat, self.table.id)
        before, self.shown = self.shown, board and reading.decision_on(board)
        self._look_at_panels(is_new_turn=self.shown != before)
        if board is None:
            return
        now, samples = self._stage.clock.now(), self._tally.samples
        if self.is_watching_board and self.shown:
            self.passes.shown(*self.shown, now)
        elif self.is_watching_board and (game := reading.game_ended_on(board)):
            self.passes.shown(game, ENDED, now)
        if self.shown == self.table.decision != before:
            if self._is_kakajale:
                samples["dead buttons"].append(reading.dead_buttons(board, self._public))
            samples["rows"].append(len(board.buttons))
        elif reading.game_ended_on(board) == self.table.game_number:
            if self.is_watching_board:
                self.end_shown()
        else:
            return
        samples["move to board"] += [now - at for at in self._unshown]
        self._unshown = []

    def _look_at_panels(self, is_new_turn: bool = False) -> None:
        if self._owners and self.table.game:
            users = {self.user_at(seat): seat for seat in range(len(self.table.seats))}
            self._panels.look(self.table, {owner: users[owner] for owner in self._owners}, self._names())
            if self.shown == self.table.decision and (user := self.user_at(self.table.turn)):
                self._panels.judge_turn(self.table, user, is_new_turn)


class PanelNotes:
    """How far the in-group panels lag behind their owners' hands."""

    def __init__(self, stage: Stage, chat: Chat, tally: Tally) -> None:
        self._stage, self._chat, self._tally = stage, chat, tally
        self._hands: dict[User, tuple[int, frozenset[object]]] = {}  # the game, and the cards left
        self._turns: dict[tuple[int, int], bool] = {}  # by decision: whether its player's panel was wrong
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
            panel, view = reading.panel_in(self._chat, owner), table.state.view(seat)
            hand = frozenset(cast(Any, view).hand)
            before, self._hands[owner] = self._hands.get(owner), (table.game_number, hand)
            if panel and before and before != self._hands[owner]:
                is_play = before[0] == table.game_number and hand < before[1]
                cause = "play to panel" if is_play else "deal to panel"
                self._unshown[owner].append((cause, now))
            is_right = panel is not None and hands.is_true(panel, view, words)
            if is_right or panel is None:
                self._stop_waiting(owner)
            if panel and panel.edits and table.status is Status.PLAYING:
                self._running.add("seconds with panels")
                if not is_right:
                    self._running.add("seconds wrong")
                if reading.names_a_turn(panel, names, words):
                    self._running.add("seconds naming a turn")

    def judge_turn(self, table: Table, user: User, is_new: bool) -> None:
        """While the board shows their turn. A panel that they open during it is blank at first, not wrong."""
        panel = reading.panel_in(self._chat, user)
        if panel and (panel.edits or is_new):
            is_wrong = not hands.is_true(panel, table.state.view(table.turn), self._stage.words)
            self._turns[table.decision] = self._turns.get(table.decision) or is_wrong

    def close(self) -> None:
        """An edit that never came counts for as long as it was awaited."""
        self._tally.totals["turns with a panel"] += len(self._turns)
        self._tally.totals["turns with a wrong panel"] += sum(self._turns.values())
        for owner in list(self._unshown):
            self._stop_waiting(owner)

    def _stop_waiting(self, owner: User) -> None:
        for cause, since in self._unshown.pop(owner, ()):
            self._tally.samples[cause].append(self._stage.clock.now() - since)


class PassNotes:
    """How long each person's pass took, to an onlooker, and whether it was forced."""

    def __init__(self) -> None:
        self._passes: list[tuple[int, int, bool, float]] = []  # the game, the step, and as in `Pass`
        self._first_shown: defaultdict[int, dict[float, float]] = defaultdict(dict)  # by game and step
        self._moved_at = 0.0

    def changed(self, before: Table, table: Table, now: float) -> None:
        if table.game_number != before.game_number:
            self._moved_at = now
            return
        if table.step == before.step:
            return
        state = cast(State, before.state)
        for step, (seat, move, _) in enumerate(table.log[before.step :], before.step):
            is_person = seat is not None and not before.seats[seat].played_by_bot
            if is_person and move == str(PASS) and state.public.possible_moves() != (PASS,):
                self._passes.append((table.game_number, step, len(state.moves()) == 1, now - self._moved_at))
            state, self._moved_at = state.play(move), now

    def shown(self, game: int, step: float, now: float) -> None:
        """The onlooker's screen has come to that step."""
        self._first_shown[game].setdefault(step, now)

    def timed(self) -> list[Pass]:
        """A turn that was never on the screen took no time there."""
        timed = []
        for game, step, forced, since_move in self._passes:
            shown = self._first_shown[game]
            if later := [at for other, at in shown.items() if other > step]:
                timed.append(Pass(forced, min(later) - shown.get(step, min(later)), since_move))
        return timed
