"""An invitation's screens: choosing the game, the lobby with its link, and its clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote, urlencode

from telebot.runtime.translations import Words
from telebot.screens import board, callbacks
from telebot.screens.callbacks import AtTable, Callback
from telebot.screens.game import Games, game_name
from telebot.screens.menus import language_buttons
from telebot.screens.names import escape
from telebot.screens.public_table import Look, PublicTable
from telebot.screens.screen import Button, Screen, button, button_row, duration, rows_of
from telebot.screens.settings import CLOCKS


class Invite(Callback, prefix="invite"):
    kind: str


class ClockMenu(AtTable, prefix="clocks"): ...


class SetLink(AtTable, prefix="link"):
    is_open: int


class GuestLanguage(AtTable, prefix="speak"):
    language: str


class SetClock(AtTable, prefix="clock"):
    seconds: int


@dataclass
class InvitationLook(Look):
    link: str
    is_host: bool
    is_new: bool

    def lobby(self, table: PublicTable, words: Words) -> Screen:
        return _lobby(table, self.link, self.is_host, self.is_new, words)


def pick_game(games: Games, words: Words) -> Screen:
    choices = [button(game_name(games, kind, words), Invite(kind)) for kind in games]
    return Screen(words("invite-pick"), [choices])


def _lobby(table: PublicTable, link: str, is_host: bool, is_new: bool, words: Words) -> Screen:
    """Without a `link`, the host has withdrawn it. A guest who `is_new` has never been offered a language."""
    is_open = bool(link) and table.has_room
    if not is_host:
        call = words("invite-wait", host=escape(table.host))
    else:
        call = words("invite-start" if table.has_room else "invite-full")
    sharing = [words("invite-link"), link] if is_open else []
    withdrawn = words("invite-withdrawn") if is_host and not link else ""
    share = [_share_button(table, link, words)] if is_open else []
    leave = button_row(words, callbacks.Leave(table.id))
    # A guest has a say only in whether a friendly table turns rated.
    switch = board.friendly_switch(table, words) if is_host or table.settings.friendly else []
    rows: list[Sequence[Button]]
    if is_host:
        label = words("button-withdraw" if link else "button-new-link")
        clock = button(f"⏱ {duration(table.settings.turn_seconds or 0, words)}", ClockMenu(table.id))
        rows = [
            [*share, button(label, SetLink(table.id, int(not link)))] if table.has_room else [],
            table.offers,
            board.seat_buttons(table, words),
            leave if table.settings.friendly else [clock, *leave],
            switch + button_row(words, callbacks.Start(table.id), style="success"),
        ]
    else:
        languages = language_buttons("", partial(GuestLanguage, table.id)) if is_new else []
        rows = [share + leave, table.offers, switch, *languages]
    return board.lobby_screen(table, [*sharing, withdrawn, call], rows, words)


def _share_button(table: PublicTable, link: str, words: Words) -> Button:
    key = "invite-pitch-friendly" if table.settings.friendly else "invite-pitch"
    query = urlencode({"url": link, "text": words(key, game=words(f"game-{table.kind}"))}, quote_via=quote)
    return Button(words("button-share"), url=f"https://t.me/share/url?{query}", style="primary")


def rated_now(link: str, words: Words) -> Screen:
    """For a guest who was invited to a friendly table. The `link` promises no such thing."""
    return Screen(words("invitation-rated-now"), [[Button(words("button-join"), url=link, style="primary")]])


def clock_menu(table_id: int, words: Words) -> Screen:
    clocks = [button(duration(seconds, words), SetClock(table_id, seconds)) for seconds in CLOCKS]
    return Screen(words("invite-clock"), rows_of(clocks, 4))
