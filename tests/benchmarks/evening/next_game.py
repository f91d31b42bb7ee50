"""Who asks for the next game, and when."""

from collections.abc import Sequence
from random import Random

from telebot.demo.sandbox import User
from tests.benchmarks.evening import people


class NextGame:
    """The host asks first, and each of the others takes their usual time to answer."""

    def __init__(self, users: Sequence[User], seed: int) -> None:
        self._users = users
        self._rng = Random(
            f"again {users[0].name} {seed}"
        )  # Its own, so that no thinking time depends on it.
        self._ended_at: float | None = None
        self._ask_at: dict[User, float] = {}

    def take_asker(self, ended_at: float, now: float) -> User | None:
        if self._ended_at != ended_at:
            self._ended_at, first = ended_at, ended_at + people.PLAY_AGAIN_SECONDS
            others = {one: first + people.reaction_seconds(self._rng) for one in self._users[1:]}
            self._ask_at = {self._users[0]: first, **others}
        asker = next((user for user, at in self._ask_at.items() if at <= now), None)
        if asker:
            del self._ask_at[asker]
        return asker
