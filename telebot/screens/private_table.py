"""A table that is played from private chats, as one of its players sees it."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import quote, urlencode

from telebot.runtime.translations import Words
from telebot.screens import board, callbacks, panel, position
from telebot.screens.game import Games, game_name
from telebot.screens.live_table import app_button
from telebot.screens.menus import language_buttons
from telebot.screens.names import escape
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Button, Screen, button, button_row, duration, paragraphs, rows_of
from telebot.screens.settings import CLOCKS
from telebot.tables.game import PASS


def pick_game(games: Games, words: Words) -> Screen:
    choices = [button(game_name(games, kind, words), callbacks.Invite(kind)) for kind in games]
    return Screen(words("invite-pick"), [choices])


def lobby(table: PublicTable, link: str, is_host: bool, is_new: bool, words: Words) -> Screen:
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
        languages = language_buttons("", partial(callbacks.GuestLanguage, table.id)) if is_new else []
        return Screen(text, [share + leave, *languages])
    relink = button(
        words("button-withdraw" if link else "button-new-link"), callbacks.SetLink(table.id, int(not link))
    )
    clock = button(f"⏱ {duration(table.settings.turn_seconds or 0, words)}", callbacks.ClockMenu(table.id))
    start = button_row(words, callbacks.Start(table.id), style="success")
    return Screen(text, [[*share, relink], board.seat_buttons(table, words), [clock, *leave], start])


def clock_menu(table_id: int, words: Words) -> Screen:
    clocks = [button(duration(seconds, words), callbacks.SetClock(table_id, seconds)) for seconds in CLOCKS]
    return Screen(words("invite-clock"), rows_of(clocks, 4))


def playing(table: PublicTable, me: OwnSeat, lessons: list[str], words: Words) -> Screen:
    rules, public, seat = table.game.rules, table.public, me.view.seat
    if public.turn == seat and not table.seats[seat].played_by_bot:
        status = ("🔔 " if table.reminded else "") + board.clock_line(table, words)
    else:
        status = board.turn_line(table, position.html_names(table)[public.turn], words)
    queued = words("pass-is-queued") if me.has_queued else ""
    offers_pass = public.turn != seat and rules.may_pass(public) and rules.in_play(public, seat)
    ahead = [[(words("live-pass-ahead"), PASS)]] if offers_pass and not me.has_queued else []
    more: list[Sequence[Button]] = position.move_buttons(table, callbacks.PanelMove, ahead)
    if me.has_queued:
        more = [button_row(words, callbacks.Unqueue(table.id))]
    if table.seats[seat].has_stand_in:
        more = [button_row(words, callbacks.Resume(table.id), style="success")]
    rules_button = button(words("button-rules"), callbacks.Rules(table.id))
    more.append([rules_button, *app_button(table.live_url, words("button-live"))])
    return panel.own_screen(table, me, lessons, [*board.notices(table, words), queued, status], more, words)


def paused(table: PublicTable, words: Words) -> Screen:
    lines = position.seat_lines(table, words, brief=True)
    text = paragraphs([position.heading(table, words), *lines], words(f"paused-{table.reason}"))
    return Screen(text, [button_row(words, callbacks.Resume(table.id), style="success")])


def left_out(table: PublicTable, words: Words) -> Screen:
    again = button_row(words, callbacks.PlayAgain(table.id, table.game_number), style="success")
    return Screen(paragraphs(position.heading(table, words), words("left-out")), [again])


def unseated(table: PublicTable, is_waiting: bool, words: Words) -> Screen:
    return Screen(
        paragraphs(position.heading(table, words), words("waiting-for-deal" if is_waiting else "left"))
    )
