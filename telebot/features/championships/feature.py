"""Wires the championships' parts, and lists their commands and buttons."""

from collections.abc import Mapping

from sqlmodel import Session

from telebot.chat.chat_events import REMOVAL_NEWS_SECONDS
from telebot.chat.contents import Command, Entry, Tap
from telebot.chat.events import BotRemoved, GroupMoved, MemberLeft
from telebot.chat.parts import Parts
from telebot.features.base import Feature, Features, Json
from telebot.features.championships import bracket, rows, screens
from telebot.features.championships.board import ChampionshipBoard
from telebot.features.championships.championship import Championship, Stage, cancel
from telebot.features.championships.director import Director
from telebot.features.championships.fixture import Evening, Fixture, Knockout, standings
from telebot.features.championships.handlers import Handlers, ready_tap
from telebot.features.championships.match_screens import MatchLook, Ready, StandingLine
from telebot.features.championships.service import Championships, from_row
from telebot.runtime.dates import iso_time
from telebot.screens.public_table import Look, Person
from telebot.store.models import Group, Player
from telebot.tables.public import Reason
from telebot.tables.table import Table


class ChampionshipsFeature(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._database, self._clock, self._tasks = parts.database, parts.clock, parts.tasks
        self.championships = Championships(parts.tables, parts.database)
        self._board = ChampionshipBoard(self.championships, parts)
        self._director = Director(self.championships, self._board, parts)
        for kind in (Knockout, Evening):
            parts.add_format(kind, self._look)
        parts.news.listen(
            MemberLeft, lambda left: self.championships.remove(left.player, left.group_id, left.expelled)
        )
        parts.news.listen(GroupMoved, self._on_move)
        parts.news.listen(BotRemoved, self._on_removal)

    def contents(self) -> list[Entry]:
        handlers = Handlers(self.championships, self._director, self._board)
        return [
            Command("championship", handlers.command, 30, "groups", has_link=True),
            Tap(screens.NewChampionship, handlers.new_tap),
            Tap(screens.Enter, handlers.enter_tap),
            Tap(screens.SetDeals, handlers.deals_tap),
            Tap(screens.StartChampionship, handlers.start_tap),
            Tap(Ready, ready_tap),
            Command("leave", handlers.leave_command),
            Tap(screens.Withdraw, handlers.withdraw_tap),
            Tap(screens.ConfirmWithdraw, handlers.confirm_withdraw_tap),
            Tap(screens.CallOff, handlers.call_off_tap),
            Tap(screens.ConfirmCallOff, handlers.confirm_call_off_tap),
        ]

    async def start(self) -> None:
        self._director.start()
        self._board.start()

    async def export(self, player: Player) -> Json:
        return {"championships": await self._database.run(_championships_of, player.id)}

    async def withdraw(self, player: Player) -> None:
        await self.championships.show_without(player.id)

    def erase(self, session: Session, player: Player) -> None:
        rows.erase(session, player.id)

    async def _look(self, table: Table, people: Mapping[int, Person], reader: Player | None) -> Look:
        assert isinstance(table.format, Fixture)
        return _look_of(table, table.format, people, self._clock.date(table.due_at))

    async def _on_move(self, moved: GroupMoved) -> None:
        for other in moved.displaced:
            await self.championships.call_off(other)
        if held := await self.championships.in_group(moved.group_id):
            await self._board.lose(held)
            await self.championships.show_again(held.id)

    async def _on_removal(self, removed: BotRemoved) -> None:
        """It waits for the news of who did it, since calling it off is no way out of one's own loss."""
        if removed.by is not None:
            await self.championships.call_off(removed.group_id, removed.by)
        elif held := await self.championships.in_group(removed.group_id):
            self._tasks.later(REMOVAL_NEWS_SECONDS, self.championships.change, held.id, cancel)


def _championships_of(session: Session, player: int) -> list[Json]:
    found = []
    for one in map(from_row, rows.of_player(session, player, list(Stage))):
        group = session.get_one(Group, one.group_id)
        about = {"id": one.id, "group": group.title, "game": one.kind, "stage": one.stage}
        is_marked = one.champion == player == group.settings.champion
        found.append(about | _own_part(one, player) | {"wears_the_mark": is_marked})
    return found


def _own_part(one: Championship, player: int) -> Json:
    entered_at = one.entered_at.get(player)
    won = [match for match, winner in one.winners.items() if winner == player and one.is_knockout]
    return {
        "organiser": one.organiser == player,
        "number": one.entrants.index(player) + 1 if player in one.entrants else None,
        "entered_at": entered_at and iso_time(entered_at),
        "withdrew": player in one.withdrawn,
        "cancelled_it": one.cancelled_by == player,
        "rounds_won": [bracket.round_of(match) for match in won],
        "places": [places.index(player) + 1 if player in places else None for places in one.results],
        "champion": one.champion == player,
    }


def _look_of(table: Table, fixture: Fixture, people: Mapping[int, Person], deadline: float) -> MatchLook:
    ranked = standings(fixture.called, fixture.results, fixture.contenders(table))
    is_given_up = table.reason in (Reason.FORFEITED, Reason.CONCEDED, Reason.DESERTED)
    return MatchLook(
        round_of=fixture.round_of,
        deals=fixture.deals,
        played=len(fixture.results),
        called=tuple((people[one], one in fixture.ready) for one in table.players),
        standings=tuple(StandingLine(people[one].name, points, out) for one, points, out in ranked),
        deadline=deadline,
        is_forfeit=is_given_up and len(fixture.results) < fixture.deals and not fixture.is_cancelled,
    )
