"""A group's best players, from its own games alone."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from telebot.games import KINDS
from telebot.ranks.rating import PROVISIONAL_GAMES
from telebot.ranks.recording import month_of
from telebot.store import standings as store

_SHOWN, _SHOWN_FOR_MONTH = 10, 5


class Leader(NamedTuple):
    player: int
    name: str
    points: int  # the rating, or what it has gained this month
    games: int
    provisional: bool = False


class Leaderboard(NamedTuple):
    kind: str
    all_time: Sequence[Leader]
    this_month: Sequence[Leader]


def leaderboards(connection: Connection, group_id: int, now: float) -> list[Leaderboard]:
    return [_leaderboard(connection, group_id, kind, month_of(now)) for kind in KINDS]


def _leaderboard(connection: Connection, group_id: int, kind: str, month: int) -> Leaderboard:
    all_time = [
        Leader(row["player_id"], row["name"], row["points"], row["games"], row["games"] < PROVISIONAL_GAMES)
        for row in store.best(connection, group_id, kind, _SHOWN)
    ]
    this_month = [
        Leader(row["player_id"], row["name"], row["month_gain"], row["month_games"])
        for row in store.best_of_month(connection, group_id, kind, month, _SHOWN_FOR_MONTH)
    ]
    return Leaderboard(kind, all_time, this_month)
