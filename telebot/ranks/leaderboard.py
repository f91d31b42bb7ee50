"""A group's best players, from its own games alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlmodel import Session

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


def leaderboards(session: Session, group_id: int, kinds: Iterable[str], now: float) -> list[Leaderboard]:
    return [_leaderboard(session, group_id, kind, month_of(now)) for kind in kinds]


def _leaderboard(session: Session, group_id: int, kind: str, month: int) -> Leaderboard:
    all_time = [
        Leader(rating.player_id, name, rating.points, rating.games, rating.games < PROVISIONAL_GAMES)
        for name, rating in store.best(session, group_id, kind, _SHOWN)
    ]
    this_month = [
        Leader(rating.player_id, name, rating.month_gain, rating.month_games)
        for name, rating in store.best_of_month(session, group_id, kind, month, _SHOWN_FOR_MONTH)
    ]
    return Leaderboard(kind, all_time, this_month)
