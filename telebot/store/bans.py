"""Bans. They have rows of their own, since the bot caches players and groups and writes those back whole."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlmodel import Session, col, delete, or_, select, update
from sqlmodel.sql.expression import Select

from telebot.store.database import only_reads
from telebot.store.keyed_hash import keyed_hash, read_key
from telebot.store.models import Ban, Group, Player, Sitting, TableRow
from telebot.store.players import find_group, find_player
from telebot.store.ranks import lock_players, relist

# Whichever of a group's two ids was banned.
_ITS_GROUP = or_(col(Group.telegram_id) == Ban.chat_id, col(Group.former_telegram_id) == Ban.chat_id)
_IN_FORCE = (
    Select[str, float, bool, int | None, int | None, int | None, int | None, int | None](
        *map(col, (Ban.digest, Ban.banned_at, Ban.told, Ban.player_id)),
        *map(col, (Group.id, Group.telegram_id, Group.former_telegram_id, Ban.chat_id)),
    )
    .select_from(Ban)
    .outerjoin(Group, _ITS_GROUP)
    .order_by(col(Ban.digest))
)


class BanInForce(NamedTuple):
    digest: str
    banned_at: float
    told: bool
    player_id: int | None
    group_id: int | None
    chat_ids: tuple[int, ...]  # a group's, the present one first

    @property
    def identity(self) -> tuple[str, float]:
        """A ban that is lifted and made again is another."""
        return self.digest, self.banned_at


@only_reads
def in_force(session: Session) -> list[BanInForce]:
    return [
        BanInForce(digest, at, told, player, group, tuple(filter(None, chats)))
        for digest, at, told, player, group, *chats in session.exec(_IN_FORCE)
    ]


def listing(session: Session) -> Sequence[tuple[Ban, Player | None, Group | None]]:
    query = select(Ban, Player, Group).select_from(Ban).outerjoin(Player).outerjoin(Group, _ITS_GROUP)
    return session.exec(query.order_by(col(Ban.banned_at))).all()


def bans_on(session: Session, telegram_id: int) -> Sequence[Ban]:
    """An upgraded group may have one under each id."""
    group, key = find_group(session, telegram_id) if telegram_id < 0 else None, read_key(session)
    ids = (group.telegram_id, group.former_telegram_id) if group else (telegram_id,)
    digests = [keyed_hash(key, one) for one in ids if one]
    return session.exec(select(Ban).where(col(Ban.digest).in_(digests))).all()


def starting_with(session: Session, digest: str) -> Sequence[Ban]:
    return session.exec(select(Ban).where(col(Ban.digest).startswith(digest))).all()


def add(session: Session, telegram_id: int, now: float) -> bool:
    """False if they are banned already."""
    if bans_on(session, telegram_id):
        return False
    ban = Ban(digest=keyed_hash(read_key(session), telegram_id), banned_at=now)
    session.add(ban)
    session.flush()  # SQLite locks at the first write, and no game may end between the reads below.
    if telegram_id < 0:
        ban.chat_id = telegram_id
        return True
    # A stranger's id goes where any player's does, so that they too can see and erase it.
    player = find_player(session, telegram_id) or session.merge(Player(telegram_id=telegram_id, name=""))
    session.flush()
    for present in lock_players(session, [player.id]):
        ban.player_id = present.id
        relist(session, present.id, False)
    return True


def lift(session: Session, bans: Collection[Ban]) -> None:
    players = [ban.player_id for ban in bans if ban.player_id]
    lock_players(session, players)  # before the ban's row, as an erasure does
    session.exec(delete(Ban).where(col(Ban.digest).in_([ban.digest for ban in bans])))
    session.expire_all()  # On SQLite it is only now that nobody else can hide.
    for player in lock_players(session, players):
        relist(session, player.id, not player.hidden)


def set_told(session: Session, digest: str, told: bool) -> bool:
    """Whether that changed anything, so that of two who would tell, only one does."""
    return bool(session.exec(update(Ban).filter_by(digest=digest, told=not told).values(told=told)).rowcount)


def tables_touched(session: Session, statuses: Collection[str]) -> set[int]:
    """Those in a banned group, or with a banned player."""
    seated = select(Sitting.table_id).join(Ban, col(Ban.player_id) == Sitting.player_id)
    hosted = select(TableRow.id).join(Group).join(Ban, _ITS_GROUP).where(col(TableRow.status).in_(statuses))
    return {*session.exec(seated), *session.exec(hosted)}
