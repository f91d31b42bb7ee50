"""Taps that play: on the board, on a panel, and the confirmations that some moves need."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine import IllegalMove
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import tapped_table
from telebot.chat.handlers.hands import bringing_panel, hand_popup
from telebot.errors import Refused
from telebot.screens import callbacks, popups
from telebot.tables import moves
from telebot.tables.game import PASS
from telebot.tables.moves import Question, Stale
from telebot.tables.public import IN_GAME
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table

_Act = Callable[[Table, int], Question | None]  # is given the seat


class _Moved(NamedTuple):
    move: str
    was_passed: bool  # at the turn before


async def board_tap(context: Context, button: callbacks.BoardMove) -> CallbackAnswer:
    return await bringing_panel(
        context, button.table, await _move(context, button, _by_keys(context, button.key))
    )


async def hand_tap(context: Context, button: callbacks.HandMove) -> CallbackAnswer:
    """It means "this, now": a tap on the board as it was last shown."""
    table = await tapped_table(context, button.table)
    as_shown = callbacks.BoardMove(table.id, button.game_number, table.shown_step, button.key)
    return await _move(context, as_shown, _by_keys(context, button.key), button)


async def panel_tap(context: Context, button: callbacks.PanelMove) -> CallbackAnswer:
    # In a group it is on a panel from an earlier release, which can no longer show a Confirm button.
    act = _by_keys(context, button.key) if context.group else partial(moves.tap_panel, move=button.key)
    return await _move(context, button, act)


async def confirm_tap(context: Context, button: callbacks.ConfirmMove) -> CallbackAnswer:
    def act(table: Table, seat: int) -> None:
        if button.step != table.step:  # Even a fold was confirmed for one position only.
            raise Stale
        moves.play(table, seat, button.key, confirmed=True)

    return await _move(context, button, act)


def _by_keys(context: Context, key: str) -> _Act:
    def act(table: Table, seat: int) -> Question | None:
        asked = context.services.screens.questions.get((table.id, context.player.id))
        return moves.tap_board(table, seat, key, asked, context.in_flight.received_at)

    return act


async def _move(
    context: Context, button: callbacks.Move, act: _Act, hand: callbacks.HandMove | None = None
) -> CallbackAnswer:
    await tapped_table(context, button.table)
    player, words = context.player.id, context.words
    game, step, key = button.game_number, button.step, button.key

    def attempt(table: Table) -> tuple[Table, Question | _Moved | CallbackAnswer]:
        seat = moves.seat_in_play(table, player)
        if player in table.queued and key != PASS and seat != table.turn:
            table.unqueue(player)
            return table, CallbackAnswer(words("pass-unqueued"))
        if hand:
            moves.check_hand(table, seat, hand.deal, hand.plays, key)
        if key in table.rules.CALLS and moves.is_early_pass(table, seat, step, key):
            is_echo = moves.is_echo(table, seat, context.services.clock.now())
            moves.queue_pass(table, seat, game, step, is_echo)
            return table, CallbackAnswer(words("pass-queued"))
        moves.check_tap(table, seat, game, step, key)
        was_passed = moves.passes_made(table, seat) > 0 and not table.solo
        return table, act(table, seat) or _Moved(table.log[-1].text, was_passed)

    once = context.request_id if hand else None  # Its button has no step to tell a redelivery by.
    try:
        table, result = await context.tables.change(button.table, attempt, request_id=once)
    except (IllegalMove, Stale) as refusal:
        return await _explain(context, button, refusal)
    if isinstance(result, CallbackAnswer):
        return result
    set_question(context, table, result if isinstance(result, Question) else None)
    if isinstance(result, Question):
        return _ask(context, table, result, sees_hand=hand is not None)
    context.services.throttle.clear(context.player.telegram_id)
    view = table.state.view(require_seat(table, player))
    return CallbackAnswer(
        popups.moved(context.games[table.kind], result.move, view, result.was_passed, words)
    )


def _ask(context: Context, table: Table, question: Question, sees_hand: bool) -> CallbackAnswer:
    words = context.words
    if question.on_panel:
        return CallbackAnswer(f"{words(f'warning-{question.warning}')} {words('tap-confirm')}")
    if question.warning:
        answer = CallbackAnswer(popups.confirm_on_board(question.warning, words), alert=True)
    else:
        view = table.state.view(require_seat(table, context.player.id))
        text = context.games[table.kind].screens.ask_count(view, question.picked or "", words)
        answer = CallbackAnswer(text) if sees_hand else hand_popup(context, table, text)
    return answer._replace(on_shown=question.mark_shown)


def set_question(context: Context, table: Table, question: Question | None) -> None:
    questions = context.services.screens.questions
    questions.pop((table.id, context.player.id), None)
    context.services.screens.confirmations.pop((table.id, context.player.id), None)
    if question:
        questions[table.id, context.player.id] = question
        if question.on_panel:
            _redraw_panel(context, table)


def _redraw_panel(context: Context, table: Table) -> None:
    if table.group_id is None:
        context.services.redraw(table)
    else:
        context.services.panels.refresh(table)


async def _explain(context: Context, button: callbacks.Move, refusal: Exception) -> CallbackAnswer:
    table, words = await context.tables.get(button.table), context.words
    require_status(table, *IN_GAME)
    public = await context.services.screens.public(table, words)
    me = context.services.screens.own_seat(table, require_seat(table, context.player.id))
    # The second half of a double tap gets no alert, which would make a good move look failed.
    is_echo = moves.is_echo(table, me.view.seat, context.services.clock.now())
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
    if context.player.id not in table.queued:
        raise Refused("too-late")
    await context.tables.change(table.id, lambda one: one.unqueue(context.player.id))
    return CallbackAnswer(context.words("pass-unqueued"))


async def hint_tap(context: Context, button: callbacks.Hint) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    take = partial(moves.take_hint, player=context.player.id)
    view, move, reason = await context.tables.change(table.id, take, visible=False)
    text = popups.hint(context.games, table.kind, view, move, reason, context.words)
    return CallbackAnswer(text, alert=True)
