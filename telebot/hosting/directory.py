"""`kakajale find`: the Telegram id of a player or a group, from a name or from an id in the log."""

import re
import unicodedata
from collections.abc import Sequence

from sqlmodel import Session, col, func, select

from telebot.errors import HostError
from telebot.features.bans.rows import bans_on
from telebot.features.ranks.rows import Result
from telebot.hosting.terminal import day, quoted
from telebot.store import host_access
from telebot.store.models import Group, Player, Sitting, TableRow
from telebot.store.players import find_group, find_player

_MOST = 50
_ROW = "{:>15}  {:<16} {:>5}  {:<10}  {}"


def find(url: str, wanted: str) -> None:
    lines, more = host_access.read(url, _lines, wanted.strip())
    if not lines:
        raise HostError(f"No player or group matches {quoted(wanted)}")
    print(_ROW.format("Telegram id", "in the log", "games", "last game", "name"), *lines, sep="\n")
    if more:
        print(f"and {more:,} more: give more of the name")


def known_as(session: Session, telegram_id: int) -> Player | Group | None:
    return find_group(session, telegram_id) if telegram_id < 0 else find_player(session, telegram_id)


def name_of(row: Player | Group | None) -> str:
    name = row and (row.name if isinstance(row, Player) else row.title)
    return quoted(name) if name else "(name unknown)"


def _lines(session: Session, wanted: str) -> tuple[list[str], int]:
    """And how many were left out."""
    ids = _matches(session, wanted)
    rows = [known_as(session, one) for one in ids[:_MOST]]
    return [_line(session, row) for row in rows if row], len(ids[_MOST:])


def _matches(session: Session, wanted: str) -> list[int]:
    if logged := re.fullmatch(r"(player|group|table)=([0-9]{1,9})", wanted):
        kind, number = logged[1], int(logged[2])
        if kind == "table":
            return [row.telegram_id for row in _at_table(session, number) if row.telegram_id]
        row = session.get(Player, number) if kind == "player" else session.get(Group, number)
        return [row.telegram_id] if row and row.telegram_id else []
    if (given := re.fullmatch(r"(?:chat=)?(-?[0-9]{1,16})", wanted)) and known_as(session, int(given[1])):
        return [int(given[1])]
    part = _plain(wanted)
    # The databases fold only ASCII, or fold differently. Whole names go first.
    found = [(plain != part, one) for one, name in _names(session) if part in (plain := _plain(name))]
    return [one for _, one in sorted(found, key=lambda match: match[0])]


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def _line(session: Session, row: Player | Group) -> str:
    games, last = _games_of(session, row)
    logged = f"{'player' if isinstance(row, Player) else 'group'}={row.id}"
    banned = "banned: " if row.telegram_id and bans_on(session, row.telegram_id) else ""
    return _ROW.format(row.telegram_id, logged, games, day(last) if last else "-", banned + name_of(row))


def _names(session: Session) -> list[tuple[int, str]]:
    """Of every player and group, by Telegram's id, the newest first."""
    players = select(Player.telegram_id, Player.name).order_by(col(Player.id).desc())
    groups = select(Group.telegram_id, Group.title).order_by(col(Group.id).desc())
    return [(number, name) for query in (groups, players) for number, name in session.exec(query) if number]


def _at_table(session: Session, table_id: int) -> list[Player | Group]:
    """Its group, its host, and whoever sits there."""
    table = session.get(TableRow, table_id)
    if table is None:
        return []
    seated: Sequence[int] = session.exec(select(Sitting.player_id).filter_by(table_id=table_id)).all()
    players = [session.get_one(Player, one) for one in dict.fromkeys((table.host_id, *seated))]
    return [session.get_one(Group, table.group_id), *players] if table.group_id else [*players]


def _games_of(session: Session, row: Player | Group) -> tuple[int, float | None]:
    """How many have been recorded, and when the last one ended."""
    theirs = (Result.player_id if isinstance(row, Player) else Result.group_id) == row.id
    query = select(func.count(col(Result.game_id).distinct()), func.max(Result.ended_at))
    return session.exec(query.where(theirs)).one()
