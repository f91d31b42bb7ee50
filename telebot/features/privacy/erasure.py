"""Erases a player: their name goes from every screen, then from the database, and then from its files."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial

from sqlmodel import Session, col, delete, select

from telebot.chat.parts import Parts
from telebot.errors import Refused, Unavailable
from telebot.features.base import Feature, Features
from telebot.features.ranks.rows import Finish, Result, delete_history
from telebot.store import inbox, scrubbing
from telebot.store.database import Database, translated
from telebot.store.messages import MessageRow
from telebot.store.models import GameRow, Player, StepRow, TableRow
from telebot.store.players import lock_players
from telebot.store.settings import PlayerSettings
from telebot.tables import seating
from telebot.tables.events import NameErased
from telebot.tables.public import OPEN, Status
from telebot.tables.storage import Formats, read_details
from telebot.tables.table import Table, TableDetails

_LONGEST_WAIT, _INBOX_SECONDS = 30, 0.5


_READ_AT_A_TIME = 200
GAMES_A_STEP = 40


class Eraser:
    def __init__(self, parts: Parts, features: Features) -> None:
        self._features, self._database, self._tasks = features, parts.database, parts.tasks
        self._players, self._tables, self._boards = parts.players, parts.tables, parts.boards
        self._errands, self._outbox = parts.errands, parts.outbox

    async def erase(self, player: Player, chat_id: int) -> None:
        """Nothing reaches their chat meanwhile, and afterwards nothing says which chat that was.

        What grows with every game goes first, so a player whose erasure is cut short is there to ask again.
        """
        self._errands.cancel(player.id)
        with self._outbox.hushing(chat_id):
            async with self._players.nameless(player):
                tables = await self._leave_everywhere(player)
                try:
                    await delete_history(self._database, player.id)
                    await self._delete_solo_games(player.id)
                    await self._players.rewrite(player, partial(blank, features=self._features))
                    if await self._tables.of_player(player.id, OPEN):  # A tap has seated them meanwhile.
                        tables |= await self._leave_everywhere(player)
                    for table_id in tables:  # The screens that they had there can now be forgotten.
                        self._boards.redraw(await self._tables.get(table_id))
                except Unavailable:
                    # Their row may be blank by now, and then they cannot ask again.
                    self._tasks.keep_trying(self._scrub, None)
                    raise
        self._players.forget(chat_id)

    async def finish(self) -> None:
        """Clears the database's files of everyone erased so far. Only the first attempt is waited for."""
        await asyncio.wait([self._tasks.spawn(self._scrub(None))])

    def finish_then(self, telegram_id: int, then: Callable[[], Awaitable[None]]) -> None:
        """Calls `then` once the files keep no copy of this person. Call it last in their tap's handler."""
        self._tasks.keep_trying(self._await_inbox, telegram_id, then)

    async def _await_inbox(self, telegram_id: int, then: Callable[[], Awaitable[None]]) -> None:
        """A slow tap is kept there, with its sender's name, until just after it has been handled."""
        if await self._database.run(inbox.mentions, telegram_id):
            self._tasks.later(_INBOX_SECONDS, self._await_inbox, telegram_id, then)
        else:
            await self._scrub(then)

    async def _scrub(self, then: Callable[[], Awaitable[None]] | None, wait: float = 1) -> None:
        is_clear = await scrubbing.scrub(self._database)
        # Another's erasure may have paid the debt while this one's tap was in the inbox.
        if not is_clear or (then and not await scrubbing.flush_log(self._database)):
            self._tasks.later(wait, self._scrub, then, min(2 * wait, _LONGEST_WAIT))
        elif then:
            await then()

    async def _leave_everywhere(self, player: Player) -> set[int]:
        tables = self._tables
        named = {table.id for table in await tables.of_player(player.id, OPEN)}
        named |= await _tables_naming(self._database, tables.formats, player.id)
        tables.events.tell(NameErased(player.id, frozenset(named)))
        for feature in self._features:
            await feature.withdraw(player)
        for table_id in sorted(named):
            if (await tables.get(table_id)).status is not Status.CLOSED:
                with suppress(Refused):  # It closed this instant.
                    await tables.change(table_id, partial(_withdraw, player=player.id), also=lambda *_: None)
        return named

    async def _delete_solo_games(self, player: int) -> None:
        database, find = self._database, partial(_solo_games, self._database, player)
        games = await (asyncio.to_thread(find) if database.is_sqlite else database.call(find))
        for first in range(0, len(games), GAMES_A_STEP):
            await database.run(delete_games, games[first : first + GAMES_A_STEP])


def blank(session: Session, player_id: int, features: Iterable[Feature]) -> Player:
    """The row stays, blank, for the games and records of others to refer to."""
    for player in lock_players(session, [player_id]):
        for feature in features:
            feature.erase(session, player)
        session.exec(delete(MessageRow).filter_by(player_id=player_id))
        player.telegram_id, player.name, player.hidden, player.settings = None, "", True, PlayerSettings()
        session.flush()
        scrubbing.owe_scrub(session.connection())
    return session.get_one(Player, player_id)


async def _tables_naming(database: Database, formats: Formats, player: int) -> set[int]:
    """Those that have not closed. Nothing but its details links a table to someone who has left it."""
    found, after = set(), 0
    while rows := await database.run(_that_may_name, player, OPEN, after, _READ_AT_A_TIME):
        found |= {table for table, details in rows if player in _named(read_details(details, formats))}
        after = rows[-1][0]
        await asyncio.sleep(0)
    return found


def _named(table: TableDetails) -> set[int | None]:
    return {
        table.seating.challenged,
        *table.seating.waiting,
        *table.seating.finishing_order,
        *(one for seat in table.seating.seats for one in (seat.player, seat.starter, seat.former)),
        *(one.identity for one in table.seating.tally),
        *(one.player for one in table.round.notes),
        *table.format.named,
    }


def _withdraw(table: Table, player: int) -> None:
    table.round.awards = tuple(one for one in table.round.awards if one.player != player)
    seating.remove(table, player, expelled=False)


def _that_may_name(
    session: Session, player: int, statuses: Collection[str], after: int, most: int
) -> Sequence[tuple[int, str]]:
    """Each id with its details. Searching those as text finds too many. A solo table names only its host."""
    query = select(TableRow.id, TableRow.details).where(
        col(TableRow.status).in_(statuses),
        TableRow.venue != "solo",
        TableRow.id > after,
        col(TableRow.details).contains(str(player)),
    )
    return session.exec(query.order_by(col(TableRow.id)).limit(most)).all()


def _solo_games(database: Database, player_id: int) -> Sequence[int]:
    """For a thread: no index has a table's host, so this reads them all."""
    tables = select(TableRow.id).filter_by(host_id=player_id, venue="solo")
    query = select(GameRow.id).where(col(GameRow.table_id).in_(tables))
    with translated(), database.engine.connect() as connection:
        return connection.scalars(query).all()


def delete_games(session: Session, games: Sequence[int]) -> None:
    for part in (StepRow, Result, Finish):
        session.exec(delete(part).where(col(part.game_id).in_(games)))
    session.exec(delete(GameRow).where(col(GameRow.id).in_(games)))
