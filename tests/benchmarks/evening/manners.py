"""When the people at one table move: on their turn, ahead of it, or not at all."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import cast

from engine.kakajale.moves import PASS
from engine.kakajale.state import State
from telebot.demo.sandbox import User
from telebot.tables.table import Table
from tests.benchmarks.evening import people
from tests.benchmarks.evening.notes import Notes
from tests.benchmarks.evening.scenarios import Scenario


class Manners:
    def __init__(self, notes: Notes, users: Sequence[User], scenario: Scenario, seed: int) -> None:
        self._notes, self._scenario, self._queuers = notes, scenario, users[: scenario.queuers]
        self.rng = Random(f"{users[0].name} {seed}")
        self._queue_rng = Random(f"queue {users[0].name} {seed}")
        self._decision: tuple[int, int] | None = None
        self._queue_at: dict[User, float] = {}

    def seconds_to_move(self, table: Table) -> float:
        """For the person on turn. It is infinite if they leave their pass to the bot."""
        state, scenario = cast(State, table.state), self._scenario
        seconds = people.thinking_seconds(self.rng) if scenario.thinks else 0
        if table.seats[table.turn].player in table.queued or self._leaves_it_to_the_bot(state):
            return inf
        if scenario.pass_seconds is not None and self._passes(state):
            return scenario.pass_seconds
        return seconds

    def take_queuer(self, now: float) -> User | None:
        """Someone who taps Pass now, having seen cards on the pile that they would pass on."""
        table = self._notes.table
        if not self._queuers:
            return None
        if self._decision != table.decision:
            self._decision = table.decision
            self._look_ahead(table, now)
        queuer = next((user for user, at in self._queue_at.items() if at <= now), None)
        if queuer:
            del self._queue_at[queuer]
        return queuer

    def _look_ahead(self, table: Table, now: float) -> None:
        """They picture their turn as it will be if all before them pass."""
        state, planned, self._queue_at = cast(State, table.state), self._queue_at, {}
        while state.public.top is not None:
            state = state.play(PASS)
            if state.public.top is None or state.turn is None:
                return
            user = self._notes.user_at(state.turn)
            if user not in self._queuers or user is None or table.seats[state.turn].player in table.queued:
                continue
            if self._passes(state) and not self._leaves_it_to_the_bot(state):
                self._queue_at[user] = planned.get(user) or now + people.reaction_seconds(self._queue_rng)

    def _leaves_it_to_the_bot(self, state: State) -> bool:
        return self._scenario.waits and list(state.moves()) == [PASS]

    def _passes(self, state: State) -> bool:
        return state.turn is not None and people.choose(state.view(state.turn), Random(0)) == PASS
