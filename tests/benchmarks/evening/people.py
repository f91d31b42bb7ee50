"""The model of the people. These are assumptions, and a target is never to be met by changing them."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import cast

import engine
from bots.kakajale import steady
from bots.truc import steady as steady_at_truc
from engine.kakajale.moves import PASS
from engine.kakajale.state import State, View
from engine.truc import state as truc
from telebot.demo.sandbox import User
from telebot.tables.table import Table
from tests.benchmarks.evening.notes import Notes
from tests.benchmarks.evening.scenarios import Scenario

NAMES = ("Ane", "Ben", "Cris", "Dani", "Eli", "Fran", "Garazi")
GLANCE_SECONDS = 0.25  # how often they look at the chat
PLAY_AGAIN_SECONDS = 10
ASK_AGAIN_SECONDS = 5  # for a panel that did not come

_USUAL_SECONDS = (2, 8)
_SLOW_SHARE, _SLOW_SECONDS = 0.05, 40


def reaction_seconds(rng: Random) -> float:
    return rng.uniform(*_USUAL_SECONDS)


def thinking_seconds(rng: Random) -> float:
    return _SLOW_SECONDS if rng.random() < _SLOW_SHARE else reaction_seconds(rng)


def choose(view: engine.View, rng: Random) -> object:
    """Plays by fixed rules, so that the games stay the same when the levels change. A test pins them."""
    if isinstance(view, truc.View):
        return steady_at_truc.choose(view, rng)
    return steady.play(cast(View, view), rng)


class Manners:
    """When the people at one table move: on their turn, ahead of it, or not at all."""

    def __init__(self, notes: Notes, users: Sequence[User], scenario: Scenario, seed: int) -> None:
        self._notes, self._scenario, self._queuers = notes, scenario, users[: scenario.queuers]
        self.rng = Random(f"{users[0].name} {seed}")
        self._queue_rng = Random(f"queue {users[0].name} {seed}")
        self._decision: tuple[int, int] | None = None
        self._queue_at: dict[User, float] = {}

    def seconds_to_move(self, table: Table) -> float:
        """For the person on turn. It is infinite if they leave their pass to the bot."""
        state, scenario = cast(State, table.state), self._scenario
        seconds = scenario.turn_seconds or (thinking_seconds(self.rng) if scenario.thinks else 0)
        if table.seats[table.turn].player in table.round.queued or self._leaves_it_to_the_bot(state):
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
            if (
                user not in self._queuers
                or user is None
                or table.seats[state.turn].player in table.round.queued
            ):
                continue
            if self._passes(state) and not self._leaves_it_to_the_bot(state):
                self._queue_at[user] = planned.get(user) or now + reaction_seconds(self._queue_rng)

    def _leaves_it_to_the_bot(self, state: State) -> bool:
        return self._scenario.waits and list(state.moves()) == [PASS]

    def _passes(self, state: State) -> bool:
        return state.turn is not None and choose(state.view(state.turn), Random(0)) == PASS


class NextGame:
    """Who asks for the next game. The host does first, and the others take their usual time to answer."""

    def __init__(self, users: Sequence[User], seed: int) -> None:
        self._users = users
        # Its own, so that no thinking time depends on it.
        self._rng = Random(f"again {users[0].name} {seed}")
        self._ended_at: float | None = None
        self._ask_at: dict[User, float] = {}

    def take_asker(self, ended_at: float, now: float) -> User | None:
        if self._ended_at != ended_at:
            self._ended_at, first = ended_at, ended_at + PLAY_AGAIN_SECONDS
            others = {one: first + reaction_seconds(self._rng) for one in self._users[1:]}
            self._ask_at = {self._users[0]: first, **others}
        asker = next((user for user, at in self._ask_at.items() if at <= now), None)
        if asker:
            del self._ask_at[asker]
        return asker
