"""A table that is played from private chats, as one of its players sees it."""

from telebot.runtime.translations import Words
from telebot.screens import board, callbacks, panel, position
from telebot.screens.fitting import History, fitted, kept
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Screen, button, button_row, paragraphs
from telebot.tables.game import PASS
from telebot.tables.public import Act


def playing(table: PublicTable, me: OwnSeat, lesson: str, words: Words) -> Screen:
    rules, public, seat = table.game.rules, table.public, me.view.seat
    if public.turn == seat and not table.seats[seat].played_by_bot:
        clock = board.clock_line(table, words)
        status = f"🔔 {clock}" if clock and table.reminded else clock
    else:
        status = board.turn_line(table, position.html_names(table)[public.turn], words)
    more = []
    if Act.RESUME in me.may:
        more = button_row(words, callbacks.Resume(table.id), style="success")
    elif me.has_queued:
        more = button_row(words, callbacks.Unqueue(table.id))
    elif public.turn != seat and rules.may_pass(public) and rules.in_play(public, seat):
        ahead = callbacks.PanelMove(table.id, table.game_number, table.step, PASS)
        more = [button(words("live-pass-ahead"), ahead)]
    if Act.RELIEVE in me.may:
        more += board.relieve_row(table, words)
    if Act.HINT in me.may:
        more += button_row(words, callbacks.Hint(table.id))
    status = paragraphs([words("pass-is-queued") if me.has_queued else "", status])
    return panel.own_screen(table, me, lesson, position.minded(table, words), status, more, words)


def paused(table: PublicTable, words: Words) -> Screen:
    rows = [button_row(words, callbacks.Resume(table.id), style="success")]
    above = [kept(position.heading(table, words)), position.seats_part(table, words)]
    below = [kept(board.pause_line(table, words))]
    return Screen(fitted(above, History(), below, board.room(table, rows), words), rows)


def left_out(table: PublicTable, may_return: bool, words: Words) -> Screen:
    again = button_row(words, callbacks.PlayAgain(table.id, table.game_number), style="success")
    text = paragraphs(
        position.heading(table, words), words("left-out" if may_return else "left-out-for-good")
    )
    return Screen(text, [again] if may_return else [])


def unseated(table: PublicTable, is_waiting: bool, words: Words) -> Screen:
    return Screen(
        paragraphs(position.heading(table, words), words("waiting-for-deal" if is_waiting else "left"))
    )
