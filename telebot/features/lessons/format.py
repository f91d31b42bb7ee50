"""What a table knows of a lesson."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, cast

from telebot.games.card_game import CardGame, Idea, Script
from telebot.store.game_log import Source, Step
from telebot.tables import dealing
from telebot.tables.game import Chosen
from telebot.tables.public import Act, Seat, TableSettings
from telebot.tables.table import Format, Seating, Table

SEAT = 0  # the learner's


@dataclass(frozen=True)
class Lesson(Format):
    """It keeps no place in its script: the log is that. One dealt from another script plays on unguided."""

    NAME = "lesson"
    IS_RATED = False
    IS_RECORDED = False
    REFUSALS: ClassVar = {Act.HINT: "learn-no-hints", Act.PLAY_AGAIN: "learn-again"}

    fixed_options: Chosen

    def options(self, usual: Chosen) -> Chosen:
        return usual | self.fixed_options

    def next_deal(self, table: Table, rng: Random) -> Step:
        due = _next_step(table)
        return Step(None, due, Source.DEAL) if isinstance(due, str) else super().next_deal(table, rng)

    def bot_move(self, table: Table) -> str | None:
        due = _next_step(table)
        return due if isinstance(due, str) else None

    def open_moves(self, table: Table) -> Collection[str] | None:
        due = _next_step(table)
        return None if due is None else (due.move,) if isinstance(due, Idea) else ()

    def export(self, player: int, is_host: bool) -> dict[str, object]:
        return {"lesson": True}


def begin(table: Table, script: Script, rng: Random) -> None:
    """Deals it afresh, in place of whatever the table held. No setting of the player's comes into it."""
    table.format, table.settings, table.reason = Lesson(dict(script.options)), TableSettings(), None
    table.seating = Seating(seats=(Seat(table.host), *[Seat()] * (script.seats - 1)))
    dealing.deal(table, None, rng)


def followed_steps(table: Table) -> Sequence[Idea | str] | None:
    """Gives all the steps of this release's script, if that is the one that the table has followed."""
    script = cast(CardGame, table.games[table.kind]).lesson if table.game else None
    if script is None or table.format != Lesson(dict(script.options)):
        return None
    written = [one.move if isinstance(one, Idea) else one for one in script.steps[: table.step]]
    return script.steps if written == [one.text for one in table.log] else None


def _next_step(table: Table) -> Idea | str | None:
    return next(iter((followed_steps(table) or ())[table.step :]), None)
