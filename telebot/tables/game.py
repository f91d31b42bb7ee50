"""What a table needs of a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple, Protocol

from bots import Policy
from engine import State

PASS = "pass"  # in any game that has one

HouseRules = Mapping[str, tuple[Any, ...]]  # each one's values, the default first
Chosen = dict[str, Any]  # a value for each


class Choice(NamedTuple):
    """What a key of the board comes to."""

    move: str | None  # None while the player has only picked a rank
    picked: str | None = None


class GameRules(Protocol):
    """A `public` has `turn`, `result` and `events`, each with a `seat` and its `move` or None."""

    # How to start a game, by rules version. New games take the last; the others keep old logs playable.
    ENGINES: Mapping[int, Callable[..., State]]
    BOTS: Mapping[str, Policy]  # by level
    SLOW_LEVELS: tuple[str, ...]  # those that must think in another process
    IS_ONE_DEAL: bool  # whether a whole game is played with one deal of the cards
    SEATS: range
    USUAL_SEATS: int
    HOUSE_RULES: HouseRules
    CALLS: tuple[str, ...]  # the moves that play no card
    OFF_TURN_MOVES: tuple[str, ...]

    def options(self, chosen: Chosen, seats: int, previous: list[int | None] | None, rng: Random) -> Chosen:
        """Every keyword for the engine. `previous` is the last game's seats, from first to last."""

    def in_play(self, public: Any, seat: int) -> bool:
        """Whether the seat still has moves to come."""

    def places_so_far(self, public: Any) -> list[int]:
        """Each seat's place if the game stopped now. Those still in play share one."""

    def owes_tax(self, place: int, seats: int) -> bool: ...

    def may_pass(self, public: Any) -> bool:
        """Whether there is anything on the table to pass on."""

    def must_pass(self, public: Any) -> bool:
        """Whether everyone can tell that the seat on turn has no play."""

    def safe_move(self, view: Any, rng: Random) -> str:
        """What to play for a person whose time has run out."""

    def explain(self, view: Any, rng: Random) -> tuple[Any, str]:
        """A hint: a good move, and the code of the reason for it."""

    def warning(self, view: Any, move: str) -> str | None:
        """Why this legal move needs confirming."""

    def read_key(self, view: Any, key: str, picked: str | None, again: bool) -> Choice:
        """What a key of the board means. `picked` is the last pick, and `again` a second tap on one key."""


class TableGame(Protocol):
    rules: GameRules


def unusual_rules(rules: GameRules, house_rules: Mapping[str, Any]) -> dict[str, Any]:
    """This game's house rules that differ from the default."""
    choices = rules.HOUSE_RULES
    return {name: house_rules[name] for name in choices if house_rules.get(name, ...) in choices[name][1:]}


def every_rule(rules: GameRules, house_rules: Mapping[str, Any]) -> dict[str, Any]:
    return {name: values[0] for name, values in rules.HOUSE_RULES.items()} | unusual_rules(rules, house_rules)
