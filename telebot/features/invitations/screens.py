"""An invitation's screens: choosing the game, the lobby with its link, and its clock."""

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
from telebot.screens.screen import Button, Screen, button, button_row, duration, paragraphs, rows_of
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
    sharing = [words("invite-link"), link] if link else [words("invite-withdrawn")]
    call = words("invite-start") if is_host else words("invite-wait", host=escape(table.host))
    is_full = sum(seat.player is not None for seat in table.seats) == table.game.rules.SEATS[-1]
    if is_full:
        sharing, call = [], words("invite-full") if is_host else call
    text = paragraphs(*board.lobby_lines(table, words), sharing if link or is_host else "", call)
    pitch = words("invite-pitch", game=words(f"game-{table.kind}"))
    share_url = "https://t.me/share/url?" + urlencode({"url": link, "text": pitch}, quote_via=quote)
    share = [Button(words("button-share"), url=share_url, style="primary")] if link and not is_full else []
    leave = button_row(words, callbacks.Leave(table.id))
    if not is_host:
        languages = language_buttons("", partial(GuestLanguage, table.id)) if is_new else []
        return Screen(text, [share + leave, *languages])
    relink = button(words("button-withdraw" if link else "button-new-link"), SetLink(table.id, int(not link)))
    clock = button(f"⏱ {duration(table.settings.turn_seconds or 0, words)}", ClockMenu(table.id))
    start = button_row(words, callbacks.Start(table.id), style="success")
    return Screen(text, [[*share, relink], board.seat_buttons(table, words), [clock, *leave], start])


def clock_menu(table_id: int, words: Words) -> Screen:
    clocks = [button(duration(seconds, words), SetClock(table_id, seconds)) for seconds in CLOCKS]
    return Screen(words("invite-clock"), rows_of(clocks, 4))
