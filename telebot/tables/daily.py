"""What a table knows of the deal of the day."""

from dataclasses import dataclass, field
from random import Random

from telebot.tables.public import QUICK_LEVEL

SEAT = 0  # the player's
RIVALS_LEVEL = QUICK_LEVEL


@dataclass(frozen=True, slots=True)
class Daily:
    day: int
    seed: str = field(repr=False)  # gives away every hand

    def shuffler(self) -> Random:
        return Random(self.seed)

    def luck(self, step: int) -> Random:
        """For a bot's move. It goes by the step alone, so the same moves always get the same replies."""
        return Random(f"{self.seed}:{step}")
