"""A championship, and what people may do to it. A game for two is a knockout; any other, an evening."""

from dataclasses import dataclass, field
from enum import StrEnum

from telebot.errors import Refused
from telebot.features.championships.fixture import NOBODY, Places
from telebot.tables.game import GameRules
from telebot.tables.public import TableSettings

SIGN_UP_SECONDS = 6 * 3600  # or twice the turn's clock, if that is longer
KNOCKOUT_PLAYERS = range(4, 33)
DEALS = (3, 5, 7, 10)


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


OPEN_STAGES = (Stage.SIGN_UP, Stage.RUNNING)


@dataclass
class ChampionshipDetails:
    """What is stored as JSON. An unknown key is ignored; give a new field a default."""

    settings: TableSettings  # for all its games
    deals: int = 0  # an evening's; 0 for a knockout
    entrants: tuple[int, ...] = ()  # as they signed up and, once a knockout starts, by seed
    entered_at: dict[int, float] = field(default_factory=dict)  # until it starts
    withdrawn: tuple[int, ...] = ()
    # By match. An evening is match 1, and a knockout's are numbered in `bracket`.
    tables: dict[int, int] = field(default_factory=dict)  # of those under way
    winners: dict[int, int] = field(default_factory=dict)  # NOBODY if all forfeited
    replayed: tuple[int, ...] = ()
    results: tuple[Places, ...] = ()  # an evening's, copied from its table
    was_played: bool = False  # some game reached its end; forfeits alone crown nobody
    cancelled_by: int | None = None  # NOBODY if no player did it. Its tables are closed next.


@dataclass(kw_only=True)
class Championship(ChampionshipDetails):
    """Only ever changed as a draft. The fields' values are replaced, never mutated."""

    group_id: int
    kind: str
    organiser: int
    sign_up_until: float
    id: int = 0
    revision: int = 0  # counts its changes
    stage: Stage = Stage.SIGN_UP

    @property
    def is_knockout(self) -> bool:
        return not self.deals

    @property
    def is_open(self) -> bool:
        return self.stage in OPEN_STAGES and self.cancelled_by is None

    @property
    def champion(self) -> int:
        winner = self.winners.get(1, NOBODY) if self.stage is Stage.FINISHED and self.was_played else NOBODY
        has_scored = self.is_knockout or any(winner in places for places in self.results)  # not by a stand-in
        return winner if has_scored and winner not in self.withdrawn else NOBODY


def is_knockout(rules: GameRules) -> bool:
    return rules.SEATS[-1] == 2


def field_size(rules: GameRules) -> range:
    """Bots fill an evening's table, so two people are enough."""
    return KNOCKOUT_PLAYERS if is_knockout(rules) else range(2, rules.SEATS[-1] + 1)


def require_open(championship: Championship) -> None:
    if not championship.is_open:
        raise Refused("championship-over")


def require_sign_up(championship: Championship) -> None:
    require_open(championship)
    if championship.stage is not Stage.SIGN_UP:
        raise Refused("championship-started")


def enter(championship: Championship, player: int, rules: GameRules, date: float) -> None:
    require_sign_up(championship)
    if player in championship.entrants:
        raise Refused("championship-entered-already")
    if len(championship.entrants) == (most := field_size(rules)[-1]):
        raise Refused("championship-full", count=most)
    championship.entrants += (player,)
    championship.entered_at = {**championship.entered_at, player: date}


def withdraw(championship: Championship, player: int) -> None:
    if not championship.is_open or player not in championship.entrants or player in championship.withdrawn:
        return
    if championship.stage is Stage.RUNNING:
        championship.withdrawn += (player,)
        return
    championship.entrants = tuple(one for one in championship.entrants if one != player)
    championship.entered_at = {one: championship.entered_at[one] for one in championship.entrants}


def remove(championship: Championship, player: int) -> None:
    """They have gone for good, so they cannot organise it either."""
    withdraw(championship, player)
    heirs = [one for one in championship.entrants if one not in championship.withdrawn]
    if championship.is_open and championship.organiser == player:
        if heirs:
            championship.organiser = heirs[0]
        else:
            championship.cancelled_by = NOBODY


def set_deals(championship: Championship, deals: int) -> None:
    require_sign_up(championship)
    if championship.is_knockout or deals not in DEALS:
        raise Refused("button-unknown")
    championship.deals = deals


def start(championship: Championship, rules: GameRules, ratings: dict[int, int]) -> None:
    """Of two with the same rating, whoever signed up first is the better seed."""
    require_sign_up(championship)
    if len(championship.entrants) < (least := field_size(rules)[0]):
        raise Refused("championship-too-few", count=least)
    if championship.is_knockout:
        championship.entrants = tuple(sorted(championship.entrants, key=lambda one: -ratings[one]))
    championship.stage = Stage.RUNNING


def cancel(championship: Championship, by: int = NOBODY) -> None:
    if championship.is_open:
        championship.cancelled_by = by
