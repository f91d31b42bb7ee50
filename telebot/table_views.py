"""All that a front end may show of a table: its public side, and one player's own seat."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.translations import Words, words_in
from telebot.screens.game import Games
from telebot.screens.names import bot_name, display_name, marked, tidy, told_apart
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import Person, PublicFixture, PublicRematch, PublicTable, StandingLine
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables.fixture import Fixture, standings
from telebot.tables.moves import passes_made
from telebot.tables.public import Reason, Status, bot_identity
from telebot.tables.rematch import missing
from telebot.tables.table import Table
from telebot.tables.turns import time_out_at

_LONGEST_TITLE = 30


@dataclass
class TableViews:
    games: Games
    players: Players
    groups: Groups
    clock: Clock

    async def group_of(self, table: Table) -> Group | None:
        return None if table.group_id is None else await self.groups.get(table.group_id)

    async def words_of(self, player: Player, table: Table) -> Words:
        return words_in(self.players.language_of(player, await self.group_of(table)))

    async def persons(self, ids: Collection[int], group: Group | None, words: Words) -> dict[int, Person]:
        """Each under a name of their own, with the mark on the group's champion."""
        players = [await self.players.get(one) for one in sorted(ids) if one > 0]
        shown = told_apart(display_name(player.name, words) for player in players)
        champion = group and group.settings.champion
        return {
            one.id: Person(marked(name, one.id == champion), one.telegram_id)
            for one, name in zip(players, shown, strict=True)
        }

    async def public(self, table: Table, words: Words, pictured: bool = False) -> PublicTable:
        whole, group = table, await self.group_of(table)
        if table.status in (Status.PARKED, Status.CLOSED):  # Its records may be damaged, and are not shown.
            table = replace(table, seats=(), waiting=(), notices=(), handovers=(), challenged=None)
        seated = _identities(table)
        notices = [one for one in table.notices if table.step - one.step <= len(table.seats)]
        named = {table.host, table.challenged or 0, *seated, *table.people, *(one.player for one in notices)}
        named |= {one.identity for one in table.handovers}
        named.update(table.fixture.called if table.fixture else ())
        persons = await self.persons(named, group, words)

        def name(identity: int) -> str:
            return persons[identity].name if identity > 0 else bot_name(bot_identity(identity), words)

        reminded = table.status is Status.PLAYING and table.reminded
        is_fresh = table.step <= 2 * len(table.seats)
        is_just_dealt = is_fresh and table.shown_step == 0
        tally = [t for t in table.tally if t.identity in seated and (t.identity > 0 or t.first or t.last)]
        tally.sort(key=lambda one: (-one.first, one.last))
        return PublicTable(
            games=self.games,
            id=table.id,
            number=table.number,
            kind=table.kind,
            solo=table.solo,
            is_private=table.is_private,
            is_daily=table.daily is not None,
            pictured=pictured,
            group_title=tidy(group.title, _LONGEST_TITLE) if group else "",
            status=table.status,
            reason=table.reason,
            settings=table.settings,
            weakened=table.weakened,
            seats=table.seats,
            names=tuple(map(name, seated)),
            host=name(table.host),
            challenged=persons[table.challenged] if table.challenged else None,
            waiting=tuple(map(name, table.waiting)),
            game_number=table.game_number,
            step=table.step,
            public=table.state.public if table.game else None,
            handovers=tuple((one.seat, one.event, name(one.identity)) for one in table.handovers),
            new_settings=table.new_settings if is_fresh else (),
            notices=tuple((notice.kind, name(notice.player)) for notice in notices),
            seconds_left=table.seconds_left,
            time_out_at=self.clock.date(time_out_at(table, self.clock.now())),
            called=tuple(persons[one] for one in seated if one > 0) if is_just_dealt else (),
            reminded=persons.get(seated[table.turn]) if reminded else None,
            tally=tuple((name(one.identity), one.first, one.last) for one in tally if not table.daily),
            fixture=self._fixture(whole, table.fixture, persons) if table.fixture else None,
            rematch=_rematch(table, persons) if table.status is Status.OVER else None,
            game_id=table.game.id if table.game else 0,
            awards=tuple(
                (name(one.player), one.name) for one in table.awards if one.is_public and one.player in seated
            ),
        )

    def _fixture(self, table: Table, fixture: Fixture, persons: dict[int, Person]) -> PublicFixture:
        ranked = standings(fixture.called, fixture.results, table.contenders)
        is_given_up = table.reason in (Reason.FORFEITED, Reason.CONCEDED, Reason.DESERTED)
        return PublicFixture(
            round_of=fixture.round_of,
            deals=fixture.deals,
            played=len(fixture.results),
            called=tuple((persons[one], one in fixture.ready) for one in table.players),
            standings=tuple(StandingLine(persons[one].name, points, out) for one, points, out in ranked),
            deadline=self.clock.date(table.due_at),
            is_at_break=table.is_at_break,
            is_forfeit=is_given_up and len(fixture.results) < fixture.deals and not fixture.is_cancelled,
        )

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        is_on_turn = table.status is Status.PLAYING and table.turn == seat
        will_pass = is_on_turn and table.auto_pass_after is not None
        view, has_queued = table.state.view(seat), table.seats[seat].player in table.queued
        return OwnSeat(
            view, own_moves(table, seat) > 0, passes_made(table, seat), will_pass, None, has_queued
        )


def _rematch(table: Table, persons: dict[int, Person]) -> PublicRematch | None:
    if (asked := table.rematch) is None:
        return None
    asker = next(iter(asked.ready))
    return PublicRematch(
        asker=persons[asker].name,
        called=tuple(persons[one] for one in (*table.players, *table.waiting) if one != asker),
        missing=tuple(persons[one].name for one in missing(table)),
        is_overdue=asked.is_overdue,
    )


def _identities(table: Table) -> list[int]:
    """By seat. A finished game keeps its players' names, whoever has left since."""
    if table.status is Status.OVER and table.state.result is not None:
        return [one for _, one in sorted(zip(table.state.result, table.finishing_order, strict=True))]
    # So does a seat whose player went out, and then left.
    gone = {one.seat: one.identity for one in table.handovers if one.identity not in table.quitters}
    out = {seat: who for seat, who in gone.items() if who > 0 and table.game and not table.in_play(seat)}
    return [seat.player or out.get(index) or bot_identity(index) for index, seat in enumerate(table.seats)]


def own_moves(table: Table, seat: int) -> int:
    return sum(step.seat == seat and step.source is Source.PLAYER for step in table.log)
