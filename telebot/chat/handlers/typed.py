"""Anything but a command typed in the private chat: a move if it can be one, and always an answer."""

from engine import IllegalMove, View
from telebot.chat.context import Context
from telebot.chat.handlers.finding import offer_games, wake
from telebot.chat.handlers.moves import set_question
from telebot.errors import Refused
from telebot.screens import panel, popups
from telebot.screens.typed import meanings
from telebot.tables import moves
from telebot.tables.moves import Question, Stale
from telebot.tables.public import IN_GAME
from telebot.tables.seating import require_seat
from telebot.tables.table import Table


async def typed(context: Context) -> None:
    tables = [table for table in await context.tables_here(IN_GAME) if context.player.id in table.players]
    if not tables:
        offer_games(context, "not-understood")
        return
    text = ((context.message and context.message.text) or "").strip()
    readings = [(table, meanings(context.games[table.kind], text, _view(context, table))) for table in tables]
    readings = [(table, meant) for table, meant in readings if meant]
    playable = [(one, meant) for one, meant in readings if meant[0] in map(str, _view(context, one).moves)]
    if not readings:
        context.say(context.words("typed-unknown"))
        await _bring_down(context, tables)
    elif len(playable) > 1 or (playable and len(playable[0][1]) > 1):
        for table, meant in playable:
            public = await context.services.screens.public(table, context.words)
            context.reply(panel.choices(public, meant, context.words))
    else:
        table, meant = (playable or readings)[0]
        await _play(context, await wake(context, table), meant[0])


def _view(context: Context, table: Table) -> View:
    return table.state.view(require_seat(table, context.player.id))


async def _play(context: Context, seen: Table, move: str) -> None:
    words, view, services = context.words, _view(context, seen), context.services
    public = await services.screens.public(seen, words)

    def act(table: Table) -> Question | None:
        seat = moves.check_tap(table, context.player.id, seen.game_number, seen.step, move)
        return moves.tap_panel(table, seat, move)

    try:
        if seen.solo:
            question = await services.messages.repost(seen, context.request_id, act)
        else:
            question = await context.tables.change(seen.id, act, request_id=context.request_id)
    except Stale:
        raise Refused("too-late") from None
    except IllegalMove as error:
        context.say(popups.illegal(public, view, error.reason, words))
        await _bring_down(context, [seen])
        return
    if question is None:
        services.throttle.clear(context.player.telegram_id)
    if seen.solo:
        set_question(context, seen, question)
    elif question is not None:
        context.reply(panel.confirmation(public, view, (move, question.warning or ""), words))
    else:
        context.say(f"✔️ {public.game.screens.move_label(move, words)}")


async def _bring_down(context: Context, tables: list[Table]) -> None:
    """Typing has pushed the solo screen up the chat."""
    for table in tables:
        if table.solo:
            await context.services.messages.repost(table, None, lambda _: None)
