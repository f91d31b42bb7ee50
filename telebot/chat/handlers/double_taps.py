"""Tells the guard against double taps which taps change something, and what had come under the finger."""

from math import inf

from telebot.chat.context import Context
from telebot.chat.handlers.lost_screens import is_of_this_run
from telebot.screens import callbacks
from telebot.tables.double_taps import Change, Tap

_CHANGE_NOTHING = (callbacks.MyCards, callbacks.MyPanel, callbacks.Crib, callbacks.Hint)
_MAY_ONLY_ASK = (callbacks.Move, callbacks.HandMove)  # Their handlers note the taps that moved.


def is_second_half(context: Context) -> bool:
    tap = _tap(context)

    def is_new(first: Change) -> bool:
        if context.ephemeral and first.tap.screen == tap.screen:
            return first.tap.looked != tap.looked
        # One of this run's that is not known yet has been tapped before Telegram answered its sending.
        unknown = (inf, inf) if not context.ephemeral and is_of_this_run(context) else (-inf, -inf)
        posted_at, drawn_at = context.services.boards.sender.drawn.get(tap.screen, unknown)
        if first.tap.screen == tap.screen:
            return first.tap.looked != tap.looked and first.began_at < drawn_at
        arrived_at = context.in_flight.received_at
        has_moved_down = first.removed_screen and first.began_at < arrived_at
        return has_moved_down or first.began_at < posted_at or first.began_at < drawn_at < arrived_at

    return context.tables.double_taps.is_second_half(tap, is_new)


def after_tap(context: Context, button: callbacks.Callback) -> None:
    if context.question or not isinstance(button, (*_CHANGE_NOTHING, *_MAY_ONLY_ASK)):
        note_change(context)
    if context.question:
        context.services.clock.call_later(context.tables.double_taps.seconds, context.question)


def note_change(context: Context) -> None:
    context.tables.double_taps.note(_tap(context), context.began_at, context.has_closed_menu)


def _tap(context: Context) -> Tap:
    assert context.query is not None
    screen = context.chat_id, context.ephemeral or context.message_id
    return Tap(
        (context.query.from_user.id, context.chat_id), screen, context.query.data, context.in_flight.looked
    )
