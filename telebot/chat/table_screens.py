"""What each of a table's messages shows. A screen gets the public table, or one player's own seat."""

from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.runtime.translations import Words, words_in
from telebot.screens import board, panel
from telebot.screens.game import Games
from telebot.screens.names import bot_name, display_name, tidy, told_apart
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import Person, PublicTable
from telebot.screens.screen import Screen, fits_caption
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables.moves import Question
from telebot.tables.public import IN_GAME, Status, bot_identity
from telebot.tables.table import Table

_LONGEST_TITLE = 30
_MOST_LESSONS = 3


@dataclass
class TableScreens:
    games: Games
    players: Players
    groups: Groups
    # By table and player.
    questions: LRUCache[tuple[int, int], Question] = field(default_factory=lambda: LRUCache(20_000))

    async def group_of(self, table: Table) -> Group | None:
        return None if table.group_id is None else await self.groups.get(table.group_id)

    async def chat_of(self, table: Table) -> int | None:
        """Where its board is. None once that player has been erased."""
        return (await self.group_of(table) or await self.players.get(table.host)).telegram_id

    async def public(self, table: Table, words: Words) -> PublicTable:
        if table.status in (Status.PARKED, Status.CLOSED):  # Its records may be damaged, and are not shown.
            table = replace(table, seats=(), waiting=(), notices=(), challenged=None)
        seated = _identities(table)
        notices = [one for one in table.notices if table.step - one.step <= len(table.seats)]
        named = {table.host, table.challenged or 0, *seated, *table.waiting, *(one.player for one in notices)}
        players = [await self.players.get(one) for one in sorted(named) if one > 0]
        shown = told_apart(display_name(player.name, words) for player in players)
        persons = {one.id: Person(name, one.telegram_id) for one, name in zip(players, shown, strict=True)}

        def name(identity: int) -> str:
            return persons[identity].name if identity > 0 else bot_name(bot_identity(identity), words)

        reminded = table.status is Status.PLAYING and table.reminded
        tally = [t for t in table.tally if t.identity in seated and (t.identity > 0 or t.first or t.last)]
        tally.sort(key=lambda one: (-one.first, one.last))
        group = await self.group_of(table)
        return PublicTable(
            games=self.games,
            id=table.id,
            number=table.number,
            kind=table.kind,
            solo=table.solo,
            group_title=tidy(group.title, _LONGEST_TITLE) if group else "",
            status=table.status,
            reason=table.reason,
            settings=table.settings,
            seats=table.seats,
            names=tuple(map(name, seated)),
            host=name(table.host),
            challenged=persons[table.challenged] if table.challenged else None,
            waiting=tuple(map(name, table.waiting)),
            game_number=table.game_number,
            step=table.step,
            public=table.state.public if table.game else None,
            notices=tuple((notice.kind, name(notice.player)) for notice in notices),
            seconds_left=table.seconds_left,
            reminded=persons.get(seated[table.turn]) if reminded else None,
            tally=tuple((name(one.identity), one.first, one.last) for one in tally),
        )

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        asked, confirming = self.questions.get((table.id, table.seats[seat].player or 0)), None
        if asked and asked.on_panel and asked.decision == table.decision and asked.move and asked.warning:
            confirming = asked.move, asked.warning
        return OwnSeat(table.state.view(seat), _own_moves(table, seat) > 0, confirming)

    async def board(self, table: Table) -> tuple[Screen, dict[str, str]]:
        """The screen, and the lessons that it teaches for the first time."""
        if group := await self.group_of(table):
            words = words_in(group.settings.language)
            return board.board(await self.public(table, words), words), {}
        player = await self.players.get(table.host)
        words, pictured = words_in(self.players.language_of(player)), player.settings.pictures
        public, seat = await self.public(table, words), table.seat_of(player.id)
        if table.status is not Status.PLAYING or seat is None or table.game is None:
            screen = board.board(public, words)
            if table.status is Status.OVER and pictured and fits_caption(screen.text):
                screen = replace(screen, picture=board.podium_picture(public, words))
            return screen, {}
        me, taught = self.own_seat(table, seat), player.settings.lessons
        moment = f"{table.game.id}:{_own_moves(table, seat)}"  # A lesson stays until the player next moves.
        due = [one for one in public.game.screens.lessons(me.view) if taught.get(one, moment) == moment]
        lessons = sorted(due, key=lambda one: one not in taught)[:_MOST_LESSONS]
        screen = panel.solo_screen(public, me, lessons, pictured, words)
        return screen, {one: moment for one in lessons if one not in taught}

    async def podium(self, table: Table) -> Screen | None:
        """It follows the board of a group that has pictures on."""
        group = await self.group_of(table)
        if group is None or not group.settings.pictures:
            return None
        words = words_in(group.settings.language)
        return board.podium(await self.public(table, words), words)

    async def panel(self, table: Table, player: Player, pictured: bool) -> Screen:
        words = words_in(self.players.language_of(player, await self.group_of(table)))
        public, seat = await self.public(table, words), table.seat_of(player.id)
        if table.status not in IN_GAME or seat is None:
            return panel.idle_panel(public, pictured, words)
        return panel.group_panel(public, self.own_seat(table, seat), pictured, words)


def _identities(table: Table) -> list[int]:
    """By seat. A finished game keeps its players' names, whoever has left since."""
    if table.status is Status.OVER and table.state.result is not None:
        return [one for _, one in sorted(zip(table.state.result, table.finishing_order, strict=True))]
    return [seat.player or bot_identity(index) for index, seat in enumerate(table.seats)]


def _own_moves(table: Table, seat: int) -> int:
    return sum(step.seat == seat and step.source is Source.PLAYER for step in table.log)
