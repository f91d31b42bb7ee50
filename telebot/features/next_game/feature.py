"""Handles asking to be told of a group's next table, and taking that back."""

from sqlmodel import Session

from telebot.chat.contents import Command, Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.events import GroupMoved, MemberLeft
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.features.base import Feature, Features, Json
from telebot.features.next_game import rows, screens
from telebot.features.next_game.alerts import WORTH_JOINING, Alerts
from telebot.runtime.dates import iso_time
from telebot.screens.screen import Screen
from telebot.store.models import Player

_COMMAND = "nextgame"


class NextGame(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._database, self._alerts = parts.database, Alerts(parts)
        parts.news.listen(
            MemberLeft, lambda left: self._database.run(rows.remove, left.group_id, left.player)
        )
        parts.news.listen(GroupMoved, self._on_move)

    def contents(self) -> list[Entry]:
        return [
            Command(_COMMAND, self._command, 100, has_link=True),
            Tap(screens.AskNextGame, _ask_tap),
            Tap(screens.CancelNextGame, _cancel_tap),
        ]

    async def start(self) -> None:
        self._alerts.catch_up()

    async def export(self, player: Player) -> Json:
        requests = await self._database.run(rows.of_player, player.id)
        return {
            "next_game_requests": [
                {"group": title, "expires_at": iso_time(one.expires_at)} for one, title in requests
            ]
        }

    def erase(self, session: Session, player: Player) -> None:
        rows.erase(session, player.id)

    async def _on_move(self, moved: GroupMoved) -> None:
        for other in moved.displaced:
            await self._database.run(rows.move, other, moved.group_id)

    async def _command(self, context: Context) -> None:
        if context.group is None:
            context.reply(await _own_requests(context))
            if context.player.id:  # They may have come by the link, with a table already waiting.
                self._alerts.catch_up(context.player.id)
        elif context.user is None and not context.is_direct:
            context.reply(screens.for_anonymous(context.chat_words))
        else:
            await _ask(context)
            link = "" if context.player.settings.reachable else context.deep_link(_COMMAND)
            is_open = any(
                context.player.id not in one.people for one in await context.tables_here(WORTH_JOINING)
            )
            context.reply(screens.noted(link, is_open, context.chat_words))


async def _ask_tap(context: Context, button: screens.AskNextGame) -> CallbackAnswer:
    await _ask(context)
    if context.player.settings.reachable:
        return CallbackAnswer(context.words("next-game-noted"), alert=True)
    return CallbackAnswer(context.words("next-game-needs-chat"), url=context.deep_link(_COMMAND))


async def _cancel_tap(context: Context, button: screens.CancelNextGame) -> CallbackAnswer:
    group_id = context.group.id if context.group else button.group
    had_asked = await context.database.run(rows.remove, group_id, context.player.id)
    if context.group is None:
        await context.edit_menu(await _own_requests(context))
    return CallbackAnswer(context.words("next-game-cancelled" if had_asked else "next-game-not-asked"))


async def _ask(context: Context) -> None:
    if context.group is None or context.is_direct:  # A channel's correspondents see no table but their own.
        raise Refused("next-game-in-groups")
    await context.database.run(rows.ask, context.group.id, await context.register(), context.clock.date())


async def _own_requests(context: Context) -> Screen:
    now = context.clock.date()
    requests = await context.database.run(rows.of_player, context.player.id, now)
    return screens.in_private(requests, now, context.words)
