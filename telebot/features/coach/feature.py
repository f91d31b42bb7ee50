"""Handles the list of a player's games, their replay and their review, always in the private chat."""

from functools import partial

from sqlmodel import Session

from telebot.chat.contents import Entry, Link, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.features.base import Feature, Features, Json
from telebot.features.coach import screens
from telebot.features.coach.reviews import Reviews, own_decisions
from telebot.features.coach.screens import AskReview, History, Replay
from telebot.features.ranks.feature import Ranks
from telebot.features.ranks.rows import Finish, Result
from telebot.features.ranks.standings import recent_results
from telebot.runtime.translations import Words
from telebot.screens.names import bot_name, display_name, told_apart
from telebot.screens.public_table import Postscript, PublicTable
from telebot.screens.screen import Screen, button_row
from telebot.store.models import Player
from telebot.tables.storage import load_game
from telebot.tables.table import Game, Table

_LAST_PAGE = 10_000


class Coach(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._reviews = parts.games, Reviews(parts.clock)
        features.get(Ranks).additions.page_buttons.append(lambda _, words: button_row(words, History(0))[0])
        parts.screens.postscripts.append(self._postscript)

    def contents(self) -> list[Entry]:
        return [
            Tap(History, _history_tap, private=True),
            Tap(Replay, _replay_tap, private=True),
            Tap(AskReview, self._review_tap),
            Link("review_([0-9]{1,9})", self._review_link),
        ]

    def stop(self) -> None:
        self._reviews.close()

    async def export(self, player: Player) -> Json:
        """A review is worked out from the game, and never stored."""
        return {}

    async def withdraw(self, player: Player) -> None:
        self._reviews.forget(player.id)

    def erase(self, session: Session, player: Player) -> None:
        """It stores nothing."""

    async def _postscript(
        self, table: Table, public: PublicTable, reader: Player | None, words: Words
    ) -> Postscript:
        if not table.format.IS_RECORDED:
            return Postscript()
        return Postscript(game_buttons=screens.review_button(self._games[table.kind], public.game_id, words))

    async def _review_tap(self, context: Context, button: AskReview) -> CallbackAnswer:
        result = await _own_result(context, button.game_id)
        if context.group is not None:
            return CallbackAnswer(url=context.deep_link(f"review_{button.game_id}"))
        context.errand(("review", result.game_id), partial(self._send_review, context, result))
        return CallbackAnswer(context.words("review-working"))

    async def _review_link(self, context: Context, game_id: str) -> None:
        """A link has no tap to answer, and a full table's reviews wait for one another."""
        context.say((await self._review_tap(context, AskReview(int(game_id)))).text)

    async def _send_review(self, context: Context, result: Result) -> None:
        game = await _game_of(context, result)
        if (part := context.games[result.kind].review) is None:
            raise Refused("button-unknown")
        found = await self._reviews.of(result, part.JUDGE, own_decisions(game, result))

        async def draw() -> Screen:
            names = await _names_in(context, result)
            return screens.review_page(context.games, result, found, names, context.clock.zone, context.words)

        context.reply(await context.notices.naming(draw))


async def _history_tap(context: Context, button: History) -> None:
    if button.page > _LAST_PAGE:
        raise Refused("button-unknown")
    size = screens.GAMES_A_PAGE
    results = await context.database.run(recent_results, context.player.id, size + 1, button.page * size)
    zone = context.clock.zone
    await context.edit_menu(screens.history(context.games, results, button.page, zone, context.words))


async def _replay_tap(context: Context, button: Replay) -> None:
    """The seat and the steps that may be seen come from the tapper's own result, never from the button."""
    run, number = context.database.run, button.step
    result = await run(Session.get, Result, (button.game_id, context.player.id))
    if result is None or not result.first_step <= number <= result.last_step:
        raise Refused("replay-unknown")
    states = (await _game_of(context, result)).states()
    own_turns = (n for n in range(number + 1, result.last_step) if states[n].turn == result.seat)
    view = states[number].view(result.seat)
    next_own, zone = next(own_turns, result.last_step), context.clock.zone

    async def draw() -> Screen:
        names = await _names_in(context, result)
        return screens.step(context.games, result, view, number, next_own, names, zone, context.words)

    await context.edit_menu(await context.notices.naming(draw))


async def _names_in(context: Context, result: Result) -> list[str]:
    lineup = (await context.database.run(Session.get_one, Finish, result.game_id)).lineup
    lineup[result.seat], words = result.player_id, context.words
    names = [
        bot_name(seat, words) if one is None else display_name((await context.players.get(one)).name, words)
        for seat, one in enumerate(lineup)
    ]
    return told_apart(names)


async def _own_result(context: Context, game_id: int) -> Result:
    """A result is written only when its game ends, so no game in progress can be reviewed."""
    result = await context.database.run(Session.get, Result, (game_id, context.player.id))
    if result is None:
        raise Refused("review-not-yours")
    return result


async def _game_of(context: Context, result: Result) -> Game:
    try:
        return await context.database.run(load_game, context.games, result.game_id)
    except (LookupError, ValueError):  # damaged
        raise Refused("replay-unknown") from None
