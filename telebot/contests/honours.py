"""A group's hall of fame, for the winners of any kind of contest."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from telebot.store import honours as store
from telebot.store.database import Session
from telebot.store.honours import Honour, NamedHonour
from telebot.store.ranks import lock_players

MOST_KEPT = 240  # for each group, contest and game: twenty years of months
HONOURS_A_PAGE = 8


class HallPage(NamedTuple):
    honours: Sequence[NamedHonour]  # the latest first
    number: int  # from 1
    pages: int


def award(session: Session, honour: Honour) -> None:
    """Does nothing if that edition has its winner already, or if this one has been erased."""
    if lock_players(session, [honour.player_id]):
        store.add(session, honour, MOST_KEPT)


def hall_page(session: Session, group_id: int, kinds: Collection[str], number: int) -> HallPage:
    """The nearest that there is, since a button may be older than someone's hiding."""
    pages = max(1, -(-store.count_shown(session, group_id, kinds) // HONOURS_A_PAGE))
    number = min(max(number, 1), pages)
    honours = store.shown(session, group_id, kinds, HONOURS_A_PAGE, (number - 1) * HONOURS_A_PAGE)
    return HallPage(honours, number, pages)
