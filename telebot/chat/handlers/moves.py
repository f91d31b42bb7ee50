"""Taps that play: on the board, on a panel, and the confirmations that some moves need."""

from collections.abc import Callable
from functools import partial

from engine import IllegalMove
from telebot.chat.bot_api import calls
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import tapped_table
from telebot.chat.handlers.hands import hand_popup
from telebot.screens import callbacks, popups
from telebot.store.game_log import Source
from telebot.tables import moves
from telebot.tables.moves import Question, Stale
from telebot.tables.public import IN_GAME
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table


async def board_tap(context: Context, button: callbacks.BoardMove) -> CallbackAnswer:
    def act(table: Table, seat: int) -> Question | None:
        asked = context.services.screens.questions.get((table.id, context.player.id))
        return moves.tap_board(table, seat, button.key, asked, context.in_flight.received_at)

    return await _move(context, button, act)


async def panel_tap(context: Context, button: callbacks.PanelMove) -> CallbackAnswer:
    return await _move(context, button, partial(moves.tap_panel, move=button.key))


async def confirm_tap(context: Context, button: callbacks.ConfirmMove) -> CallbackAnswer:
    def act(table: Table, seat: int) -> None:
        if button.step != table.step:  # Even a fold was confirmed for one position only.
            raise Stale
        moves.play(table, seat, button.key, confirmed=True)

    return await _move(context, button, act)


async def _move(
    context: Context, button: callbacks.Move, act: Callable[[Table, int], Question | None]
) -> CallbackAnswer:
    await tapped_table(context, button.table)
    player, words = context.player.id, context.words

    def attempt(table: Table) -> tuple[Table, Question | None]:
        return table, act(table, moves.check_tap(table, player, button.game_number, button.step, button.key))

    try:
        table, question = await context.tables.change(button.table, attempt)
    except (IllegalMove, Stale) as refusal:
        return await _explain(context, button, refusal)
    set_question(context, table, question)
    screens = context.games[table.kind].screens
    if question is None:
        context.services.throttle.clear(context.player.telegram_id)
        made = next(one.text for one in reversed(table.log) if one.source is Source.PLAYER)
        return CallbackAnswer(f"✔️ {screens.move_label(made, words)}")
    if question.on_panel:
        return CallbackAnswer(f"{words(f'warning-{question.warning}')} {words('tap-confirm')}")
    if question.warning:
        answer = CallbackAnswer(popups.confirm_on_board(question.warning, words), alert=True)
    else:
        view = table.state.view(require_seat(table, player))
        answer = hand_popup(context, table, screens.ask_count(view, question.picked or "", words))
    return answer._replace(on_shown=question.mark_shown)


def set_question(context: Context, table: Table, question: Question | None) -> None:
    questions = context.services.screens.questions
    questions.pop((table.id, context.player.id), None)
    if question:
        questions[table.id, context.player.id] = question
        if question.on_panel:
            _redraw_panel(context, table)


def _redraw_panel(context: Context, table: Table) -> None:
    if table.solo:
        context.services.boards.redraw(table)
    else:
        context.services.panels.refresh(table)


async def _explain(context: Context, button: callbacks.Move, refusal: Exception) -> CallbackAnswer:
    table, words = await context.tables.get(button.table), context.words
    require_status(table, *IN_GAME)
    board = (await context.board_of(table)).message_id or 0
    if context.group and 0 < context.message_id < board and button.game_number == table.game_number:
        # A board that we lost track of: its send timed out, or its deletion failed.
        context.services.tasks.spawn(calls.delete(context.bot, context.chat_id, context.message_id))
    public = await context.services.screens.public(table, words)
    view = table.state.view(require_seat(table, context.player.id))
    if isinstance(refusal, IllegalMove):
        return CallbackAnswer(popups.illegal(public, view, refusal.reason, words), alert=True)
    return CallbackAnswer(popups.too_late(public, view, words), alert=True)


async def cancel_tap(context: Context, button: callbacks.CancelMove) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    set_question(context, table, None)
    _redraw_panel(context, table)
    return CallbackAnswer(context.words("cancelled"))


async def hint_tap(context: Context, button: callbacks.Hint) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    take = partial(moves.take_hint, player=context.player.id)
    view, move, reason = await context.tables.change(table.id, take, visible=False)
    text = popups.hint(context.games, table.kind, view, move, reason, context.words)
    return CallbackAnswer(text, alert=True)
