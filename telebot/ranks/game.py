"""What the ranks need of a game."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome


class Statistics(Protocol):
    BOT_RATINGS: Mapping[str, int]  # by level, from its results against `normal` in the arena

    def count(self, totals: Counter[str], outcome: Outcome, verdict: Verdict) -> None:
        """Adds one game to a player's totals. The counters' names are part of the database's format."""
