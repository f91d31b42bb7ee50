"""Going back over one's own finished games."""

from collections.abc import Sequence

from telebot.chat.handlers.ranks import require_private
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.ranks.profile import recent_results, result_from
from telebot.screens import replay as screens
from telebot.screens.names import bot_name, display_name, told_apart
from telebot.store.game_log import replay
from telebot.store.standings import result_with_lineup
from telebot.tables.records import load_game

_LAST_PAGE = 10_000


async def history_tap(services: Services, visit: Visit, page: int) -> Answer:
    require_private(visit)
    if page > _LAST_PAGE:
        raise Refused("button-unknown")
    size = screens.GAMES_A_PAGE
    results = await services.database.run(recent_results, visit.player.id, size + 1, page * size)
    await services.turn_page(visit, screens.history(results, page, visit.words))
    return Answer()


async def replay_tap(services: Services, visit: Visit, game_id: int, number: int) -> Answer:
    """The seat and the steps that may be seen come from the tapper's own result, never from the button."""
    require_private(visit)
    row = await services.database.run(result_with_lineup, game_id, visit.player.id)
    if row is None or not row["first_step"] <= number <= row["last_step"]:
        raise Refused("replay-unknown")
    result, lineup = result_from(row), row["lineup"]
    try:
        game = await services.database.run(load_game, game_id)
    except (LookupError, ValueError):  # played under another version of the rules, or damaged
        raise Refused("replay-unknown") from None
    states = list(replay(result.kind, game.options, game.log))
    own_turns = (n for n in range(number + 1, result.last_step) if states[n].turn == result.seat)
    lineup[result.seat] = visit.player.id
    names, view = await _names(services, visit, lineup), states[number].view(result.seat)
    await services.turn_page(
        visit, screens.step(result, view, number, next(own_turns, result.last_step), names, visit.words)
    )
    return Answer()


async def _names(services: Services, visit: Visit, lineup: Sequence[int | None]) -> list[str]:
    names = [
        bot_name(seat, visit.words)
        if player is None
        else display_name((await services.people.player(player)).name, visit.words)
        for seat, player in enumerate(lineup)
    ]
    return told_apart(names)
