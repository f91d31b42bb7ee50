"""Taps that play: on the board, on a panel, and the confirmations that some moves need."""

from functools import partial
from math import inf

from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.handlers.finding import after_refusal, is_lost, tapped_table
from telebot.chat.handlers.hands import bringing_panel, hand_popup, popup_words, telling_turn, with_panel_news
from telebot.errors import Refused
from telebot.screens import callbacks, popups
from telebot.tables import moves
from telebot.tables.moves import Attempt, Keypad, Origin, Question, Queueing, Rejected
from telebot.tables.public import IN_GAME
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table

_ECHO_SECONDS = 2


async def board_tap(context: Context, button: callbacks.BoardMove) -> CallbackAnswer:
    attempt = Attempt(button.game_number, button.step, button.key, keypad=_keypad(context, button.table))
    answer = await _move(context, button.table, attempt)
    return answer if answer is LATER else await bringing_panel(context, button.table, answer)


async def hand_tap(context: Context, button: callbacks.HandMove) -> CallbackAnswer:
    """It means "this, now": a tap on the board as it was last shown."""
    step = (await tapped_table(context, button.table)).round.shown_step
    keypad, hand = _keypad(context, button.table), (button.deal, button.plays)
    return await _move(
        context, button.table, Attempt(button.game_number, step, button.key, keypad=keypad, hand=hand)
    )


async def panel_tap(context: Context, button: callbacks.PanelMove) -> CallbackAnswer:
    return await _move(context, button.table, Attempt(button.game_number, button.step, button.key))


async def confirm_tap(context: Context, button: callbacks.ConfirmMove) -> CallbackAnswer:
    attempt = Attempt(button.game_number, button.step, button.key, confirmed=True)
    return await _move(context, button.table, attempt)


def _keypad(context: Context, table_id: int) -> Keypad:
    return Keypad(context.questions.moves.get((table_id, context.player.id)), context.in_flight.received_at)


async def _move(context: Context, table_id: int, attempt: Attempt) -> CallbackAnswer:
    table = await tapped_table(context, table_id)
    player, words = context.player.id, popup_words(context)
    attempt = attempt._replace(is_lost=await is_lost(context, table, attempt[:2]))
    once = context.request_id if attempt.hand else None  # Its button has no step to tell a redelivery by.
    origin = Origin(context.note_move, context.tap if context.query else None, context.began_at, once)
    outcome = await moves.submit(context.tables, table_id, player, attempt, origin)
    if isinstance(outcome, Rejected):
        await after_refusal(context, table_id, attempt.is_lost)
        return await _explain(context, table_id, outcome)
    if isinstance(outcome, Queueing):
        return CallbackAnswer(words(outcome.value))
    if isinstance(outcome, Question):
        table = await context.tables.get(table_id)
        set_question(context, table, outcome)
        return _ask(context, table, outcome, sees_hand=attempt.hand is not None)
    move, table, was_passed = outcome
    set_question(context, table, None)
    view = table.state.view(require_seat(table, player))
    return CallbackAnswer(popups.moved(context.games[table.kind], move, view, was_passed, words))


def _ask(context: Context, table: Table, question: Question, sees_hand: bool) -> CallbackAnswer:
    words = popup_words(context)
    if question.on_panel:
        return CallbackAnswer(f"{words(f'warning-{question.warning}')} {words('tap-confirm')}")
    if question.warning:
        warning = CallbackAnswer(
            popups.confirm_on_board(question.warning, words), True, on_shown=question.mark_shown
        )
        context.ask(partial(context.answer, with_panel_news(context, warning)))
        return LATER
    view = table.state.view(require_seat(table, context.player.id))
    text = context.games[table.kind].screens.ask_count(view, question.picked or "", words)
    answer = CallbackAnswer(text) if sees_hand else hand_popup(context, table, text)
    return answer._replace(on_shown=question.mark_shown)


def set_question(context: Context, table: Table, question: Question | None) -> None:
    questions = context.questions.moves
    questions.pop((table.id, context.player.id), None)
    context.questions.endings.pop((table.id, context.player.id), None)
    if question:
        questions[table.id, context.player.id] = question
        if question.on_panel:
            context.ask(partial(_redraw_panel, context, table))


def _redraw_panel(context: Context, table: Table) -> None:
    if table.group_id is None:
        context.boards.redraw(table)
    else:
        context.panels.refresh(table)


async def _explain(context: Context, table_id: int, refusal: Rejected) -> CallbackAnswer:
    table, words = await context.tables.get(table_id), popup_words(context)
    require_status(table, *IN_GAME)
    public = await context.views.public(table, words)
    me = context.views.own_seat(table, require_seat(table, context.player.id))
    # A tap for a move that they have just made gets no alert, which would make that move look failed.
    is_echo = context.clock.now() < table.round.moved_at.get(me.view.seat, -inf) + _ECHO_SECONDS
    if refusal.reason:
        alert = not (is_echo and refusal.reason == "not_your_turn")
        return CallbackAnswer(popups.illegal(public, me, refusal.reason, words), alert=alert)
    answer = CallbackAnswer(popups.too_late(public, me, words), alert=not is_echo)
    if is_echo or not context.query:
        return answer
    context.note_change()  # The second half of a double tap must not play at a turn that it has not seen.
    return telling_turn(context, table, answer)


async def cancel_tap(context: Context, button: callbacks.CancelMove) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    set_question(context, table, None)
    _redraw_panel(context, table)
    return CallbackAnswer(context.words("cancelled"))


async def unqueue_tap(context: Context, button: callbacks.Unqueue) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    outcome = await moves.take_back_pass(context.tables, table.id, context.player.id)
    if isinstance(outcome, Rejected):
        raise Refused(outcome.key)
    return CallbackAnswer(context.words(outcome.value))


async def hint_tap(context: Context, button: callbacks.Hint) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    view, move, reason = await moves.take_hint(context.tables, table.id, context.player.id)
    words, on_board = popup_words(context), context.group is not None
    text = popups.hint(context.games, table.kind, view, move, reason, words, table.is_rated, on_board)
    return telling_turn(context, table, CallbackAnswer(text, alert=True))
