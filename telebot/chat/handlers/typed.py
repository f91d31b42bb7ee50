"""Anything but a command typed in the private chat: a move if it can be one, and always an answer."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf

from cachetools import LRUCache

from engine import View
from telebot.chat.contents import Entry
from telebot.chat.context import Context
from telebot.chat.handlers.finding import offer_games, own_screen, wake
from telebot.chat.handlers.guide import rules_tap
from telebot.chat.handlers.leaving import confirm_typed
from telebot.chat.handlers.moves import cancel_tap, hint_tap, set_question
from telebot.chat.handlers.my_tables import show_in_private
from telebot.chat.handlers.typed_buttons import TypedButtons
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.screens import callbacks, panel, popups
from telebot.screens.typed import bare, meanings, plain, spellings
from telebot.table_views import view_of
from telebot.tables import moves
from telebot.tables.moves import Attempt, Origin, Question, Queueing, Rejected
from telebot.tables.public import IN_GAME
from telebot.tables.rights import require_seat
from telebot.tables.table import Table


@dataclass
class Memory:
    alerts: Mapping[int, tuple[int, int]]  # by player: their last "your turn" message, and its table
    # By player: the table and decision at which they were last asked "Which one?", and the choices.
    offered: LRUCache[int, tuple[object, list[str]]] = field(default_factory=lambda: LRUCache(20_000))


def handler(parts: Parts, contents: Iterable[Entry]) -> Callable[[Context], Awaitable[None]]:
    return partial(_typed, Memory(parts.turn_alerts.latest), TypedButtons(parts, contents))


async def _typed(memory: Memory, buttons: TypedButtons, context: Context) -> None:
    own = await context.tables_here()
    tables = [table for table in own if table.status in IN_GAME and context.player.id in table.players]
    text = ((context.message and context.message.text) or "").strip()
    on_screen = await _on_screen(context, own, memory) or (tables[0] if len(tables) == 1 else None)
    for waiting in (one for one in own if one.status not in IN_GAME):
        if await _answers(context, waiting, bare(text)):
            return
    if not tables:
        if not await buttons.tap(context, text, on_screen):
            offer_games(context, "not-understood")
        return
    table = next((one for one in tables if one is on_screen), None)
    meant = _meanings(context, table, text, memory) if table else []
    playable = [one for one in meant if table and one in map(str, _view(context, table).moves)]
    # A yes or no that is a move at the table on screen does not settle another table's question.
    asking = [table] if table and playable else sorted(tables, key=lambda one: one is not table)
    if await _is_word(context, asking, table or tables[-1], bare(text)):
        return
    if not meant and await buttons.tap(context, text, on_screen):
        return
    if table is None:
        raise Refused("typed-no-game")
    if not meant:
        context.say(context.words("typed-unknown"))
    elif playable and (len(meant) > 1 or _may_answer_another_question(context, tables, table, text)):
        memory.offered[context.player.id] = (table.id, table.decision), playable
        public = await context.views.public(table, context.words)
        context.reply(panel.choices(public, playable, context.words))
    else:
        await _play(context, await wake(context, table), meant[0])


def _meanings(context: Context, table: Table, text: str, memory: Memory) -> list[str]:
    """After "Which one?", a number may also be the answer to that."""
    meant = meanings(context.games[table.kind], text, _view(context, table))
    asked_at, choices = memory.offered.get(context.player.id, (None, []))
    if asked_at != (table.id, table.decision):
        return meant
    chosen = [move for number, move in enumerate(choices, 1) if plain(text) == str(number)]
    return list(dict.fromkeys([*meant, *chosen]))


async def _on_screen(context: Context, tables: list[Table], memory: Memory) -> Table | None:
    """The one whose screen was replied to, or else is lowest in this chat."""
    alert, alerted = memory.alerts.get(context.player.id, (0, 0))
    places = {}
    for table in tables:
        if (own := await own_screen(context, table)) or table.group_id is None:
            places[own] = table
        if table.id == alerted:
            places[alert] = table
    if context.replied_to and context.replied_to.message_id in places:
        return places[context.replied_to.message_id]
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
    move = _move_to_confirm(context, table)
    ending = context.questions.endings.get((table.id, context.player.id))
    if (move or ending) and text in spellings("cancel"):
        context.say((await cancel_tap(context, callbacks.CancelMove(table.id))).text)
        if table.group_id is None:
            await show_in_private(context, table)
    elif move and text in spellings("confirm"):
        await _play(context, table, move, confirmed=True)
    elif ending and text in spellings("confirm"):
        await confirm_typed(context, ending)
    else:
        return False
    return True


def _may_answer_another_question(context: Context, tables: list[Table], table: Table, text: str) -> bool:
    """A bare yes or no could be about another table, about a feature's, or about what a restart forgot."""
    return plain(text) in spellings("confirm") | spellings("cancel") and (
        any(_is_asked(context, one) for one in tables)
        or context.clock.now() < context.questions.elsewhere.get(context.player.id, -inf)
        or max(table.round.moved_at.values(), default=0) <= context.started_at
    )


def _is_asked(context: Context, table: Table) -> bool:
    return (
        bool(_move_to_confirm(context, table)) or (table.id, context.player.id) in context.questions.endings
    )


def _move_to_confirm(context: Context, table: Table) -> str | None:
    asked = context.questions.moves.get((table.id, context.player.id))
    return asked.move if asked and asked.on_panel and asked.decision == table.decision else None


def _view(context: Context, table: Table) -> View:
    return view_of(table, require_seat(table, context.player.id))


async def _play(context: Context, seen: Table, move: str, confirmed: bool = False) -> None:
    words, view = context.words, _view(context, seen)
    public = await context.views.public(seen, words)
    repost = partial(context.show_board, seen) if seen.solo else None
    origin = Origin(context.note_move, request_id=context.request_id, change=repost)
    attempt = Attempt(*seen.decision, move, confirmed)
    outcome = await moves.submit(context.tables, seen.id, context.player.id, attempt, origin)
    if isinstance(outcome, Rejected):
        if outcome.reason is None:
            raise Refused(outcome.key)
        if outcome.reason == "off_script":  # Its screen says what to do, and goes on being true.
            context.say(words(outcome.key))
            await show_in_private(context, seen)
            return
        context.say(popups.illegal(public, context.views.own_seat(seen, view.seat), outcome.reason, words))
        return
    if isinstance(outcome, Queueing):
        context.say(words(outcome.value))
        return
    question = outcome if isinstance(outcome, Question) else None
    set_question(context, seen, question)
    if seen.is_private:
        await context.boards.repost(seen, context.player.id, context.thread, None, lambda _: None)
    if seen.group_id is None:
        return
    if question is not None:
        context.reply(panel.confirmation(public, view, (move, question.warning or ""), words))
    else:
        context.say(f"✔️ {public.game.screens.move_label(move, words)}")
