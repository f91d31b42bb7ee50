"""Showing a player their own cards: the pop-up and the panel."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.delivery.panels import PanelRequest
from telebot.chat.handlers.finding import offer_games, offer_tables, tapped_table, wake
from telebot.errors import Refused
from telebot.screens import callbacks, popups
from telebot.tables.public import IN_GAME
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table

# A panel waits its turn in the group's budget, but a tap cannot be kept waiting for long.
_PANEL_PATIENCE = 8


async def hand_tap(context: Context, button: callbacks.MyCards) -> CallbackAnswer:
    table, screens, words = await tapped_table(context, button.table), context.services.screens, context.words
    me = screens.own_seat(table, _seat_in_game(context, table))
    text = popups.my_cards(await screens.public(table, words), me.view, me.has_moved, words)
    return CallbackAnswer(text, alert=True)


def _seat_in_game(context: Context, table: Table) -> int:
    require_status(table, *IN_GAME)
    return require_seat(table, context.player.id)


def hand_popup(context: Context, table: Table, message: str) -> CallbackAnswer:
    game, view = context.games[table.kind], table.state.view(_seat_in_game(context, table))
    return CallbackAnswer(popups.with_hand(game, view, context.words, message), alert=True)


async def hand_command(context: Context) -> None:
    tables = await context.tables_here(IN_GAME)
    tables = [table for table in tables if context.group or context.player.id in table.players]
    if not tables:
        offer_games(context, "no-table")
    elif context.group is not None:
        await offer_tables(context, tables, callbacks.MyCards, "hand-button")
    else:
        for table in tables:
            await _show_in_private(context, await wake(context, table))


async def panel_link(context: Context, table_id: int) -> None:
    """The link is only an address: whoever follows it gets their own seat, if they have one."""
    table = await tapped_table(context, table_id)
    _seat_in_game(context, table)
    await _show_in_private(context, table)


async def _show_in_private(context: Context, table: Table) -> None:
    if table.solo:
        await context.services.messages.repost(table, context.request_id, lambda _: None)
    else:
        context.services.panels.open_in_private(table, context.player)


async def panel_tap(context: Context, button: callbacks.MyPanel) -> CallbackAnswer:
    table, player, words = await tapped_table(context, button.table), context.player, context.words
    panels, answers = context.services.panels, context.services.answers
    busy = hand_popup(context, table, words("panel-busy"))
    if table.solo or context.query is None:
        raise Refused("button-unknown")

    def in_private() -> CallbackAnswer:
        if not player.settings.reachable:
            return CallbackAnswer(url=context.deep_link(f"hand_{table.id}"))
        panels.open_in_private(table, player)
        return hand_popup(context, table, words("panel-sent"))

    if context.group is None or player.settings.hand_place == "private" or panels.ephemeral_panels == "off":
        return in_private()
    query_id = context.query.id
    request = PanelRequest(
        query_id,
        words("panel-opening"),
        is_open=lambda: query_id in answers.unanswered,
        done=lambda worked: answers.send(query_id, CallbackAnswer() if worked else in_private()),
    )
    await panels.open_in_group(table, player, request)
    context.services.clock.call_later(_PANEL_PATIENCE, partial(answers.send, query_id, busy))
    return LATER
