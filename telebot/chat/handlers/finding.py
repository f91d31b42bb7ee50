"""Finds the table that a tap or a command is about, and mends the chat if the tapped message is out of date.

A message may be a board that we lost track of, or, after a restore, show what the database has lost.
"""

from telebot.chat.bot_api import calls
from telebot.chat.bot_api.sender import NEVER_DRAWN
from telebot.chat.context import Context
from telebot.chat.delivery.live_messages import LiveMessage
from telebot.errors import Refused
from telebot.screens import callbacks, menus
from telebot.screens.callbacks import AtTable
from telebot.tables import moves, rights
from telebot.tables.public import LIVE, Status
from telebot.tables.table import Table

# The last button of a lobby, a game and a solo game. An end, which stays, has none of them.
_BOARDS_END_IN = (callbacks.Start, callbacks.Crib, callbacks.Hint, callbacks.Rules)


async def tapped_table(context: Context, table_id: int) -> Table:
    """Button data can be forged, so it counts only in the table's own group or from someone at the table."""
    table = await known_table(context, table_id)
    if context.group is not None and table.group_id != context.group.id:
        raise Refused("button-unknown")
    board = await context.boards.of(table, context.player.id)
    if _is_stray(context, table, board):
        context.delete_tapped()
    if table.status is Status.CLOSED:
        raise Refused("table-is-closed")
    if context.group is None and context.player.id not in table.people:
        raise rights.unseated(table, context.player.id)
    if context.is_direct and board.thread != context.thread:
        raise Refused("button-unknown")
    return await wake(context, table)


async def known_table(context: Context, table_id: int) -> Table:
    try:
        return await context.tables.get(table_id)
    except Refused:
        if _belongs_to(context, table_id):
            context.delete_tapped()
        raise


async def wake(context: Context, table: Table) -> Table:
    context.table_id = table.id
    if context.group is None and (group := await context.views.group_of(table)):
        # Their screens of it are in that group's language, unless they have chosen one.
        context.player = await context.players.save(context.player, group_language=group.settings.language)
    await moves.wake(context.tables, table.id, context.player.id)
    table = await context.tables.get(table.id)
    await (
        context.boards.attend(table) if context.group else context.membership.attend(table, context.player)
    )
    return table


async def is_replied_to(context: Context, table: Table) -> bool:
    quoted = context.replied_to
    return bool(quoted and quoted.message_id == (await context.boards.of(table)).id)


async def likeliest(context: Context, tables: list[Table]) -> list[Table]:
    """Narrows tables down to those that a command most plausibly means."""
    for table in tables if context.group else ():
        if await is_replied_to(context, table):
            return [table]
    tables = [table for table in tables if context.player.id in table.people] or tables
    tables = [table for table in tables if table.status in LIVE] or tables[-1:]
    if context.group is None:
        return [table for table in tables if table.group_id is None] or tables
    return await context.in_this_thread(tables) or tables


async def offer_tables(context: Context, tables: list[Table], action: type[AtTable], lead: str) -> None:
    shown = [await context.views.public(table, context.chat_words) for table in tables]
    context.reply(menus.pick_table(shown, action, lead, context.chat_words))


def offer_games(context: Context, lead: str = "pick-game") -> None:
    context.reply(menus.pick_game(context.games, context.chat_words, lead))


async def refuse_outdated(context: Context) -> None:
    """Gives a button that this release does not draw one general answer, and shows its table as it is now."""
    named = str(context.query and context.query.data).split(":")[1:2]
    for table in await context.tables_here():
        board = await context.boards.of(table, context.player.id)
        if _is_in_boards_chat(context, table) and board.id == context.message_id:
            context.boards.redraw(table)
        elif (
            _is_in_boards_chat(context, table) and named == [str(table.id)] and _belongs_to(context, table.id)
        ):
            await context.boards.repost(table, context.player.id, board.thread, None, lambda _: None)
    raise Refused("button-unknown")


async def is_lost(context: Context, table: Table, decision: tuple[int, ...]) -> bool:
    """Says whether the tapped message was drawn for a lost decision. Another may have its number by now."""
    if not context.query or context.drawn_at(context.message_id) or context.is_of_this_run:
        return False
    own = await own_screen(context, table)
    if context.ephemeral:
        return own != context.ephemeral.id
    is_posted_now = (context.drawn_at(own) or NEVER_DRAWN).posted_at > NEVER_DRAWN.posted_at
    was_replaced = context.message_id < own and not is_posted_now
    return own != context.message_id and (decision > table.loaded_at or was_replaced)


async def after_refusal(context: Context, table_id: int, was_lost: bool = False) -> None:
    """Drawing a board again costs nothing once it is known to be right."""
    table = await context.tables.get(table_id)
    if was_lost and _belongs_to(context, table_id):
        context.delete_tapped()
        context.panels.wish(table_id, context.player.id).is_due |= bool(context.ephemeral)
    if table.status is not Status.CLOSED:
        context.boards.redraw(table)


async def own_screen(context: Context, table: Table) -> int:
    """Gives the id of the message that shows the table where the update came from, or 0."""
    if _is_in_boards_chat(context, table) and not context.ephemeral:
        return (await context.boards.of(table, context.player.id)).id or 0
    panel = await context.panels.of(table, context.player.id)
    return panel.id or 0 if panel and panel.row.ephemeral == bool(context.ephemeral) else 0


def _is_in_boards_chat(context: Context, table: Table) -> bool:
    return (context.group is None) == (table.group_id is None)


def _belongs_to(context: Context, table_id: int) -> bool:
    """The message's own buttons tell, since a tap's data can be forged."""
    return calls.last_button(context.query and context.query.message).split(":")[1:2] == [str(table_id)]


def _is_stray(context: Context, table: Table, board: LiveMessage) -> bool:
    """A board is left behind if its send timed out, or its deletion failed."""
    if not (context.query and context.message_id and _is_in_boards_chat(context, table)):
        return False
    if board.id is None:
        is_another = table.status is Status.CLOSED and board.row.shown_revision >= table.revision
    else:  # While a call is under way, a later message may be the board's successor.
        is_another = context.message_id < board.id or (
            context.message_id > board.id and board.showing is not None
        )
    return is_another and calls.last_button(context.query.message) in [
        one(table.id).pack() for one in _BOARDS_END_IN
    ]
