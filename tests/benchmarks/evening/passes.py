"""How long each person's pass took, to an onlooker, and whether it was forced."""

from collections import defaultdict
from math import inf
from typing import cast

from engine.kakajale.moves import PASS
from engine.kakajale.state import State
from telebot.tables.table import Table
from tests.benchmarks.evening.tally import Pass

ENDED = inf  # as the step of a screen that shows the game's end


class PassNotes:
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
