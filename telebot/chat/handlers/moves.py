"""Taps that play: on the board, on a panel, and the confirmations that some moves need."""

from collections.abc import Callable
from functools import partial
from random import Random

import bots
from engine import IllegalMove
from telebot.chat import api
from telebot.chat.handlers.finding import tapped_table
from telebot.chat.scenes import scene_of
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.screens import popups
from telebot.screens.games import LOOKS
from telebot.store.game_log import Source
from telebot.tables import moves
from telebot.tables.moves import Question, Stale
from telebot.tables.parts import IN_GAME
from telebot.tables.seating import require_seat
from telebot.tables.table import Table


async def board_tap(
    services: Services, visit: Visit, table_id: int, game: int, step: int, button: str
) -> Answer:
    def act(table: Table, seat: int) -> Question | None:
        asked = services.questions.get((table.id, visit.player.id))
        return moves.tap_board(table, seat, button, asked, visit.arrival)

    return await _move(services, visit, table_id, game, step, button, act)


async def panel_tap(
    services: Services, visit: Visit, table_id: int, game: int, step: int, move: str
) -> Answer:
    return await _move(services, visit, table_id, game, step, move, partial(moves.tap_panel, move=move))


async def confirm_tap(
    services: Services, visit: Visit, table_id: int, game: int, step: int, move: str
) -> Answer:
    def act(table: Table, seat: int) -> None:
        if step != table.step:  # Even a fold was confirmed for one position only.
            raise Stale
        moves.play(table, seat, move, confirmed=True)

    return await _move(services, visit, table_id, game, step, move, act)


async def _move(
    services: Services,
    visit: Visit,
    table_id: int,
    game: int,
    step: int,
    button: str,
    act: Callable[[Table, int], Question | None],
) -> Answer:
    await tapped_table(services, visit, table_id)
    player, words = visit.player.id, visit.words

    def attempt(table: Table) -> tuple[Table, Question | None]:
        return table, act(table, moves.check_tap(table, player, game, step, button))

    try:
        table, question = await services.tables.change(table_id, attempt)
    except (IllegalMove, Stale) as refusal:
        return await _explain(services, visit, await services.tables.get(table_id), game, refusal)
    if question is None:
        visit.moved = True
        services.questions.pop((table_id, player), None)
        made = next(one.text for one in reversed(table.log) if one.source is Source.PLAYER)
        return Answer(f"✔️ {LOOKS[table.kind].played_label(made, words)}")
    ask(services, table, player, question)
    if question.on_panel and question.regret:
        return Answer(f"{words(f'regret-{question.regret}')} {words('tap-confirm')}")
    if question.regret:
        text = popups.confirm_on_board(question.regret, words)
    else:
        view = table.state.view(require_seat(table, player))
        text = popups.with_hand(
            table.kind, view, words, LOOKS[table.kind].ask_count(view, question.picked or "", words)
        )
    return Answer(text, alert=True, when_shown=question.mark_answered)


def ask(services: Services, table: Table, player: int, question: Question) -> None:
    services.questions[table.id, player] = question
    if question.on_panel:
        _redraw_panel(services, table)


def _redraw_panel(services: Services, table: Table) -> None:
    if table.solo:
        services.boards.redraw(table)
    else:
        services.panels.refresh(table)


async def _explain(services: Services, visit: Visit, table: Table, game: int, refusal: Exception) -> Answer:
    if table.status not in IN_GAME:
        raise Refused(f"table-is-{table.status}")
    board = table.board
    if visit.group and board and 0 < visit.message_id < board.message_id and game == table.games:
        # A board that we lost track of: its send timed out, or its deletion failed.
        services.background.spawn(api.delete(services.bot, visit.chat_id, visit.message_id))
    scene = await scene_of(table, services.people, visit.words)
    view = table.state.view(require_seat(table, visit.player.id))
    if isinstance(refusal, IllegalMove):
        return Answer(popups.illegal(scene, view, refusal.reason, visit.words), alert=True)
    return Answer(popups.too_late(scene, view, visit.words), alert=True)


async def cancel_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    table = await tapped_table(services, visit, table_id)
    services.questions.pop((table_id, visit.player.id), None)
    _redraw_panel(services, table)
    return Answer(visit.words("cancelled"))


async def hint_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await tapped_table(services, visit, table_id)

    def hint(table: Table) -> str:
        view = table.state.view(moves.take_hint(table, visit.player.id))
        # Seeded by the decision, so that asking twice gives the same advice.
        move, reason = bots.explain(table.kind, view, Random(f"{table.id}:{table.games}:{table.step}"))
        return popups.hint(table.kind, view, str(move), reason, visit.words)

    return Answer(await services.tables.change(table_id, hint, visible=False), alert=True)
