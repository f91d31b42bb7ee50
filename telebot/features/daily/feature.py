"""Handles the deal of the day: in private it is played, and in a group its members' results are shown."""

import asyncio
from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection
from sqlmodel import Session

from telebot.chat.contents import Command, Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.parts import Parts
from telebot.errors import AlreadyDone, Refused
from telebot.features.base import Feature, Features, Json, Remnant
from telebot.features.daily import rows, screens
from telebot.features.daily.deals import MEMBER_DAYS, DailyDeals
from telebot.features.daily.format import SEAT, Daily
from telebot.features.daily.screens import MOST_LISTED, Member
from telebot.runtime.dates import end_of
from telebot.screens.public_table import Look, Person
from telebot.screens.screen import Screen
from telebot.store.models import Group, Player
from telebot.tables import seating
from telebot.tables.public import Reason, Status
from telebot.tables.table import Table


class DealOfTheDay(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._bot, self._database, self._clock = (
            parts.games,
            parts.bot,
            parts.database,
            parts.clock,
        )
        self.deals = DailyDeals(parts.tables, parts.database, parts.clock, parts.tasks)
        parts.add_format(Daily, self._look)
        parts.tables.recorders.append(_end_try)

    def contents(self) -> list[Entry]:
        return [
            Command(screens.DESTINATION, self._command, 90, has_link=True),
            Tap(screens.PlayDaily, self._play_tap),
        ]

    async def start(self) -> None:
        self.deals.start()

    async def export(self, player: Player) -> Json:
        return {"daily_deals": await self._database.run(rows.export, player)}

    def erase(self, session: Session, player: Player) -> None:
        """Today's try stays as a keyed hash, or erasing would be a way to try again."""
        rows.keep_spent(session, self.deals.today, player.id, player.telegram_id or 0)
        rows.erase(session, player.id)

    async def remnant(self, player: Player) -> Remnant | None:
        return Remnant("daily-only-kept", "daily-stays") if await self.deals.is_spent(player) else None

    async def _look(self, table: Table, people: Mapping[int, Person], reader: Player | None) -> Look:
        assert isinstance(table.format, Daily)
        day, has_ended = table.format.day, table.status is Status.OVER or table.reason is Reason.CONCEDED
        report = (
            await self._database.run(rows.daily_report, day, table.host) if reader and has_ended else None
        )
        return screens.DailyLook(self._games, report, self._next_deal(day), self._bot.username)

    def _next_deal(self, after_day: int) -> screens.NextDeal:
        midnight = end_of(after_day, self._clock.zone)
        return screens.NextDeal(midnight, midnight - self._clock.date())

    async def _command(self, context: Context) -> None:
        deals, today, words = self.deals, self.deals.today, context.words
        if context.group is not None:
            await self._show_group(context, context.group, today)
        elif table := await deals.unfinished(context.player.id):
            await _resume(context, table, today)
        elif report := await context.database.run(rows.daily_report, today, context.player.id):
            context.reply(
                screens.own(
                    context.games, deals.kind, report, self._next_deal(today), context.bot.username, words
                )
            )
        elif await deals.is_spent(context.player):
            context.reply(screens.spent(self._next_deal(today), words))
        else:
            await context.register()
            await deals.deal(
                context.player,
                today,
                lambda new, also: context.boards.open(new, context.thread, context.request_id, also),
            )

    async def _play_tap(self, context: Context, button: screens.PlayDaily) -> CallbackAnswer:
        if context.group is None:
            raise Refused("button-unknown")
        await context.register()
        await self._follow(context, context.group)
        return CallbackAnswer(url=context.deep_link(screens.DESTINATION))

    async def _follow(self, context: Context, group: Group) -> None:
        if context.player.id and not context.is_direct:
            await context.database.run(rows.follow, group.id, context.player.id, self.deals.today)

    async def _show_group(self, context: Context, group: Group, today: int) -> None:
        kind, words = self.deals.kind, context.chat_words
        if context.is_direct:  # A channel's correspondents are no group.
            context.reply(screens.in_group(context.games, kind, today, None, 0, words))
            return
        await self._follow(context, group)
        since = context.clock.date() - MEMBER_DAYS * 24 * 3600
        known = await context.database.run(rows.in_group, group.id, today, since)
        listed, membership = known[:MOST_LISTED], context.membership
        # They played in private, so their result is no business of a group that they have left.
        asking = asyncio.gather(*(membership.has_gone(group, player) for player, _ in listed))
        gone = await context.ask_telegram(asking) if listed else []
        present = [one for one, has_gone in zip(listed, gone, strict=True) if not has_gone]

        async def draw() -> Screen:
            names = [(await context.players.get(player.id)).name for player, _ in present]
            members = [
                Member(name, own.place, own.streak)
                for name, (_, own) in zip(names, present, strict=True)
                if name
            ]
            return screens.in_group(context.games, kind, today, members, len(known) - len(listed), words)

        context.reply(await context.notices.naming(draw))


async def _resume(context: Context, table: Table, today: int) -> None:
    if context.request_id in table.request_ids:
        raise AlreadyDone
    await context.show_board(table, partial(seating.wake, player=context.player.id))
    if isinstance(table.format, Daily) and table.format.day < today:
        context.say(context.words("daily-finish-first"))


def _end_try(connection: Connection, before: Table, table: Table) -> None:
    if isinstance(table.format, Daily) and not before.seating.finishing_order:  # A parked one may be over.
        result = table.state.result if table.status is Status.OVER else None
        rows.end_try(
            connection, table.format.day, table.id, table.host, result.index(SEAT) if result else None
        )
