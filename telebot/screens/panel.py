"""One player's own screens: the solo game, the private panel, and the bare hand shown inside a group."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import engine
from telebot import pictures
from telebot.pictures.canvas import PANEL_HEIGHT
from telebot.runtime.translations import Words
from telebot.screens import callbacks, position
from telebot.screens.board import podium_picture
from telebot.screens.fitting import Cut, History, Part, Squeeze, dropping, fitted, folding, kept, leading
from telebot.screens.game import ScreenGame
from telebot.screens.names import escape
from telebot.screens.phone import MOST_ROWS, PRIVATE_WIDTH, Room, packed
from telebot.screens.position import Rows, heading, html_names, move_buttons
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Button, Screen, bold, button, button_row, fits_caption, paragraphs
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


def solo_screen(table: PublicTable, me: OwnSeat, lesson: str, words: Words) -> Screen:
    on_turn = table.public.turn == me.view.seat
    waiting = "" if on_turn else "⏳ " + words("turn", name=html_names(table)[table.public.turn])
    hint = [] if Act.HINT in table.ruled_out else button_row(words, callbacks.Hint(table.id))
    about = folding(Squeeze.NEWS, "" if me.has_moved else table.look.introduction(words))
    return own_screen(table, me, lesson, about, waiting, [*table.offers, *hint], words)


def own_screen(
    table: PublicTable,
    me: OwnSeat,
    lesson: str,
    notice: Part,
    status: str,
    more: Sequence[Button],
    words: Words,
) -> Screen:
    """The whole game, for a player who has no board in a group to look at. `status` is its last line."""
    guidance = escape(table.look.guidance(table, words))
    teaching = f"📘 <i>{words(f'lesson-{lesson}')}</i>" if lesson else ""
    last_rows = packed([*more, button(words("button-rules"), callbacks.Rules(table.id))])
    # A lesson needs the room of a row, but on a first screen it matters more that the live table is named.
    is_first = table.game_number == 1 and not me.has_moved
    rows = _buttons(table, me, last_rows, words, MOST_ROWS - bool(guidance or (teaching and not is_first)))
    above = [position.heading_part(table, words), position.new_settings(table, words), _seats(table, words)]
    turn = kept(guidance) if guidance and not me.confirming else _turn(table, me, words)
    if teaching:  # It gives way before what they are being asked does.
        turn = kept(*turn.lines)
    below = [notice, leading(Squeeze.LAST, teaching), *_own(table, me, words), turn, kept(status)]
    return _pictured(table, me, above, _history(table, me, words), below, rows, words)


def hand_panel(table: PublicTable, me: OwnSeat, mark: tuple[int, int], words: Words) -> Screen:
    """It tells nothing of the turn, so it needs an edit only when the hand changes.

    It is kept low, to leave the board above it in sight.
    """
    screens, view = table.game.screens, me.view
    which = position.table_name(table, words) if table.number > 1 else ""
    keys = screens.hand_keys(view, words) if table.game.rules.in_play(view.public, view.seat) else ()
    rows = position.key_buttons(callbacks.HandMove(table.id, table.game_number, *mark, ""), keys)
    text = paragraphs([which, hand_line(table.game, view, words), escape(table.story.own_news(view, words))])
    return Screen(text, position.with_live_button(table, rows, words, in_group=True, most_rows=1))


def private_panel(table: PublicTable, me: OwnSeat, words: Words) -> Screen:
    """It is redrawn only when the hand or the moves change, so it tells the position only on turn."""
    hint = [button_row(words, callbacks.Hint(table.id))] if Act.HINT in me.may else []
    rows, own = _buttons(table, me, hint, words), _own(table, me, words)
    lines = list(filter(None, _panel_heading(table, words)))
    above = [Part(lines, [Cut(Squeeze.HEADING, [" · ".join(lines)]), Cut(Squeeze.LAST, (), lines)])]
    if table.public.turn != me.view.seat:
        turn = _turn(table, me, words) if me.confirming else kept(words("panel-waiting"))
        return _pictured(table._replace(names=()), me, above, History(), [*own, turn], rows, words)
    above.append(_seats(table, words))
    below = [*own, _turn(table, me, words)]
    return _pictured(table, me, above, _history(table, me, words), below, rows, words)


def _pictured(
    table: PublicTable,
    me: OwnSeat,
    above: Sequence[Part],
    history: History,
    below: Sequence[Part],
    rows: Rows,
    words: Words,
) -> Screen:
    text = fitted(above, history, below, Room(PRIVATE_WIDTH, PANEL_HEIGHT * table.pictured, len(rows)), words)
    return Screen(text, rows, _picture(table, me, words) if table.pictured and fits_caption(text) else None)


def _seats(table: PublicTable, words: Words) -> Part:
    """A player's own picture shows them."""
    if not table.pictured:
        return position.seats_part(table, words)
    return dropping(Squeeze.AIR, *table.game.screens.summary(table.public, html_names(table), words))


def _history(table: PublicTable, me: OwnSeat, words: Words) -> History:
    return position.history(table, table.story.last_turn(me.view.seat, 1 + me.passes_made), words)


def turn_alert(table: PublicTable, words: Words) -> Screen:
    text = paragraphs([bold(f"🔔 {words('your-turn')}"), *_panel_heading(table, words)])
    rows: Rows = [button_row(words, callbacks.MyPanel(table.id))]
    return Screen(text, position.with_live_button(table, rows, words, in_group=False))


def idle_panel(table: PublicTable, words: Words) -> Screen:
    text = paragraphs(_panel_heading(table, words), words("panel-idle"))
    is_over = table.status is Status.OVER
    return Screen(text, (), podium_picture(table, words) if table.pictured and is_over else None)


def choices(table: PublicTable, moves: Sequence[str], words: Words) -> Screen:
    """The answer to a typed move that could mean several."""
    keys = [(table.game.screens.move_label(move, words, table.public), move) for move in moves]
    text = paragraphs(_panel_heading(table, words), words("typed-which"))
    return Screen(text, move_buttons(table, callbacks.PanelMove, packed(keys)))


def confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> Screen:
    """The answer to a typed move that needs confirming, where there may be no panel to ask on."""
    text = paragraphs(_panel_heading(table, words), _confirmation(table, view, confirming, words))
    return Screen(text, _confirm_rows(table, confirming[0], words))


def _panel_heading(table: PublicTable, words: Words) -> list[str]:
    return [heading(table, words), f"👥 {escape(table.group_title)}" if table.group_title else ""]


def hand_line(game: ScreenGame, view: engine.View, words: Words) -> str:
    hand = " · ".join(game.screens.hand(view, words)) or words("no-cards")
    return f"{words('your-cards')} {bold(hand)}"


def own_prompt(table: PublicTable, view: engine.View, words: Words) -> str:
    has_no_play = list(map(str, view.moves)) == [PASS]
    if has_no_play:
        return words("no-play", label=words("button-pass"))
    return table.game.screens.prompt(table.public, words)


def _own(table: PublicTable, me: OwnSeat, words: Words) -> list[Part]:
    screens, view = table.game.screens, me.view
    hand, order = hand_line(table.game, view, words), screens.ORDER_KEY and words(screens.ORDER_KEY)
    news = escape(table.story.own_news(view, words))
    return [
        folding(Squeeze.NEWS, words("passed-for-you") if me.passes_made and not me.will_pass else ""),
        folding(Squeeze.WORDS, news) if me.has_moved else leading(Squeeze.LAST, news),
        folding(Squeeze.LAST, hand) if table.pictured else kept(hand),
        dropping(Squeeze.REPEATS, order) if table.pictured else kept(order),
    ]


def _turn(table: PublicTable, me: OwnSeat, words: Words) -> Part:
    if me.confirming:
        return kept(_confirmation(table, me.view, me.confirming, words))
    if me.will_pass:
        return kept(bold(words("passing-for-you")))
    if table.public.turn != me.view.seat:
        return kept()
    yours, prompt = bold("▶️ " + words("your-turn")), own_prompt(table, me.view, words)
    return Part([f"{yours} {prompt}"], [Cut(Squeeze.LAST, [yours], [prompt])] if table.pictured else [])


def _confirmation(table: PublicTable, view: engine.View, confirming: tuple[str, str], words: Words) -> str:
    move, warning = confirming
    return f"⚠️ {bold(table.game.screens.move_label(move, words, view.public))}\n{words(f'warning-{warning}')}"


def _buttons(
    table: PublicTable,
    me: OwnSeat,
    last_rows: Sequence[Sequence[Button]],
    words: Words,
    most_rows: int = MOST_ROWS,
) -> Rows:
    if me.confirming:
        return _confirm_rows(table, me.confirming[0], words)
    moves = move_buttons(table, callbacks.PanelMove, table.game.screens.panel_keys(me.view, words))
    if table.look.guidance(table, words):
        moves = _highlighted(moves)
    return position.with_live_button(table, [*moves, *last_rows], words, False, most_rows)


def _confirm_rows(table: PublicTable, move: str, words: Words) -> Rows:
    confirm = move_buttons(table, callbacks.ConfirmMove, [[(words("button-confirm"), move)]])
    return [button_row(words, callbacks.CancelMove(table.id)), *_highlighted(confirm)]


def _highlighted(rows: Rows) -> Rows:
    return [[one._replace(style="primary") for one in row] for row in rows]


def _picture(table: PublicTable, me: OwnSeat, words: Words) -> Callable[[], bytes]:
    return partial(pictures.panel, table.game.pictures, me.view, table.names, words, table.story.name_at)
