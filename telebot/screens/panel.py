"""The hand panel: one player's cards and exactly their legal moves. It is also the solo screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import engine
from telebot import pictures
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.board import heading, html_names, move_buttons, podium_picture, recent_events
from telebot.screens.names import escape
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Button, Screen, bold, button, button_row, fits_caption, paragraphs, rows_of
from telebot.tables.public import Status


class OwnSeat(NamedTuple):
    """What is one player's own."""

    view: engine.View
    has_moved: bool
    confirming: tuple[str, str] | None = None  # a move, and why it needs confirming


def solo_screen(table: PublicTable, me: OwnSeat, lessons: list[str], pictured: bool, words: Words) -> Screen:
    teaching = [f"📘 <i>{words(f'lesson-{lesson}')}</i>" for lesson in lessons]
    on_turn = table.public.turn == me.view.seat
    waiting = "" if on_turn else "⏳ " + words("turn", name=html_names(table)[table.public.turn])
    text = _fitted(table, [heading(table, words)], [*teaching, *_own(table, me, words), waiting], words)
    buttons = _buttons(table, me, words)
    if not me.confirming:
        rules = button(words("button-rules"), callbacks.Rules(table.id))
        buttons.append([*button_row(words, callbacks.Hint(table.id)), rules])
    return Screen(text, buttons, _picture(table, me, words) if pictured and fits_caption(text) else None)


def group_panel(table: PublicTable, me: OwnSeat, pictured: bool, words: Words) -> Screen:
    """It is redrawn only when the hand or the moves change, so it tells the position only on turn."""
    above, own = _panel_heading(table, words), _own(table, me, words)
    if table.public.turn == me.view.seat:
        text = _fitted(table, above, own, words)
    else:
        text = paragraphs([*above, *own, "⏳ " + words("panel-waiting")])
    return Screen(text, _buttons(table, me, words), _picture(table, me, words) if pictured else None)


def _fitted(table: PublicTable, above: list[str], below: list[str], words: Words) -> str:
    """Tight, so that a phone shows picture, text and buttons together. The oldest events give way first."""
    names = html_names(table)
    summary = table.game.screens.summary(table.public, names, words)
    for most in (99, 4, 1):
        text = paragraphs([*above, *summary, recent_events(table, names, words, most), *below])
        if fits_caption(text):
            break
    return text


def idle_panel(table: PublicTable, pictured: bool, words: Words) -> Screen:
    text = paragraphs(_panel_heading(table, words), words("panel-idle"))
    is_over = table.status is Status.OVER
    return Screen(text, (), podium_picture(table, words) if pictured and is_over else None)


def choices(table: PublicTable, moves: Sequence[str], words: Words) -> Screen:
    """The answer to a typed move that could mean several."""
    keys = [(table.game.screens.move_label(move, words, table.public), move) for move in moves]
    text = paragraphs(_panel_heading(table, words), words("typed-which"))
    return Screen(text, move_buttons(table, callbacks.PanelMove, rows_of(keys, 4)))


def confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> Screen:
    """The answer to a typed move that needs confirming, where there may be no panel to ask on."""
    text = paragraphs(_panel_heading(table, words), _confirmation(table, view, confirming, words))
    return Screen(text, _buttons(table, OwnSeat(view, True, confirming), words))


def _panel_heading(table: PublicTable, words: Words) -> list[str]:
    return [heading(table, words), f"👥 {escape(table.group_title)}" if table.group_title else ""]


def _own(table: PublicTable, me: OwnSeat, words: Words) -> list[str]:
    screens, view = table.game.screens, me.view
    hand = " · ".join(screens.hand(view, words)) or words("no-cards")
    news = "" if me.has_moved else screens.private_news(view, words)
    lines = [f"{words('your-cards')} {bold(hand)}", news, screens.ORDER_KEY and words(screens.ORDER_KEY)]
    if me.confirming:
        lines.append(_confirmation(table, view, me.confirming, words))
    elif table.public.turn == view.seat:
        lines.append(f"{bold('▶️ ' + words('your-turn'))} {screens.prompt(table.public, words)}")
    return lines


def _confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> str:
    move, warning = confirming
    return f"⚠️ {bold(table.game.screens.move_label(move, words, view.public))}\n{words(f'warning-{warning}')}"


def _buttons(table: PublicTable, me: OwnSeat, words: Words) -> list[Sequence[Button]]:
    if me.confirming:
        confirm = move_buttons(table, callbacks.ConfirmMove, [[(words("button-confirm"), me.confirming[0])]])
        return [button_row(words, callbacks.CancelMove(table.id)), *confirm]
    return move_buttons(table, callbacks.PanelMove, table.game.screens.panel_keys(me.view, words))


def _picture(table: PublicTable, me: OwnSeat, words: Words) -> Callable[[], bytes]:
    return partial(pictures.panel, table.game.pictures, me.view, table.names, words)
