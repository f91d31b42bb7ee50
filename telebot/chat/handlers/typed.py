"""Anything but a command typed in the private chat: a move if it can be one, and always an answer."""

from engine import IllegalMove, View
from telebot.chat.context import Context
from telebot.chat.handlers.finding import offer_games, wake
from telebot.chat.handlers.guide import rules_tap
from telebot.chat.handlers.leaving import confirm_typed
from telebot.chat.handlers.moves import cancel_tap, hint_tap, set_question
from telebot.errors import Refused
from telebot.screens import callbacks, panel, popups
from telebot.screens.typed import meanings, plain, spellings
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
    on_screen = await _on_screen(context, tables)
    if await _is_word(context, tables, on_screen or tables[-1], plain(text).lstrip("✅↩💡📖 ")):
        return
    readings = [(table, meanings(context.games[table.kind], text, _view(context, table))) for table in tables]
    readings = [(table, meant) for table, meant in readings if meant]
    readings = [(table, meant) for table, meant in readings if table is on_screen] or readings
    playable = [(one, meant) for one, meant in readings if meant[0] in map(str, _view(context, one).moves)]
    if not readings:
        context.say(context.words("typed-unknown"))
    elif len(playable) > 1 or any(
        len(meant) > 1 or _may_answer_a_lost_question(context, table, text) for table, meant in playable
    ):
        for table, meant in playable:
            public = await context.services.screens.public(table, context.words)
            context.reply(panel.choices(public, meant, context.words))
    else:
        table, meant = (playable or readings)[0]
        await _play(context, await wake(context, table), meant[0])


async def _on_screen(context: Context, tables: list[Table]) -> Table | None:
    """The one whose screen is lowest in this chat."""
    places = {}
    for table in tables:
        messages = await context.services.messages.of(table)
        if table.solo:
            places[messages.board.message_id or 0] = table
        elif (own := messages.panels.get(context.player.id)) and not own.ephemeral:
            places[own.message_id] = table
    return places[max(places)] if places else None


async def _is_word(context: Context, tables: list[Table], on_screen: Table, text: str) -> bool:
    """Acts on the answer to a question, or on what a button other than a move says."""
    for table in tables:
        if await _answers(context, table, text):
            return True
    if text in spellings("hint"):
        context.say((await hint_tap(context, callbacks.Hint(on_screen.id))).text)
    elif text in spellings("rules"):
        await rules_tap(context, callbacks.Rules(on_screen.id))
    else:
        return False
    return True


async def _answers(context: Context, table: Table, text: str) -> bool:
    screens, key = context.services.screens, (table.id, context.player.id)
    asked, ending = screens.questions.get(key), screens.confirmations.get(key)
    move = asked.move if asked and asked.on_panel and asked.decision == table.decision else None
    if (move or ending) and text in spellings("cancel"):
        context.say((await cancel_tap(context, callbacks.CancelMove(table.id))).text)
        if table.solo:
            await context.services.messages.repost(table, None, lambda _: None, context.thread)
    elif move and text in spellings("confirm"):
        await _play(context, table, move, confirmed=True)
    elif ending and text in spellings("confirm"):
        await confirm_typed(context, ending)
    else:
        return False
    return True


def _may_answer_a_lost_question(context: Context, table: Table, text: str) -> bool:
    """A restart forgets what was asked, and then a bare yes or no could be about something else."""
    is_bare = plain(text) in spellings("confirm") | spellings("cancel")
    return is_bare and max(table.moved_at.values(), default=0) <= context.services.screens.started_at


def _view(context: Context, table: Table) -> View:
    return table.state.view(require_seat(table, context.player.id))


async def _play(context: Context, seen: Table, move: str, confirmed: bool = False) -> None:
    words, view, services = context.words, _view(context, seen), context.services
    public = await services.screens.public(seen, words)

    def act(table: Table) -> Question | None:
        seat = moves.seat_in_play(table, context.player.id)
        moves.check_tap(table, seat, *seen.decision, move)
        if confirmed:
            moves.play(table, seat, move, confirmed)
            return None
        return moves.tap_panel(table, seat, move)

    try:
        if seen.solo:
            question = await services.messages.repost(seen, context.request_id, act, context.thread)
        else:
            question = await context.tables.change(seen.id, act, request_id=context.request_id)
    except Stale:
        raise Refused("too-late") from None
    except IllegalMove as error:
        context.say(popups.illegal(public, services.screens.own_seat(seen, view.seat), error.reason, words))
        return
    if question is None:
        services.throttle.clear(context.player.telegram_id)
    set_question(context, seen, question)
    if seen.solo:
        return
    if question is not None:
        context.reply(panel.confirmation(public, view, (move, question.warning or ""), words))
    else:
        context.say(f"✔️ {public.game.screens.move_label(move, words)}")
