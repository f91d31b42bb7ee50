"""One player's own screens: the solo game, the private panel, and the bare hand shown inside a group."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import engine
from telebot import pictures
from telebot.runtime.translations import Words
from telebot.screens import callbacks, position
from telebot.screens.board import podium_picture
from telebot.screens.names import escape
from telebot.screens.position import heading, html_names, move_buttons
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import (
    Button,
    Screen,
    app_button,
    bold,
    button,
    button_row,
    fits_caption,
    paragraphs,
    rows_of,
)
from telebot.tables.game import PASS
from telebot.tables.public import Act, Status


class OwnSeat(NamedTuple):
    """What is one player's own."""

    view: engine.View
    has_moved: bool
    passes_made: int = 0  # for them, for want of a play, since they last moved
    will_pass: bool = False  # another is about to be
    confirming: tuple[str, str] | None = None  # a move, and why it needs confirming
    has_queued: bool = False  # a pass
    may: Collection[Act] = ()  # as `tables.rights` has it


def solo_screen(table: PublicTable, me: OwnSeat, lessons: list[str], words: Words) -> Screen:
    on_turn = table.public.turn == me.view.seat
    waiting = "" if on_turn else "⏳ " + words("turn", name=html_names(table)[table.public.turn])
    rules = button(words("button-rules"), callbacks.Rules(table.id))
    live = app_button(table.live_url, words("button-live-short"))
    hint = [] if Act.HINT in table.ruled_out else button_row(words, callbacks.Hint(table.id))
    about = "" if me.has_moved else table.look.introduction(words)
    return own_screen(
        table, me, lessons, [waiting, about], [*filter(None, [table.offers]), [*hint, rules, *live]], words
    )


def own_screen(
    table: PublicTable,
    me: OwnSeat,
    lessons: list[str],
    last_lines: list[str],
    last_rows: Sequence[Sequence[Button]],
    words: Words,
) -> Screen:
    """The whole game, for a player who has no board in a group to look at."""
    above = [heading(table, words), *position.new_settings(table, words)]
    teaching = [f"📘 <i>{words(f'lesson-{lesson}')}</i>" for lesson in lessons]
    last_lines = [*last_lines, escape(table.look.guidance(table, words))]
    text = _fitted(table, me, above, [*teaching, *_own(table, me, words), *last_lines], words)
    buttons = _buttons(table, me, last_rows, words)
    return Screen(
        text, buttons, _picture(table, me, words) if table.pictured and fits_caption(text) else None
    )


def hand_panel(table: PublicTable, me: OwnSeat, mark: tuple[int, int], words: Words) -> Screen:
    """It tells nothing of the turn, so it needs an edit only when the hand changes."""
    screens, view = table.game.screens, me.view
    which = position.table_name(table, words) if table.number > 1 else ""
    news = table.story.own_news(view, words) if mark[1] == 0 else ""
    keys = screens.hand_keys(view, words) if table.game.rules.in_play(view.public, view.seat) else ()
    buttons = position.key_buttons(callbacks.HandMove(table.id, table.game_number, *mark, ""), keys)
    return Screen(paragraphs([which, _hand_line(table, view, words), news]), buttons)


def private_panel(table: PublicTable, me: OwnSeat, words: Words) -> Screen:
    """It is redrawn only when the hand or the moves change, so it tells the position only on turn."""
    above, own = _panel_heading(table, words), _own(table, me, words)
    if table.public.turn == me.view.seat:
        text = _fitted(table, me, above, own, words)
    else:
        text = paragraphs([*above, *own, "⏳ " + words("panel-waiting")])
    live = [app_button(table.live_url, words("button-live"))] if table.live_url else []
    buttons = _buttons(table, me, live, words)
    return Screen(text, buttons, _picture(table, me, words) if table.pictured else None)


def _fitted(table: PublicTable, me: OwnSeat, above: list[str], below: list[str], words: Words) -> str:
    seats = position.seat_lines(table, words, brief=True)
    since = table.story.last_turn(me.view.seat, 1 + me.passes_made)
    return position.with_history(table, since, [*above, *seats], below, words)


def turn_alert(table: PublicTable, words: Words) -> Screen:
    text = paragraphs([bold(f"🔔 {words('your-turn')}"), *_panel_heading(table, words)])
    live = app_button(table.live_url, words("button-live"))
    return Screen(text, [[*button_row(words, callbacks.MyPanel(table.id)), *live]])


def idle_panel(table: PublicTable, words: Words) -> Screen:
    text = paragraphs(_panel_heading(table, words), words("panel-idle"))
    is_over = table.status is Status.OVER
    return Screen(text, (), podium_picture(table, words) if table.pictured and is_over else None)


def choices(table: PublicTable, moves: Sequence[str], words: Words) -> Screen:
    """The answer to a typed move that could mean several."""
    keys = [(table.game.screens.move_label(move, words, table.public), move) for move in moves]
    text = paragraphs(_panel_heading(table, words), words("typed-which"))
    return Screen(text, move_buttons(table, callbacks.PanelMove, rows_of(keys, 4)))


def confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> Screen:
    """The answer to a typed move that needs confirming, where there may be no panel to ask on."""
    text = paragraphs(_panel_heading(table, words), _confirmation(table, view, confirming, words))
    return Screen(text, _buttons(table, OwnSeat(view, True, confirming=confirming), (), words))


def _panel_heading(table: PublicTable, words: Words) -> list[str]:
    return [heading(table, words), f"👥 {escape(table.group_title)}" if table.group_title else ""]


def _hand_line(table: PublicTable, view: engine.View, words: Words) -> str:
    hand = " · ".join(table.game.screens.hand(view, words)) or words("no-cards")
    return f"{words('your-cards')} {bold(hand)}"


def own_prompt(table: PublicTable, view: engine.View, words: Words) -> str:
    has_no_play = list(map(str, view.moves)) == [PASS]
    return words("no-play") if has_no_play else table.game.screens.prompt(table.public, words)


def _own(table: PublicTable, me: OwnSeat, words: Words) -> list[str]:
    screens, view = table.game.screens, me.view
    news = "" if me.has_moved else table.story.own_news(view, words)
    lines = [_hand_line(table, view, words), news, screens.ORDER_KEY and words(screens.ORDER_KEY)]
    if me.passes_made and not me.will_pass:
        lines.insert(0, words("passed-for-you"))
    if me.confirming:
        lines.append(_confirmation(table, view, me.confirming, words))
    elif me.will_pass:
        lines.append(bold(words("passing-for-you")))
    elif table.public.turn == view.seat:
        lines.append(f"{bold('▶️ ' + words('your-turn'))} {own_prompt(table, view, words)}")
    return lines


def _confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> str:
    move, warning = confirming
    return f"⚠️ {bold(table.game.screens.move_label(move, words, view.public))}\n{words(f'warning-{warning}')}"


def _buttons(
    table: PublicTable, me: OwnSeat, last_rows: Sequence[Sequence[Button]], words: Words
) -> list[Sequence[Button]]:
    if me.confirming:
        confirm = move_buttons(table, callbacks.ConfirmMove, [[(words("button-confirm"), me.confirming[0])]])
        return [button_row(words, callbacks.CancelMove(table.id)), *confirm]
    keys = table.game.screens.panel_keys(me.view, words)
    return [*move_buttons(table, callbacks.PanelMove, keys), *last_rows]


def _picture(table: PublicTable, me: OwnSeat, words: Words) -> Callable[[], bytes]:
    return partial(pictures.panel, table.game.pictures, me.view, table.names, words)
