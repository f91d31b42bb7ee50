"""Removes a board that we lost track of, when it is tapped: its send timed out, or its deletion failed."""

from telebot.chat.bot_api import calls
from telebot.chat.context import Context
from telebot.chat.delivery.messages import TableMessages
from telebot.screens import callbacks
from telebot.tables.public import Status
from telebot.tables.table import Table

# The last button of a lobby, a game and a solo game. An end, which stays, has none of them.
_BOARDS_END_IN = (callbacks.Start, callbacks.Crib, callbacks.Rules)


def remove_if_stray(context: Context, table: Table, messages: TableMessages) -> None:
    # The message's own buttons tell what it is, since a tap's data can be forged.
    tapped = context.query and context.query.message
    if not (tapped and context.message_id and _is_another(context.message_id, table, messages)):
        return
    if calls.last_button(tapped) in [kind(table.id).pack() for kind in _BOARDS_END_IN]:
        context.services.tasks.spawn(calls.delete(context.bot, context.chat_id, context.message_id))


def _is_another(message_id: int, table: Table, messages: TableMessages) -> bool:
    board = messages.board
    if board.message_id is None:
        return table.status is Status.CLOSED and board.shown_revision >= table.revision
    # While a call is under way, a later message may be the board's successor.
    return message_id < board.message_id or (message_id > board.message_id and None in messages.showing)
