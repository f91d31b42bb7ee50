"""Gives all that a front end may show of a table: its public side, and one player's own seat."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, cast

from engine import View
from telebot.players.players import Groups, Players
from telebot.runtime.clock import Clock
from telebot.runtime.translations import Words, words_in
from telebot.screens.game import Games
from telebot.screens.names import bot_name, display_name, marked, tidy, told_apart
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import Look, Person, PublicRematch, PublicTable
from telebot.screens.story import latest
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables import rights
from telebot.tables.friendly import yet_to_agree
from telebot.tables.moves import passes_made
from telebot.tables.public import News, Status, bot_identity
from telebot.tables.rematch import missing
from telebot.tables.table import Format, Seating, Table
from telebot.tables.turns import time_out_at

_LONGEST_TITLE = 30


# Makes a format's look from its table, the people whom that names, and the reader if there is just one.
MakeLook = Callable[[Table, Mapping[int, Person], Player | None], Awaitable[Look]]


class TableViews:
    def __init__(self, games: Games, players: Players, groups: Groups, clock: Clock) -> None:
        self._games, self._players, self._groups, self._clock = games, players, groups, clock
        self.looks: dict[type[Format], MakeLook] = {}

    async def chat_of(self, table: Table, player: int = 0) -> int | None:
        """Gives the id of a player's chat, or else of the board's. It is None for someone erased."""
        group = None if player else await self.group_of(table)
        return (group or await self._players.get(player or table.host)).telegram_id

    async def group_of(self, table: Table) -> Group | None:
        return None if table.group_id is None else await self._groups.get(table.group_id)

    async def words_of(self, player: Player, table: Table) -> Words:
        return words_in(self._players.language_of(player, await self.group_of(table)))

    async def persons(
        self, ids: Collection[int], group: Group | None, words: Words, then: Collection[int] = ()
    ) -> dict[int, Person]:
        """Each under a name of their own, with the mark on the group's champion.

        Those in `then` are named last, so that no namesake among `ids` gets a number for their sake.
        """
        players = [await self._players.get(one) for one in (*sorted(ids), *sorted(then)) if one > 0]
        shown = told_apart(display_name(player.name, words) for player in players)
        champion = group and group.settings.champion
        return {
            one.id: Person(marked(name, one.id == champion), one.telegram_id)
            for one, name in zip(players, shown, strict=True)
        }

    async def public(
        self, table: Table, words: Words, pictured: bool = False, reader: Player | None = None
    ) -> PublicTable:
        whole, group = table, await self.group_of(table)
        if table.status in (Status.PARKED, Status.CLOSED):  # Its records may be damaged, and are not shown.
            table = table.draft()
            table.seating, table.round.notes = Seating(), ()
        seated, notes = _identities(table), table.round.notes
        named = {table.host, table.seating.challenged or 0, *seated, *table.people, *table.format.named}
        named.update(one.player for one in latest(notes, table.step, len(table.seats)))
        named.update(one.player for one in notes if one.kind is News.HANDED_OVER)
        persons = await self.persons(named, group, words, then={one.player for one in notes} - named)

        def name(identity: int) -> str:
            return persons[identity].name if identity > 0 else bot_name(bot_identity(identity), words)

        reminded = table.status is Status.PLAYING and table.clock.reminded
        is_fresh = table.step <= 2 * len(table.seats)
        is_just_dealt = is_fresh and table.round.shown_step == 0
        tally = [
            t for t in table.seating.tally if t.identity in seated and (t.identity > 0 or t.first or t.last)
        ]
        tally.sort(key=lambda one: (-one.first, one.last))
        make_look = self.looks.get(type(table.format))
        return PublicTable(
            games=self._games,
            id=table.id,
            number=table.number,
            kind=table.kind,
            solo=table.solo,
            is_private=table.is_private,
            is_directed=table.format.IS_DIRECTED,
            is_at_break=whole.is_at_break,
            has_room=rights.has_room(whole),
            is_idle=table.status is Status.PLAYING and table.clock.is_idle and len(table.players) > 1,
            has_turned_rated=table.round.friendly and not table.settings.friendly,
            yet_to_agree=tuple(map(name, yet_to_agree(table))),
            ruled_out=table.format.REFUSALS.keys(),
            look=await make_look(whole, persons, reader) if make_look else Look(),
            pictured=pictured,
            group_title=tidy(group.title, _LONGEST_TITLE) if group else "",
            status=table.status,
            reason=table.reason,
            settings=table.settings,
            weakened=table.round.weakened,
            seats=table.seats,
            names=tuple(map(name, seated)),
            host=name(table.host),
            challenged=persons[table.seating.challenged] if table.seating.challenged else None,
            waiting=tuple(map(name, table.seating.waiting)),
            game_number=table.game_number,
            step=table.step,
            public=table.state.public if table.game else None,
            notes=notes,
            noted={one.player: name(one.player) for one in notes},
            new_settings=table.round.new_settings if is_fresh else (),
            seconds_left=table.clock.seconds_left,
            time_out_at=self._clock.date(time_out_at(table, self._clock.now())),
            called=tuple(persons[one] for one in seated if one > 0) if is_just_dealt else (),
            reminded=persons.get(seated[table.turn]) if reminded else None,
            tally=tuple((name(one.identity), one.first, one.last) for one in tally),
            rematch=_rematch(table, persons) if table.status is Status.OVER else None,
            game_id=table.game.id if table.game else 0,
            awards=tuple(
                (name(one.player), one.name)
                for one in table.round.awards
                if one.is_public and one.player in seated
            ),
        )

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        is_on_turn = table.status is Status.PLAYING and table.turn == seat
        will_pass = is_on_turn and table.clock.auto_pass_after is not None
        view, player = view_of(table, seat), table.seats[seat].player
        has_queued = player in table.round.queued
        may = frozenset() if player is None else rights.allowed(table, player)
        return OwnSeat(
            view, own_moves(table, seat) > 0, passes_made(table, seat), will_pass, None, has_queued, may
        )

    def lesson_due(self, table: Table, seat: int, player: Player) -> dict[str, str]:
        """Gives this turn's lesson, if there is one, as it is to be noted in the player's `lessons`."""
        moment, taught = moment_of(table, seat), player.settings.lessons
        come_up = self._games[table.kind].screens.lessons(view_of(table, seat))
        due = [one for one in come_up if taught.get(one, moment) == moment]
        # One that has been shown stays until the player next moves.
        return {min(due, key=lambda one: one not in taught): moment} if due else {}


def _rematch(table: Table, persons: dict[int, Person]) -> PublicRematch | None:
    if (asked := table.seating.rematch) is None:
        return None
    asker = next(iter(asked.ready))
    return PublicRematch(
        asker=persons[asker].name,
        called=tuple(persons[one] for one in (*table.players, *table.seating.waiting) if one != asker),
        missing=tuple(persons[one].name for one in missing(table)),
        is_overdue=asked.is_overdue,
        is_rated=table.is_rated,
    )


def _identities(table: Table) -> list[int]:
    """By seat. A finished game keeps its players' names, whoever has left since."""
    if table.status is Status.OVER and table.state.result is not None:
        return [one for _, one in sorted(zip(table.state.result, table.seating.finishing_order, strict=True))]
    # So does a seat whose player went out, and then left.
    handovers = [one for one in table.round.notes if one.player not in table.round.quitters]
    gone = {one.seat: one.player for one in handovers if one.seat is not None}
    out = {seat: who for seat, who in gone.items() if who > 0 and table.game and not table.in_play(seat)}
    return [seat.player or out.get(index) or bot_identity(index) for index, seat in enumerate(table.seats)]


def view_of(table: Table, seat: int) -> View:
    """Gives the seat's view, with only the moves that the table's format leaves open."""
    view: Any = table.state.view(seat)
    if (allowed := table.format.open_moves(table)) is not None:
        view = view._replace(moves=tuple(move for move in view.moves if str(move) in allowed))
    return cast(View, view)


def moment_of(table: Table, seat: int) -> str:
    """Names the stretch of a game until the seat's player next moves."""
    assert table.game is not None
    return f"{table.game.id}:{own_moves(table, seat)}"


def own_moves(table: Table, seat: int) -> int:
    return sum(step.seat == seat and step.source is Source.PLAYER for step in table.log)
