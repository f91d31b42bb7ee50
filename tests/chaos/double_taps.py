"""A double tap makes one move. Telegram does not date a tap, so this judges those that were heard in time."""

from collections import Counter
from typing import NamedTuple

from tests.chaos.checks import expect

DOUBLE_TAP_SECONDS = 0.5  # the default


class Answered(NamedTuple):
    """A tap on a move's button."""

    data: str
    decision: tuple[int, int, int]
    at: float
    answered_at: float
    answer: str

    @property
    def has_moved(self):
        """A queued pass is a move too."""
        return self.answer.startswith(("✔️", "⏩"))


class DoubleTaps:
    def __init__(self):
        self.judged = Counter()
        self._doubled = []
        self._recent = {}  # by player and message

    @property
    def has_both_kinds(self):
        return len(self.judged) == 2

    def note(self, tap, decision):
        """It has just been answered. Answers come in any order."""
        new = Answered(tap.data, decision, tap.at, tap.answered_at, tap.text or "")
        key = tap.user.id, tap.message.serial
        recent = [one for one in self._recent.get(key, ()) if one.answered_at > new.at - DOUBLE_TAP_SECONDS]
        for other in recent:
            self._judge(*sorted((other, new), key=lambda one: one.at))
        self._recent[key] = [*recent, new]

    def _judge(self, first, second):
        # The bot heard both between these two moments, however busy the machine was.
        if not first.answer.startswith("✔️") or second.answered_at - first.at >= DOUBLE_TAP_SECONDS:
            return
        if second.data == first.data or second.decision > first.decision:
            self.judged["same_button" if second.data == first.data else "redrawn_screen"] += 1
            if second.has_moved:
                self._doubled.append((first, second))

    def check(self):
        expect(
            not self._doubled,
            "a double tap made two moves",
            count=len(self._doubled),
            first=self._doubled[:5],
        )
