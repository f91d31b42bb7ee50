"""What each of a table's messages shows. A screen gets the public table, or one player's own seat."""

from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.ranks.profile import rated_in
from telebot.runtime.clock import Clock
from telebot.runtime.translations import Words, words_in
from telebot.screens import board, panel
from telebot.screens.callbacks import Confirmation
from telebot.screens.game import Games
from telebot.screens.names import bot_name, display_name, tidy, told_apart
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import Person, PublicTable
from telebot.screens.ranks import standing_lines
from telebot.screens.screen import Screen
from telebot.store.database import Database
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables.moves import Question, hand_mark, passes_made
from telebot.tables.public import IN_GAME, Status, Wait, bot_identity
from telebot.tables.seating import require_seat
from telebot.tables.table import Table
from telebot.tables.turns import has_no_play, time_out_at

_LONGEST_TITLE = 30
_MOST_LESSONS = 3


@dataclass
class TableScreens:
    games: Games
    players: Players
    groups: Groups
    database: Database
    clock: Clock
    # By table and player.
    questions: LRUCache[tuple[int, int], Question] = field(default_factory=lambda: LRUCache(20_000))
    # The same for stopping or leaving, when it was asked in private.
    confirmations: LRUCache[tuple[int, int], Confirmation] = field(default_factory=lambda: LRUCache(20_000))

    def __post_init__(self) -> None:
        self.started_at = self.clock.now()

    async def group_of(self, table: Table) -> Group | None:
        return None if table.group_id is None else await self.groups.get(table.group_id)

    async def chat_of(self, table: Table) -> int | None:
        """Where its board is. None once that player has been erased."""
        return (await self.group_of(table) or await self.players.get(table.host)).telegram_id

    async def words_of(self, player: Player, table: Table) -> Words:
        return words_in(self.players.language_of(player, await self.group_of(table)))

    async def public(self, table: Table, words: Words, pictured: bool = False) -> PublicTable:
        if table.status in (Status.PARKED, Status.CLOSED):  # Its records may be damaged, and are not shown.
            table = replace(table, seats=(), waiting=(), notices=(), handovers=(), challenged=None)
        seated = _identities(table)
        notices = [one for one in table.notices if table.step - one.step <= len(table.seats)]
        named = {table.host, table.challenged or 0, *seated, *table.waiting, *(one.player for one in notices)}
        named |= {one.identity for one in table.handovers}
        players = [await self.players.get(one) for one in sorted(named) if one > 0]
        shown = told_apart(display_name(player.name, words) for player in players)
        persons = {one.id: Person(name, one.telegram_id) for one, name in zip(players, shown, strict=True)}

        def name(identity: int) -> str:
            return persons[identity].name if identity > 0 else bot_name(bot_identity(identity), words)

        reminded = table.status is Status.PLAYING and table.reminded
        is_fresh = table.step <= 2 * len(table.seats)
        is_just_dealt = is_fresh and table.shown_step == 0
        tally = [t for t in table.tally if t.identity in seated and (t.identity > 0 or t.first or t.last)]
        tally.sort(key=lambda one: (-one.first, one.last))
        group = await self.group_of(table)
        return PublicTable(
            games=self.games,
            id=table.id,
            number=table.number,
            kind=table.kind,
            solo=table.solo,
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
            tally=tuple((name(one.identity), one.first, one.last) for one in tally),
        )

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        asked, confirming = self.questions.get((table.id, table.seats[seat].player or 0)), None
        if asked and asked.on_panel and asked.decision == table.decision and asked.move and asked.warning:
            confirming = asked.move, asked.warning
        is_passing = table.status is Status.PLAYING and table.turn == seat and table.wait is Wait.MACHINE
        will_pass = is_passing and not table.seats[seat].played_by_bot and has_no_play(table)
        has_moved = _own_moves(table, seat) > 0
        view, has_queued = table.state.view(seat), table.seats[seat].player in table.queued
        return OwnSeat(view, has_moved, passes_made(table, seat), will_pass, confirming, has_queued)

    async def board(self, table: Table, photos_allowed: bool) -> tuple[Screen, dict[str, str]]:
        """The screen, and the lessons that it teaches for the first time."""
        if group := await self.group_of(table):
            words, pictured = words_in(group.settings.language), group.settings.pictures and photos_allowed
            return board.board(await self.public(table, words, pictured), words), {}
        player = await self.players.get(table.host)
        words = await self.words_of(player, table)
        public, seat = await self.public(table, words, player.settings.pictures), table.seat_of(player.id)
        if table.status not in (Status.PLAYING, Status.OVER) or seat is None or table.game is None:
            return board.board(public, words), {}
        if table.status is Status.OVER:
            rated = await self.database.run(rated_in, table.game.id)
            level = table.settings.level  # A place in the ranking would be taken for one on the podium.
            ratings = [line for _, own in rated for line in standing_lines(own, level, words, places=False)]
            return board.ending(public, words, ratings, 1 + passes_made(table, seat)), {}
        me, taught = self.own_seat(table, seat), player.settings.lessons
        moment = f"{table.game.id}:{_own_moves(table, seat)}"  # A lesson stays until the player next moves.
        due = [one for one in public.game.screens.lessons(me.view) if taught.get(one, moment) == moment]
        lessons = sorted(due, key=lambda one: one not in taught)[:_MOST_LESSONS]
        screen = panel.solo_screen(public, me, lessons, words)
        return screen, {one: moment for one in lessons if one not in taught}

    async def panel(self, table: Table, player: Player) -> Screen:
        """In the private chat."""
        words = await self.words_of(player, table)
        public, seat = await self.public(table, words, player.settings.pictures), table.seat_of(player.id)
        if table.status not in IN_GAME or seat is None:
            return panel.idle_panel(public, words)
        return panel.private_panel(public, self.own_seat(table, seat), words)

    async def hand(self, table: Table, player: Player) -> Screen:
        """In the group."""
        words, seat = await self.words_of(player, table), require_seat(table, player.id)
        public = await self.public(table, words)
        return panel.hand_panel(public, self.own_seat(table, seat), hand_mark(table, seat), words)


def _identities(table: Table) -> list[int]:
    """By seat. A finished game keeps its players' names, whoever has left since."""
    if table.status is Status.OVER and table.state.result is not None:
        return [one for _, one in sorted(zip(table.state.result, table.finishing_order, strict=True))]
    # So does a seat whose player went out, and then left.
    gone = {one.seat: one.identity for one in table.handovers if one.identity not in table.quitters}
    out = {seat: who for seat, who in gone.items() if who > 0 and table.game and not table.in_play(seat)}
    return [seat.player or out.get(index) or bot_identity(index) for index, seat in enumerate(table.seats)]


def _own_moves(table: Table, seat: int) -> int:
    return sum(step.seat == seat and step.source is Source.PLAYER for step in table.log)
