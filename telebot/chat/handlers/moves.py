"""Taps that play: on the board, on a panel, and the confirmations that some moves need."""

from collections.abc import Callable
from functools import partial
from math import inf

from engine import IllegalMove
from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.handlers.finding import after_refusal, is_lost, tapped_table
from telebot.chat.handlers.hands import bringing_panel, hand_popup
from telebot.errors import Refused
from telebot.screens import callbacks, popups
from telebot.tables import moves
from telebot.tables.moves import Attempt, Done, Question, Stale
from telebot.tables.public import IN_GAME
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table

_ECHO_SECONDS = 2


async def board_tap(context: Context, button: callbacks.BoardMove) -> CallbackAnswer:
    attempt = Attempt(button.game_number, button.step, button.key, read=_by_keys(context, button.key))
    answer = await _move(context, button.table, attempt)
    return answer if answer is LATER else await bringing_panel(context, button.table, answer)


async def hand_tap(context: Context, button: callbacks.HandMove) -> CallbackAnswer:
    """It means "this, now": a tap on the board as it was last shown."""
    step = (await tapped_table(context, button.table)).round.shown_step
    attempt = Attempt(button.game_number, step, button.key, read=_by_keys(context, button.key))
    return await _move(context, button.table, attempt, button)


async def panel_tap(context: Context, button: callbacks.PanelMove) -> CallbackAnswer:
    return await _move(context, button.table, Attempt(button.game_number, button.step, button.key))


async def confirm_tap(context: Context, button: callbacks.ConfirmMove) -> CallbackAnswer:
    attempt = Attempt(button.game_number, button.step, button.key, confirmed=True)
    return await _move(context, button.table, attempt)


def _by_keys(context: Context, key: str) -> Callable[[Table, int], Question | None]:
    def read(table: Table, seat: int) -> Question | None:
        asked = context.questions.moves.get((table.id, context.player.id))
        return moves.tap_board(table, seat, key, asked, context.in_flight.received_at)

    return read


async def _move(
    context: Context, table_id: int, attempt: Attempt, hand: callbacks.HandMove | None = None
) -> CallbackAnswer:
    player, words = context.player.id, context.words
    was_lost = await is_lost(context, await tapped_table(context, table_id), attempt[:2])

    def act(table: Table) -> tuple[Table, Done | Question, str, bool]:
        seat = moves.seat_in_play(table, player)
        if was_lost:
            raise Stale
        if hand and not (player in table.round.queued and seat != table.turn):
            moves.check_hand(table, seat, hand.deal, hand.plays, hand.key)
        was_passed = moves.passes_made(table, seat) > 0 and not table.solo
        return (
            table,
            moves.submit(table, player, attempt, context.clock.now()),
            table.log[-1].text,
            was_passed,
        )

    once = context.request_id if hand else None  # Its button has no step to tell a redelivery by.
    try:
        table, result, move, was_passed = await context.tables.change(table_id, act, request_id=once)
    except (IllegalMove, Stale) as refusal:
        await after_refusal(context, table_id, was_lost)
        return await _explain(context, table_id, refusal)
    if isinstance(result, Question):
        set_question(context, table, result)
        return _ask(context, table, result, sees_hand=hand is not None)
    context.note_change()
    if result is not Done.MOVED:
        return CallbackAnswer(words("pass-queued" if result is Done.QUEUED else "pass-unqueued"))
    set_question(context, table, None)
    context.note_move()
    view = table.state.view(require_seat(table, player))
    return CallbackAnswer(popups.moved(context.games[table.kind], move, view, was_passed, words))


def _ask(context: Context, table: Table, question: Question, sees_hand: bool) -> CallbackAnswer:
    words = context.words
    if question.on_panel:
        return CallbackAnswer(f"{words(f'warning-{question.warning}')} {words('tap-confirm')}")
    if question.warning:
        warning = CallbackAnswer(
            popups.confirm_on_board(question.warning, words), True, on_shown=question.mark_shown
        )
        context.ask(partial(context.answer, warning))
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


async def _explain(context: Context, table_id: int, refusal: Exception) -> CallbackAnswer:
    table, words = await context.tables.get(table_id), context.words
    require_status(table, *IN_GAME)
    public = await context.views.public(table, words)
    me = context.views.own_seat(table, require_seat(table, context.player.id))
    # A tap for a move that they have just made gets no alert, which would make that move look failed.
    is_echo = context.clock.now() < table.round.moved_at.get(me.view.seat, -inf) + _ECHO_SECONDS
    if isinstance(refusal, IllegalMove):
        alert = not (is_echo and refusal.reason == "not_your_turn")
        return CallbackAnswer(popups.illegal(public, me, refusal.reason, words), alert=alert)
    return CallbackAnswer(popups.too_late(public, me, words), alert=not is_echo)


async def cancel_tap(context: Context, button: callbacks.CancelMove) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    set_question(context, table, None)
    _redraw_panel(context, table)
    return CallbackAnswer(context.words("cancelled"))


async def unqueue_tap(context: Context, button: callbacks.Unqueue) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    if context.player.id not in table.round.queued:
        raise Refused("too-late")
    await context.tables.change(table.id, lambda one: one.unqueue(context.player.id))
    return CallbackAnswer(context.words("pass-unqueued"))


async def hint_tap(context: Context, button: callbacks.Hint) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    take = partial(moves.take_hint, player=context.player.id)
    view, move, reason = await context.tables.change(table.id, take, visible=False)
    text = popups.hint(context.games, table.kind, view, move, reason, context.words)
    return CallbackAnswer(text, alert=True)
