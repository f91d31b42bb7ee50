"""Showing a player their own cards: the pop-up and the panel."""

from collections.abc import Callable
from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.delivery.chat_queue import Priority
from telebot.chat.delivery.panels import PanelRequest
from telebot.chat.handlers.finding import offer_games, offer_tables, tapped_table, wake
from telebot.chat.handlers.my_tables import my_tables_command, show_in_private
from telebot.errors import Refused
from telebot.screens import callbacks, popups
from telebot.tables.public import IN_GAME
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table

_MOST_SHOWN_AT_ONCE = 3
_ARRIVING_SECONDS = 2  # before which nobody can know that a panel has not come
_PANEL_WAIT = 3.5  # for the budget, which a busy group has always just spent
_PANEL_PATIENCE = _PANEL_WAIT + 1.5  # before the tap is answered without its panel


async def my_cards_tap(context: Context, button: callbacks.MyCards) -> CallbackAnswer:
    table, words = await tapped_table(context, button.table), context.words
    me = context.views.own_seat(table, _seat_in_game(context, table))
    text = popups.my_cards(await context.views.public(table, words), me, words)
    return await bringing_panel(context, table.id, CallbackAnswer(text, alert=True))


async def crib_tap(context: Context, button: callbacks.Crib) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    require_status(table, *IN_GAME)
    return CallbackAnswer(context.words(f"crib-{table.kind}"), alert=True)


def _seat_in_game(context: Context, table: Table) -> int:
    require_status(table, *IN_GAME)
    return require_seat(table, context.player.id)


def hand_popup(context: Context, table: Table, message: str) -> CallbackAnswer:
    seat = _seat_in_game(context, table)  # First, since a parked table has no game.
    game, view = context.games[table.kind], table.state.view(seat)
    return CallbackAnswer(popups.with_hand(game, view, context.words, message), alert=True)


async def hand_command(context: Context) -> None:
    tables = await context.tables_here(IN_GAME)
    tables = [table for table in tables if context.group or context.player.id in table.players]
    if not tables:
        offer_games(context, "no-table")
    elif context.group is not None:
        await offer_tables(context, tables, callbacks.MyCards, "hand-button")
    elif len(tables) > _MOST_SHOWN_AT_ONCE:
        await my_tables_command(context)
    else:
        for table in tables:
            await show_in_private(context, await wake(context, table))


async def panel_link(context: Context, table_id: str) -> None:
    """The link is only an address: whoever follows it gets their own seat, if they have one."""
    table = await tapped_table(context, int(table_id))
    _seat_in_game(context, table)
    await show_in_private(context, table)


async def my_panel_tap(context: Context, button: callbacks.MyPanel) -> CallbackAnswer:
    """An ephemeral message may never arrive, so the answer shows the hand, and asking again goes private."""
    table, player, panels = await tapped_table(context, button.table), context.player, context.panels
    opened = hand_popup(context, table, context.words("panel-opened"))
    if table.group_id is None:
        raise Refused("button-unknown")
    panel, wish = await panels.of(table, player.id), panels.wish(table.id, player.id)
    asks_again = panel and panel.row.ephemeral and not wish.is_due
    waited = context.clock.now() - wish.opened_at
    if asks_again and waited < _ARRIVING_SECONDS:
        return opened
    is_private = context.group is None or player.settings.hand_place == "private"
    if is_private or asks_again or wish.is_lost or panels.in_group == "off":
        wish.is_lost = False
        return _in_private(context, table)
    wish.is_due = True
    busy = hand_popup(context, table, context.words("panel-busy"))
    if not panels.can_open_in_group(context.chat_id, Priority.AT_ONCE, _PANEL_WAIT):
        return busy
    return await _after_panel(
        context, table, lambda worked: opened if worked else _in_private(context, table), busy
    )


def _in_private(context: Context, table: Table) -> CallbackAnswer:
    if not context.player.settings.reachable:
        return CallbackAnswer(url=context.deep_link(f"hand_{table.id}"))
    context.panels.open_in_private(table, context.player, None if context.group else context.thread)
    return hand_popup(context, table, context.words("panel-sent"))


async def bringing_panel(context: Context, table_id: int, answer: CallbackAnswer) -> CallbackAnswer:
    """A tap on the board brings its owner's panel down to it, if the group's budget has room."""
    table = await context.tables.get(table_id)
    is_due = (
        context.group and table.status in IN_GAME and context.panels.wish(table_id, context.player.id).is_due
    )
    if is_due and context.panels.can_open_in_group(context.chat_id, Priority.PANEL):
        return await _after_panel(context, table, lambda _: answer, answer)
    return answer


async def _after_panel(
    context: Context, table: Table, answer: Callable[[bool], CallbackAnswer], too_slow: CallbackAnswer
) -> CallbackAnswer:
    """Telegram takes a panel only while the tap is unanswered. `answer` is told whether it did."""
    assert context.query is not None
    request = PanelRequest(
        context.query.id,
        context.words("panel-opening"),
        is_open=lambda: context.is_unanswered,
        done=lambda worked: context.answer(answer(worked)),
    )
    await context.panels.open_in_group(table, context.player, request)
    context.clock.call_later(_PANEL_PATIENCE, partial(context.answer, too_slow))
    return LATER
