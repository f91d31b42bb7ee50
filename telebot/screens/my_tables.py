"""Every table that a player sits at."""

from collections.abc import Sequence
from typing import NamedTuple

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.position import table_name
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Screen, bold, button, clip, paragraphs
from telebot.tables.public import Status

MOST_LISTED = 40
_LONGEST_LABEL = 44


class Listed(NamedTuple):
    table: PublicTable
    seat: int | None
    waits_for_me: bool


def screen(listed: Sequence[Listed], unlisted: int, words: Words) -> Screen:
    waiting = sum(one.waits_for_me for one in listed)
    more = words("my-tables-more", count=unlisted) if unlisted else ""
    text = paragraphs([bold(words("my-tables")), words("my-tables-waiting", count=waiting), more])
    return Screen(
        text,
        [
            [button(_label(one, words), callbacks.OpenTable(one.table.id), "primary" * one.waits_for_me)]
            for one in listed
        ],
    )


def _label(listed: Listed, words: Words) -> str:
    table = listed.table
    state = "your-turn" if listed.waits_for_me and table.status is Status.PLAYING else table.status
    if table.is_at_break:
        state = Status.PLAYING
    parts = words(f"my-tables-{state}"), table_name(table, words), company(table, listed.seat, words)
    return clip(" · ".join(filter(None, parts)), _LONGEST_LABEL)


def company(table: PublicTable, own_seat: int | None, words: Words) -> str:
    """Plain text: where it is played, or with whom."""
    if table.solo or table.group_title:
        return table.group_title or words("solo")
    seats = enumerate(zip(table.seats, table.names, strict=True))
    return ", ".join(name for number, (seat, name) in seats if seat.player and number != own_seat)
