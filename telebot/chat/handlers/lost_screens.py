"""After a restore, chats still show what the database has lost. A tap there mends the screen, and no more."""

from telebot.chat.bot_api import calls, ephemeral
from telebot.chat.context import Context
from telebot.errors import Refused
from telebot.tables.public import Status
from telebot.tables.table import Table


async def known_table(context: Context, table_id: int) -> Table:
    try:
        return await context.tables.get(table_id)
    except Refused:
        if _belongs_to(context, table_id):
            _remove(context)
        raise


async def is_lost(context: Context, table: Table, decision: tuple[int, ...]) -> bool:
    """Whether the tapped message was drawn for a lost decision. Another may have its number by now."""
    drawn = context.services.boards.sender.drawn
    if not context.query or (context.chat_id, context.message_id) in drawn or is_of_this_run(context):
        return False
    own = await _own_screen(context, table)
    if context.ephemeral:
        return own != context.ephemeral.id
    was_replaced = context.message_id < own and (context.chat_id, own) not in drawn
    return own != context.message_id and (decision > table.loaded_at or was_replaced)


def is_of_this_run(context: Context) -> bool:
    """By the tapped message's date, which is in whole seconds. Nothing else tells of an ephemeral one."""
    tapped, services = context.query and context.query.message, context.services
    started_at = services.clock.date(services.screens.started_at)
    date = tapped.date.timestamp() if tapped else 0
    return date >= int(started_at) if context.ephemeral else date > started_at


async def after_refusal(context: Context, table_id: int, was_lost: bool = False) -> None:
    """Drawing a board again costs nothing once it is known to be right."""
    table = await context.tables.get(table_id)
    if was_lost and _belongs_to(context, table_id):
        _remove(context)
        if context.ephemeral:
            (await context.services.messages.of(table)).panels_due.add(context.player.id)
    if table.status is not Status.CLOSED:
        context.services.redraw(table)


async def _own_screen(context: Context, table: Table) -> int:
    """The id of the message that the database has in the tapped one's place, or 0."""
    if table.is_private:
        return await context.services.private_boards.message_of(table, context.player.id) or 0
    messages = await context.services.messages.of(table)
    if table.solo or (context.group and not context.ephemeral):
        return messages.board.message_id or 0
    panel = messages.panels.get(context.player.id)
    return panel.message_id if panel and panel.ephemeral == bool(context.ephemeral) else 0


def _belongs_to(context: Context, table_id: int) -> bool:
    """The message's own buttons tell, since a tap's data can be forged."""
    tapped = context.query and context.query.message
    return calls.last_button(tapped).split(":")[1:2] == [str(table_id)]


def _remove(context: Context) -> None:
    if context.ephemeral:
        context.services.tasks.spawn(ephemeral.delete(context.bot, context.chat_id, *context.ephemeral))
    elif context.message_id:
        context.services.tasks.spawn(calls.delete(context.bot, context.chat_id, context.message_id))
