"""What a table needs to know of each game beyond its rules."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from telebot.games import kakajale, truc
from telebot.games.choice import Choice


class Kind(Protocol):
    """One module per game provides this."""

    SEATS: range
    USUAL_SEATS: int
    HOUSE_RULES: Mapping[str, tuple[Any, ...]]  # each option's values, the default first
    OFF_TURN_MOVES: tuple[str, ...]
    SLOW_LEVELS: tuple[str, ...]  # bots that must think in another process

    def options(
        self, rules: Mapping[str, Any], seats: int, previous: Sequence[int | None] | None, rng: Random
    ) -> dict[str, Any]:
        """Every keyword for `engine.start`."""

    def in_play(self, public: Any, seat: int) -> bool:
        """Whether the seat still has moves to come."""

    def places_so_far(self, public: Any) -> list[int]:
        """Each seat's place if the game stopped now. Those still in play share one."""

    def owes_tax(self, place: int, seats: int) -> bool: ...

    def automatic_move(self, view: Any, wanted: bool) -> str | None:
        """A move to make for a person without asking."""

    def safe_move(self, view: Any, rng: Random) -> str:
        """What to play for a person whose time has run out."""

    def regret(self, view: Any, move: str) -> str | None:
        """Why this legal move needs confirming."""

    def read_button(self, view: Any, button: str, picked: str | None, again: bool) -> Choice:
        """What a board button means. `picked` is the last pick, and `again` a second tap on one button."""


KINDS: dict[str, Kind] = {"kakajale": kakajale, "truc": truc}


def unusual_rules(kind: str, house_rules: Mapping[str, Any]) -> dict[str, Any]:
    """This game's rules that differ from the default."""
    choices = KINDS[kind].HOUSE_RULES
    return {name: house_rules[name] for name in choices if house_rules.get(name) in choices[name][1:]}


def every_rule(kind: str, house_rules: Mapping[str, Any]) -> dict[str, Any]:
    defaults = {name: values[0] for name, values in KINDS[kind].HOUSE_RULES.items()}
    return defaults | unusual_rules(kind, house_rules)
