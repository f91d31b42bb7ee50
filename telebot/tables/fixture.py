"""What a table knows of the championship that it is played for, and how its deals add up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

TURN_UP_SECONDS = 5 * 60  # or the turn's clock, if that is longer
BREAK_SECONDS = 60  # between an evening's deals
PAUSE_SECONDS = 30 * 60
DEALS_ABSENT = 2  # in a row, which forfeit an evening
NOBODY = 0

Places = tuple[int, ...]  # players from first to last, with NOBODY for a bot's place or a stand-in's


@dataclass(frozen=True, slots=True)
class Fixture:
    championship: int
    called: tuple[int, ...]
    round_of: int = 0  # 2 for a knockout's final, 4 for a semi-final…; 0 for an evening
    deals: int = 1
    ready: tuple[int, ...] = ()
    results: tuple[Places, ...] = ()  # written with each game's last move, so each counts once
    finishers: tuple[int, ...] = ()  # who was still in when its last game ended, whoever has left since
    is_cancelled: bool = False
    extra_break: bool = False  # this one has been put off already

    @property
    def is_duel(self) -> bool:
        return self.round_of > 0


class Standing(NamedTuple):
    player: int
    points: int
    is_out: bool


def standings(players: Sequence[int], results: Sequence[Places], still_in: Collection[int]) -> list[Standing]:
    """Last place is worth 1, and each above it 1 more. Ties go by first places, then by the latest deal."""

    def scores(player: int) -> list[int]:
        return [len(places) - places.index(player) if player in places else 0 for places in results]

    def merit(player: int) -> tuple[object, ...]:
        firsts = sum(places[0] == player for places in results)
        return player in still_in, sum(scores(player)), firsts, scores(player)[::-1]

    ranked = sorted(players, key=merit, reverse=True)
    return [Standing(player, sum(scores(player)), player not in still_in) for player in ranked]


def turn_up_seconds(turn_seconds: int | None) -> int:
    return max(TURN_UP_SECONDS, turn_seconds or 0)
