"""`kakajale ban`, `unban` and `bans`. They only write to the database: the bot finds the change by itself."""

import time
from collections.abc import Collection

from sqlmodel import Session

from telebot.errors import HostError
from telebot.features.bans import rows
from telebot.features.ranks.rows import relist
from telebot.hosting.directory import known_as, name_of
from telebot.hosting.terminal import day
from telebot.players.players import NOT_PEOPLE
from telebot.store import host_access
from telebot.store.models import Player
from telebot.store.players import find_player, lock_players

_HASH_SHOWN = 8
_LEAST_USER_ID = 1_000_000  # nearly
_ROW = "{:>15}  {:<10}  {:<4}  {}"


def ban(url: str, telegram_id: int) -> None:
    print(host_access.write(url, _ban, telegram_id))


def unban(url: str, who: int | str) -> None:
    """By Telegram's id, or by the start of the hash that an erased player's ban is listed under."""
    print(host_access.write(url, _unban, who))


def list_bans(url: str) -> None:
    bans = host_access.read(url, rows.listing)
    print(_ROW.format("Telegram id", "since", "told", "name") if bans else "Nobody is banned.")
    for one, player, group in bans:
        row = player or group
        known_id = (row and row.telegram_id) or one.chat_id
        name = name_of(row) if known_id else "(erased)"
        shown_id = known_id or f"hash={one.digest[:_HASH_SHOWN]}"
        print(_ROW.format(shown_id, day(one.banned_at), "yes" if one.told else "no", name))


def add(session: Session, telegram_id: int, now: float) -> bool:
    """Bans them, and takes them off the leaderboards. False if they are banned already."""
    added = rows.add(session, telegram_id, now)
    if added and (player := find_player(session, telegram_id)):
        relist(session, player.id, False)
    return added


def lift(session: Session, bans: Collection[rows.Ban]) -> None:
    players = rows.lift(session, bans)
    session.expire_all()  # On SQLite it is only now that nobody else can hide.
    for player in lock_players(session, players):
        relist(session, player.id, not player.hidden)


def _ban(session: Session, telegram_id: int) -> str:
    _refuse_a_slip(session, telegram_id)
    added = add(session, telegram_id, time.time())
    return f"{'Banned' if added else 'Already banned:'} {_described(session, telegram_id)}"


def _refuse_a_slip(session: Session, telegram_id: int) -> None:
    if telegram_id in NOT_PEOPLE:
        raise HostError(f"{telegram_id} is shared by all who write as a group or a channel: ban the group")
    if known_as(session, telegram_id):
        return
    if group := known_as(session, -telegram_id):
        raise HostError(f"Nobody has the id {telegram_id}: did you mean {-telegram_id}, {name_of(group)}?")
    if 0 < telegram_id < _LEAST_USER_ID and session.get(Player, telegram_id) is not None:
        raise HostError(f"That is the log's number: `kakajale find player={telegram_id}` gives Telegram's id")


def _unban(session: Session, who: int | str) -> str:
    if isinstance(who, int):
        bans, described = rows.bans_on(session, who), _described(session, who)
    else:
        bans, described = rows.starting_with(session, who), f"hash={who}"
    if not bans:
        raise HostError(f"There is no ban on {described}: `kakajale bans` lists them")
    lift(session, bans)
    return f"Unbanned {described}"


def _described(session: Session, telegram_id: int) -> str:
    return f"{'group' if telegram_id < 0 else 'user'} {telegram_id} {name_of(known_as(session, telegram_id))}"
