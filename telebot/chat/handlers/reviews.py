"""A player's review of a finished game, always in their private chat."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.replays import names_in
from telebot.errors import Refused
from telebot.reviews.decisions import own_decisions
from telebot.screens import callbacks, review
from telebot.screens.screen import Screen
from telebot.store.database import Session
from telebot.store.rank_models import Result
from telebot.tables.storage import load_game


async def review_tap(context: Context, button: callbacks.Review) -> CallbackAnswer:
    if context.group is not None:
        await _own_result(context, button.game_id)
        return CallbackAnswer(url=context.deep_link(f"review_{button.game_id}"))
    await _start(context, button.game_id)
    return CallbackAnswer(context.words("review-working"))


async def review_link(context: Context, game_id: int) -> None:
    """A link has no tap to answer, and a full table's reviews wait for one another."""
    await _start(context, game_id)
    context.say(context.words("review-working"))


async def _start(context: Context, game_id: int) -> None:
    work, words = partial(_send, context, await _own_result(context, game_id)), context.words
    context.services.errands.start(
        context.player.id, ("review", game_id), work, lambda key: context.say(words(key))
    )


async def _own_result(context: Context, game_id: int) -> Result:
    """A result is written only when its game ends, so no game in progress can be reviewed."""
    result = await context.database.run(Session.get, Result, (game_id, context.player.id))
    if result is None:
        raise Refused("review-not-yours")
    return result


async def _send(context: Context, result: Result) -> None:
    services = context.services
    try:
        game = await context.database.run(load_game, context.tables.games, result.game_id)
    except (LookupError, ValueError):  # damaged
        raise Refused("replay-unknown") from None
    if (part := context.games[result.kind].review) is None:
        raise Refused("button-unknown")
    found = await services.reviews.of(result, part.JUDGE, own_decisions(game, result))

    async def draw() -> Screen:
        names = await names_in(context, result)
        return review.screen(context.games, result, found, names, services.clock.zone, context.words)

    context.reply(await services.replies.naming(draw))
