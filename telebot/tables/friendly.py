"""Friendly tables: no clock and no points. One turns rated only when everyone at it has asked for that."""

from dataclasses import replace

from telebot.errors import Refused
from telebot.tables import rights
from telebot.tables.public import MISSES_BEFORE_STAND_IN, Act, News
from telebot.tables.table import Table


def switch(table: Table, player: int, is_friendly: bool) -> None:
    """Asking for friendly games also calls off a vote for rated ones."""
    if not (is_friendly or table.settings.friendly):
        return
    rights.require(table, player, Act.SWITCH)
    table.settings = replace(table.settings, friendly=True)
    table.seating.want_rated = () if is_friendly else tuple({*table.seating.want_rated, player})
    end_if_agreed(table)


def yet_to_agree(table: Table) -> list[int]:
    """Lists those who have not asked for rated games, if anybody has."""
    people, agreed = (*table.players, *table.seating.waiting), table.seating.want_rated
    return [one for one in people if one not in agreed] if agreed else []


def end_if_agreed(table: Table) -> None:
    seating = table.seating
    seating.want_rated = tuple(one for one in seating.want_rated if one in table.people)
    if seating.want_rated and not yet_to_agree(table):
        table.settings = replace(table.settings, friendly=False)
        # A request for the next game, or a right to come back for it, was for a friendly one.
        seating.want_rated, seating.rematch, seating.left_out = (), None, ()


def require_friendly(table: Table) -> None:
    """For someone who sits down because a screen showed it to be."""
    if not table.settings.friendly:
        raise Refused("no-longer-friendly")


def relieve(table: Table, player: int, decision: tuple[int, int]) -> None:
    """A bot minds the seat that was idle at that decision, until its player gives any sign of life."""
    if decision != table.decision:
        raise Refused("not-idle")
    rights.require(table, player, Act.RELIEVE)
    table.set_seat(table.turn, misses=MISSES_BEFORE_STAND_IN)
    table.note(News.RELIEVED, table.seats[table.turn].player or 0)
