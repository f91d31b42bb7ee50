"""What a table knows of the deal of the day."""

from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from telebot.runtime.dates import iso_date
from telebot.store.models import Player
from telebot.tables import dealing, opening
from telebot.tables.public import QUICK_LEVEL, Act, TableSettings, Venue
from telebot.tables.service import Tables
from telebot.tables.table import Format, Table

SEAT = 0  # the player's
RIVALS_LEVEL = QUICK_LEVEL


@dataclass(frozen=True)
class Daily(Format):
    NAME = "daily"
    IS_RATED = False
    REFUSALS: ClassVar = {Act.HINT: "daily-no-hints", Act.PLAY_AGAIN: "daily-once"}

    day: int
    seed: str = field(repr=False)  # gives away every hand

    def shuffler(self) -> Random:
        return Random(self.seed)

    def luck(self, step: int, rng: Random | None = None) -> Random:
        """For a bot's move. It goes by the step alone, so the same moves always get the same replies."""
        return Random(f"{self.seed}:{step}")

    def export(self, player: int, is_host: bool) -> dict[str, object]:
        return {"deal_of_the_day": iso_date(self.day)} if is_host else {}


def daily_table(tables: Tables, kind: str, player: Player, daily: Daily) -> Table:
    """Deals it. It is the same, whatever the player's settings."""
    table = opening.new_table(
        tables, kind, Venue.SOLO, player.id, player, tables.games[kind].rules.USUAL_SEATS
    )
    table.settings, table.format = TableSettings(RIVALS_LEVEL), daily
    dealing.start(table, player.id, daily.shuffler())
    return table
