"""How a player did in the deal of the day, beside the others and the `hard` bot."""

from typing import NamedTuple

from telebot.store import daily as store
from telebot.store.database import Session


class DailyReport(NamedTuple):
    """Places count from 0. None is for giving up, which is worse than any."""

    day: int
    place: int | None
    streak: int
    par: int | None  # the `hard` bot's place, if it has played yet
    others: dict[int | None, int]  # how many took each place

    @property
    def level_with(self) -> int:
        return self.others.get(self.place, 0)

    @property
    def ahead_of(self) -> int:
        if (own := self.place) is None:
            return 0
        return sum(count for place, count in self.others.items() if place is None or place > own)

    @property
    def behind(self) -> int:
        return sum(self.others.values()) - self.ahead_of - self.level_with


def daily_report(session: Session, day: int, player: int) -> DailyReport | None:
    """None until their try has ended, and again once the day is forgotten."""
    own, deal = store.try_of(session, day, player), store.deal_of(session, day)
    if own is None or deal is None or not own.ended:
        return None
    return DailyReport(day, own.place, own.streak, deal.par, store.count_by_place(session, day, player))
