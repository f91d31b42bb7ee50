"""Anything but a command typed in the private chat: a move if it can be one, and always an answer."""

from engine import IllegalMove
from telebot.chat.handlers.finding import woken
from telebot.chat.handlers.moves import ask
from telebot.chat.scenes import scene_of, seated
from telebot.chat.services import Services
from telebot.chat.visit import Visit
from telebot.errors import Refused
from telebot.screens import menus, panel, popups
from telebot.screens.games import LOOKS
from telebot.screens.typed import meanings
from telebot.tables import moves
from telebot.tables.moves import Question, Stale
from telebot.tables.parts import IN_GAME
from telebot.tables.seating import require_seat
from telebot.tables.table import Table


async def typed(services: Services, visit: Visit) -> None:
    player = visit.player.id
    tables = [table for table in await services.tables.of_player(player, IN_GAME) if player in table.players]
    if not tables:
        services.reply(visit, menus.pick_game(visit.words, "not-understood"))
        return
    readings = [(table, _read(table, visit)) for table in tables]
    readings = [(table, meant) for table, meant in readings if meant]
    playable = [(table, meant) for table, meant in readings if _is_legal(table, player, meant[0])]
    if not readings:
        services.say(visit, visit.words("typed-unknown"))
        await _bring_down(services, tables)
    elif len(playable) > 1 or (playable and len(playable[0][1]) > 1):
        for table, meant in playable:
            scene = await scene_of(table, services.people, visit.words)
            services.reply(visit, panel.choices(scene, meant, visit.words))
    else:
        table, meant = (playable or readings)[0]
        await _play(services, visit, await woken(services, table, player), meant[0])


def _read(table: Table, visit: Visit) -> list[str]:
    return meanings(table.kind, visit.text, table.state.view(require_seat(table, visit.player.id)))


def _is_legal(table: Table, player: int, move: str) -> bool:
    return move in map(str, table.state.moves(require_seat(table, player)))


async def _play(services: Services, visit: Visit, seen: Table, move: str) -> None:
    player, words = visit.player.id, visit.words

    def act(table: Table) -> Question | None:
        question = moves.tap_panel(table, moves.check_tap(table, player, seen.games, seen.step, move), move)
        if table.solo:
            table.post_afresh()
        return question

    scene, me = await scene_of(seen, services.people, words), seated(seen, require_seat(seen, player))
    try:
        question = await services.tables.change(seen.id, act, cause=visit.cause)
    except Stale:
        raise Refused("too-late") from None
    except IllegalMove as error:
        services.say(visit, popups.illegal(scene, me.view, error.reason, words))
        await _bring_down(services, [seen])
        return
    visit.moved = question is None
    if question is not None and seen.solo:
        ask(services, seen, player, question)
    elif question is not None:
        services.reply(visit, panel.confirmation(scene, me.view, (move, question.regret or ""), words))
    elif not seen.solo:
        services.say(visit, f"✔️ {LOOKS[seen.kind].played_label(move, words)}")


async def _bring_down(services: Services, tables: list[Table]) -> None:
    """Typing has pushed the solo screen up the chat."""
    for table in tables:
        if table.solo:
            await services.tables.change(table.id, Table.post_afresh)
