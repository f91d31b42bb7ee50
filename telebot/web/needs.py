"""How much a table needs one of its people, which says where their page should be."""

from typing import NamedTuple

from telebot.tables.public import IN_GAME, LIVE, Reason, Status
from telebot.tables.rematch import missing
from telebot.tables.table import Table


class Need(NamedTuple):
    """The greater is the likelier to be the table that they are looking for."""

    is_calling: bool
    is_on_turn_with_others: bool
    is_in_game_with_others: bool
    is_unfinished: bool
    table: int
    call: str  # "turn", "match", "again" or "paused", if it is waiting for them
    is_wanted: bool  # a solo game that they dealt while their page was at another table
    looks: tuple[object, ...]  # whatever else its line in a list is made from


def need_of(table: Table, player: int, is_wanted: bool = False) -> Need | None:
    """None if there is nothing to go to. Nobody waits at a solo table, so it calls only if wanted."""
    if player not in table.people or table.status is Status.PARKED or table.reason is Reason.SHELVED:
        return None
    call = call_of(table, player) if is_wanted or not table.solo else ""
    return Need(
        is_calling=bool(call),
        is_on_turn_with_others=call == "turn" and not table.solo,
        is_in_game_with_others=table.status in IN_GAME and not table.solo,
        is_unfinished=table.status in LIVE,
        table=table.id,
        call=call,
        is_wanted=is_wanted and table.solo,
        looks=(table.status, table.number, table.players),
    )


def call_of(table: Table, player: int) -> str:
    """Names what the table is waiting for them to do, if anything."""
    seat = table.seat_of(player)
    if table.status is Status.OVER:
        return "again" if player in missing(table) else ""
    if seat is None:
        return ""
    if table.status is Status.LOBBY:
        return "match" if table.format.IS_DIRECTED and table.format.awaits(table, player) else ""
    if table.status is Status.PAUSED:
        return "paused"
    is_decided = (
        table.seats[seat].has_stand_in
        or player in table.round.queued
        or table.clock.auto_pass_after is not None
    )
    return "turn" if table.turn == seat and not is_decided else ""
