"""Going back over one's own finished games."""

from telebot.chat.context import Context
from telebot.errors import Refused
from telebot.screens import callbacks, replay
from telebot.screens.names import bot_name, display_name, told_apart
from telebot.screens.screen import Screen
from telebot.store.database import Session
from telebot.store.rank_models import Finish, Result
from telebot.store.standings import recent_results
from telebot.tables.storage import load_game

_LAST_PAGE = 10_000


async def history_tap(context: Context, button: callbacks.History) -> None:
    if button.page > _LAST_PAGE:
        raise Refused("button-unknown")
    size = replay.GAMES_A_PAGE
    results = await context.database.run(recent_results, context.player.id, size + 1, button.page * size)
    zone = context.services.clock.zone
    await context.edit_menu(replay.history(context.games, results, button.page, zone, context.words))


async def replay_tap(context: Context, button: callbacks.Replay) -> None:
    """The seat and the steps that may be seen come from the tapper's own result, never from the button."""
    run, number = context.database.run, button.step
    result = await run(Session.get, Result, (button.game_id, context.player.id))
    if result is None or not result.first_step <= number <= result.last_step:
        raise Refused("replay-unknown")
    try:
        states = (await run(load_game, context.tables.games, result.game_id)).states()
    except (LookupError, ValueError):  # damaged
        raise Refused("replay-unknown") from None
    own_turns = (n for n in range(number + 1, result.last_step) if states[n].turn == result.seat)
    view = states[number].view(result.seat)
    next_own, zone = next(own_turns, result.last_step), context.services.clock.zone

    async def draw() -> Screen:
        names = await names_in(context, result)
        return replay.step(context.games, result, view, number, next_own, names, zone, context.words)

    await context.edit_menu(await context.services.replies.naming(draw))


async def names_in(context: Context, result: Result) -> list[str]:
    lineup = (await context.database.run(Session.get_one, Finish, result.game_id)).lineup
    lineup[result.seat], words = result.player_id, context.words
    names = [
        bot_name(seat, words) if one is None else display_name((await context.players.get(one)).name, words)
        for seat, one in enumerate(lineup)
    ]
    return told_apart(names)
