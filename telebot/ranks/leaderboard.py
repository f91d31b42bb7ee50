"""A group's best players, from its own games alone."""

from collections.abc import Iterable, Sequence
from datetime import UTC, tzinfo
from typing import NamedTuple

from telebot.runtime.dates import month_of
from telebot.store.database import Session
from telebot.store.standings import NamedRating, best, best_of_month

_SHOWN, _SHOWN_FOR_MONTH = 10, 5


class Leaderboard(NamedTuple):
    kind: str
    all_time: Sequence[NamedRating]
    this_month: Sequence[NamedRating]


def leaderboards(
    session: Session, group: int, kinds: Iterable[str], now: float, zone: tzinfo = UTC
) -> list[Leaderboard]:
    def board(kind: str) -> Leaderboard:
        this_month = best_of_month(session, group, kind, month_of(now, zone), _SHOWN_FOR_MONTH)
        return Leaderboard(kind, best(session, group, kind, _SHOWN), this_month)

    return list(map(board, kinds))
