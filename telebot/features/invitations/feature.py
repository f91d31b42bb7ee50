"""Handles inviting anyone by a link, and sitting down by one."""

import re
from collections.abc import Mapping
from functools import partial

from sqlmodel import Session

from telebot.chat.contents import Command, Entry, Link, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.finding import known_table, tapped_table
from telebot.chat.handlers.opening import again_tap
from telebot.chat.handlers.settings import change_setting
from telebot.chat.parts import Parts
from telebot.errors import AlreadyDone, Refused
from telebot.features.base import Feature, Features, Json
from telebot.features.invitations import format as invitations
from telebot.features.invitations import screens
from telebot.screens import callbacks, menus
from telebot.screens.public_table import Look, Person
from telebot.screens.settings import CLOCKS
from telebot.store.models import Player
from telebot.tables.public import OPEN, Status
from telebot.tables.table import Table

# A link says what its guest was promised. It says so first, so that no link that is cut short says otherwise.
_RATED, _FRIENDLY = "join", "friendly"


class Invitations(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._bot, self._turn_seconds = parts.bot, parts.settings.turn_seconds
        parts.add_format(invitations.Invitation, self._look)

    def contents(self) -> list[Entry]:
        return [
            Command("invite", _invite_command, 20, "private", has_link=True),
            Tap(screens.Invite, self._invite_tap, private=True),
            Link(f"(?is)((?:{_RATED}|{_FRIENDLY})_.*)", _invitation_link),
            Tap(screens.GuestLanguage, _language_tap, private=True),
            Tap(screens.SetLink, _link_tap, private=True),
            Tap(screens.ClockMenu, _clock_menu_tap, private=True),
            Tap(screens.SetClock, _clock_tap, private=True),
            Tap(callbacks.PlayAgain, self._again_tap),
        ]

    async def export(self, player: Player) -> Json:
        """Its link is exported with its table."""
        return {}

    def erase(self, session: Session, player: Player) -> None:
        """It has no rows of its own."""

    async def _look(self, table: Table, people: Mapping[int, Person], reader: Player | None) -> Look:
        secret = invitations.secret_of(table)
        if reader is None:
            return Look()
        link = f"https://t.me/{self._bot.username}?start={_payload(table)}" if secret else ""
        return screens.InvitationLook(link, reader.id == table.host, reader.settings.language is None)

    async def _invite_tap(self, context: Context, button: screens.Invite, is_friendly: bool = False) -> None:
        if button.kind not in context.games:
            raise Refused("button-unknown")
        host = await context.register()
        if any(context.request_id in one.request_ids for one in await context.tables.of_player(host, OPEN)):
            raise AlreadyDone
        table = await invitations.lobby(
            context.tables, button.kind, context.player, self._turn_seconds, is_friendly
        )
        await context.boards.open(table, context.thread, context.request_id)

    async def _again_tap(self, context: Context, button: callbacks.PlayAgain) -> CallbackAnswer | None:
        """Once its table has closed, Play again makes a new invitation."""
        table = await known_table(context, button.table)
        if (
            isinstance(table.format, invitations.Invitation)
            and table.status is Status.CLOSED
            and not context.group
        ):
            await self._invite_tap(context, screens.Invite(table.kind), table.settings.friendly)
            return None
        return await again_tap(context, button)


def _payload(table: Table) -> str:
    return f"{_FRIENDLY if table.settings.friendly else _RATED}_{table.id}_{invitations.secret_of(table)}"


async def _invite_command(context: Context) -> None:
    if context.group is not None:
        await context.reply_quietly(menus.in_private("invite", context.words))
    else:
        context.reply(screens.pick_game(context.games, context.words))


async def _invitation_link(context: Context, payload: str) -> None:
    if not (link := re.fullmatch(r"([a-z]+)_([0-9]{1,9})_([0-9a-f]*)\W*", payload.lower())):
        raise Refused("invitation-unknown")
    try:
        table, secret = await context.tables.get(int(link[2])), link[3]
    except Refused:
        raise Refused("invitation-unknown") from None
    if not (table.is_private and context.player.id in table.people):
        invitations.check(table, secret)  # Nothing is stored on someone who gets no seat.
        as_friendly = link[1] == _FRIENDLY
        if as_friendly and not table.settings.friendly:
            context.reply(screens.rated_now(context.deep_link(_payload(table)), context.words))
            return
        await invitations.require_room(context.tables, context.player.id)
        # A newcomer starts in the language of whoever invited them, as they would in a group's.
        hosts = context.players.language_of(await context.players.get(table.host))
        inherited = {} if context.player.id else {"group_language": hosts}
        context.player = await context.players.save(context.player, None, reachable=True, **inherited)
        accept = partial(invitations.accept, player=context.player.id, secret=secret, as_friendly=as_friendly)
        await context.tables.change(table.id, accept, request_id=context.request_id)
        if not context.thread:
            return
    await context.boards.repost(table, context.player.id, context.thread, None, lambda _: None)


async def _language_tap(context: Context, button: screens.GuestLanguage) -> None:
    await tapped_table(context, button.table)
    await change_setting(context, "me", "language", button.language)


async def _link_tap(context: Context, button: screens.SetLink) -> CallbackAnswer | None:
    table, is_open = await tapped_table(context, button.table), bool(button.is_open)
    await context.tables.change(table.id, lambda one: invitations.set_link(one, context.player.id, is_open))
    return None if is_open else CallbackAnswer(context.words("invite-withdrawn"))


async def _clock_menu_tap(context: Context, button: screens.ClockMenu) -> None:
    invitations.require_own_lobby(await tapped_table(context, button.table), context.player.id)
    context.reply(screens.clock_menu(button.table, context.words))


async def _clock_tap(context: Context, button: screens.SetClock) -> None:
    table = await tapped_table(context, button.table)
    if button.seconds not in CLOCKS:
        raise Refused("button-unknown")
    await context.tables.change(
        table.id, lambda one: invitations.set_clock(one, context.player.id, button.seconds)
    )
    await context.close_menu()
