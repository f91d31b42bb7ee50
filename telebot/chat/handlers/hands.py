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
from telebot.runtime.translations import Words
from telebot.screens import callbacks, popups
from telebot.screens.game import BoardWords
from telebot.screens.screen import POPUP_LIMIT, length, paragraphs
from telebot.table_views import moment_of
from telebot.tables.moves import Question
from telebot.tables.public import IN_GAME, Status
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table

_IN_SIGHT = "hand-in-sight"  # among what a player has been taught
_MOST_SHOWN_AT_ONCE = 3
_ARRIVING_SECONDS = 2  # before which nobody can know that a panel has not come
_PANEL_WAIT = 3.5  # for the budget, which a busy group has always just spent
_PANEL_PATIENCE = _PANEL_WAIT + 1.5  # before the tap is answered without its panel


async def my_cards_tap(context: Context, button: callbacks.MyCards) -> CallbackAnswer:
    table, words = await tapped_table(context, button.table), popup_words(context)
    seat = _seat_in_game(context, table)
    news, tips = panel_news(context), await _tips(context, table, seat)
    public, me = await context.views.public(table, words), context.views.own_seat(table, seat)
    text = popups.my_cards(public, me, words, [news] if news else list(tips.values()))
    for name in [name for name, tip in tips.items() if tip in text]:
        await context.players.note_taught(context.player, name, moment_of(table, seat))
    answer = CallbackAnswer(text, alert=True)
    if popups.whose_turn(public, me, words) in text:  # A tip may have taken its room.
        answer = telling_turn(context, table, answer)
    return await bringing_panel(context, table.id, answer)


def popup_words(context: Context) -> Words:
    """The player's own, but a hand is spelt as the buttons that play it are."""
    is_board = context.group and not context.ephemeral
    return BoardWords(context.words, context.chat_words) if is_board else context.words


async def _tips(context: Context, table: Table, seat: int) -> dict[str, str]:
    """Gives what a newcomer is told once, by name. Each stays until they next move, in case it was missed."""
    player, words, tips = context.player, popup_words(context), {}
    if table.settings.friendly:
        tips = {
            name: f"📘 {words(f'lesson-{name}')}" for name in context.views.lesson_due(table, seat, player)
        }
    is_untold = player.settings.lessons.get(_IN_SIGHT) in (None, moment_of(table, seat))
    if is_untold and context.group and not await context.panels.of(table, player.id):
        button = "button-live-icon" if context.bot_data.settings.web_app_url else "button-panel"
        tips[_IN_SIGHT] = words("keep-in-sight", button=words(button))
    return tips


def panel_news(context: Context) -> str:
    """Says, once, that their panel has been retired."""
    if not (context.group and context.panels.was_retired(context.table_id or 0, context.player.id)):
        return ""
    return context.words("panel-retired", button=context.chat_words("button-panel"))


def with_panel_news(context: Context, answer: CallbackAnswer) -> CallbackAnswer:
    """Heads the answer to whatever they tap next, which gives up its last lines to make room."""
    if answer.url or not (news := panel_news(context)):
        return answer
    lines = answer.text.splitlines()
    while lines and (length(paragraphs(news, lines)) > POPUP_LIMIT or lines[-1].endswith(":")):
        lines.pop()
    return answer._replace(text=paragraphs(news, lines), alert=True)


def telling_turn(context: Context, table: Table, popup: CallbackAnswer) -> CallbackAnswer:
    """A pop-up may show a player their turn before the board does. Their next tap is then meant for it."""
    asked, key = context.questions.moves, (table.id, context.player.id)
    is_theirs = table.status is Status.PLAYING and table.seats[table.turn].player == context.player.id
    if not is_theirs or (key in asked and asked[key].decision == table.decision):
        return popup
    asked[key] = told = Question(table.decision, "")
    return popup._replace(on_shown=told.mark_shown)


async def crib_tap(context: Context, button: callbacks.Crib) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    return CallbackAnswer(popup_words(context)(f"crib-{table.kind}"), alert=True)


def _seat_in_game(context: Context, table: Table) -> int:
    require_status(table, *IN_GAME)
    return require_seat(table, context.player.id)


def hand_popup(context: Context, table: Table, message: str, words: Words | None = None) -> CallbackAnswer:
    seat = _seat_in_game(context, table)  # First, since a parked table has no game.
    game, view = context.games[table.kind], table.state.view(seat)
    return CallbackAnswer(popups.with_hand(game, view, words or popup_words(context), message), alert=True)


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
    opened = hand_popup(
        context, table, context.words("panel-opened"), context.words
    )  # as the panel spells it
    if table.group_id is None:
        raise Refused("button-unknown")
    panels.was_retired(table.id, player.id)  # They need no telling now.
    await context.players.note_taught(player, _IN_SIGHT)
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
    return hand_popup(context, table, context.words("panel-sent"), context.words)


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
