"""Handles a player's own data. It asks every feature for its part of the export and of the erasure."""

import logging
from functools import partial
from typing import Any

from cachetools import TTLCache
from sqlmodel import Session

from telebot.chat.bot_api import calls
from telebot.chat.bot_api.places import Place
from telebot.chat.contents import Command, Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import own_screen
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.features.bans.feature import Bans
from telebot.features.base import Feature, Features, Json, Remnant
from telebot.features.privacy import screens
from telebot.features.privacy.erasure import Eraser
from telebot.features.privacy.export import export
from telebot.features.ranks.feature import Ranks
from telebot.features.ranks.screens import Hide
from telebot.screens import menus
from telebot.screens.screen import Screen
from telebot.store.models import Player
from telebot.tables.public import LIVE

log = logging.getLogger(__name__)

_UPLOAD_SECONDS, _ASKED_SECONDS = 60, 300


class Privacy(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._features, self._bans, self._ranks = features, features.get(Bans), features.get(Ranks)
        self._eraser = Eraser(parts, features)
        self._unsent_exports: TTLCache[int, bool] = TTLCache(
            20_000, _UPLOAD_SECONDS, parts.clock.now
        )  # players
        self._own: list[Command | Tap[Any]] = [
            Command("privacy", self._command, 160, has_link=True),
            Tap(screens.PrivacyMenu, self._overview_tap, private=True),
            Tap(screens.Export, self._export_tap, private=True),
            Tap(screens.AskErase, self._ask_erase_tap, private=True),
            Tap(screens.Erase, self._erase_tap, private=True),
        ]
        self._bans.still_open += self._own

    def contents(self) -> list[Entry]:
        return [*self._own, Tap(Hide, self._hide_tap)]

    async def start(self) -> None:
        """Ends an erasure that a stop cut short, before the check for damage can stand in its way."""
        await self._eraser.finish()

    async def export(self, player: Player) -> Json:
        """It stores nothing of its own."""
        return {}

    def erase(self, session: Session, player: Player) -> None:
        """It stores nothing of its own."""

    async def _remnants(self, player: Player) -> list[Remnant]:
        return [one for feature in self._features if (one := await feature.remnant(player))]

    async def _is_banned(self, player: Player) -> bool:
        return bool(await self._bans.remnant(player))

    async def _overview(self, context: Context) -> Screen:
        player = context.player
        return screens.overview(
            player, await self._is_banned(player), await self._remnants(player), context.words
        )

    async def _command(self, context: Context) -> None:
        if context.group:
            await context.reply_quietly(menus.in_private("privacy", context.words))
        else:
            context.reply(await self._overview(context))

    async def _overview_tap(self, context: Context, button: screens.PrivacyMenu) -> None:
        context.questions.elsewhere.pop(context.player.id, None)
        await context.edit_menu(await self._overview(context))

    async def _hide_tap(self, context: Context, button: Hide) -> CallbackAnswer:
        answer = await self._ranks.hide_tap(context, button)
        if context.group is None:
            await context.edit_menu(await self._overview(context))
        return answer

    async def _require_stored(self, context: Context) -> None:
        if not context.player.id:
            remnants = await self._remnants(context.player)
            raise Refused(
                "privacy-only-hashes"
                if remnants[1:]
                else remnants[0].alone
                if remnants
                else "privacy-nothing"
            )

    async def _export_tap(self, context: Context, button: screens.Export) -> CallbackAnswer:
        await self._require_stored(context)
        if context.player.id not in self._unsent_exports:
            context.errand("export", partial(self._send_export, context))
        return CallbackAnswer(context.words("privacy-exporting"))

    async def _send_export(self, context: Context) -> None:
        player, words, unsent = context.player, context.words, self._unsent_exports
        document = await export(
            context.database, player, context.games, context.tables.formats, self._features
        )
        screen = Screen(words("privacy-export"), file=(words("privacy-file-name"), document))
        unsent[player.id] = True
        context.notices.send(
            context.chat_id, screen, Place(context.thread), lambda _: unsent.pop(player.id, None)
        )

    async def _ask_erase_tap(self, context: Context, button: screens.AskErase) -> None:
        await self._require_stored(context)
        context.questions.elsewhere[context.player.id] = context.clock.now() + _ASKED_SECONDS
        question = screens.erase_question(
            context.player, await self._is_banned(context.player), context.words
        )
        context.ask(lambda: context.tasks.spawn(context.edit_menu(question)))

    async def _erase_tap(self, context: Context, button: screens.Erase) -> None:
        await self._require_stored(context)
        player = context.player
        if button.player != player.id:
            raise Refused("button-unknown")
        for table in await context.tables.of_player(
            player.id, LIVE
        ):  # Afterwards nothing says where they are.
            if message_id := await own_screen(context, table):
                context.tasks.spawn(calls.delete(context.bot, context.chat_id, message_id))
        await self._eraser.erase(player, context.chat_id)
        log.info("player_erased player=%d", player.id)

        async def say_farewell() -> None:
            is_banned, remnants = await self._is_banned(player), await self._remnants(player)
            await context.edit_menu(screens.erased(is_banned, remnants, context.words))

        await context.edit_menu(Screen(context.words("privacy-erasing")))
        self._eraser.finish_then(context.chat_id, say_farewell)
