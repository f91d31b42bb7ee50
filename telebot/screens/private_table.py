"""A table that is played from private chats, as one of its players sees it."""

from collections.abc import Sequence

from telebot.runtime.translations import Words
from telebot.screens import board, callbacks, panel, position
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Button, Screen, app_button, button, button_row, paragraphs
from telebot.tables.game import PASS
from telebot.tables.public import Act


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
    if Act.RESUME in me.may:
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
