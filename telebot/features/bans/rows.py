"""Bans. They have rows of their own, since the bot caches players and groups and writes those back whole."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Double
from sqlmodel import Field, Session, SQLModel, col, delete, or_, select, update
from sqlmodel.sql.expression import Select

from telebot.store.database import only_reads
from telebot.store.models import Group, Player, Sitting, TableRow
from telebot.store.players import find_group, find_player, keyed_hash, lock_players, read_key


class Ban(SQLModel, table=True):
    """Of a user or a group."""

    digest: str = Field(primary_key=True)  # the keyed hash of Telegram's id
    player_id: int | None = Field(default=None, foreign_key="player.id", unique=True)  # None once erased
    chat_id: int | None = Field(default=None, sa_type=BigInteger)  # a group's, which may have no row
    banned_at: float = Field(sa_type=Double)
    told: bool = False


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
    return True


def lift(session: Session, bans: Collection[Ban]) -> list[int]:
    """Returns the players who were banned."""
    players = [ban.player_id for ban in bans if ban.player_id]
    lock_players(session, players)  # before the ban's row, as an erasure does
    session.exec(delete(Ban).where(col(Ban.digest).in_([ban.digest for ban in bans])))
    return players


def set_told(session: Session, digest: str, told: bool) -> bool:
    """Whether that changed anything, so that of two who would tell, only one does."""
    return bool(session.exec(update(Ban).filter_by(digest=digest, told=not told).values(told=told)).rowcount)


def tables_touched(session: Session, statuses: Collection[str]) -> set[int]:
    """Those in a banned group, or with a banned player."""
    seated = select(Sitting.table_id).join(Ban, col(Ban.player_id) == Sitting.player_id)
    hosted = select(TableRow.id).join(Group).join(Ban, _ITS_GROUP).where(col(TableRow.status).in_(statuses))
    return {*session.exec(seated), *session.exec(hosted)}


def banned_among(session: Session, players: Collection[int]) -> set[int | None]:
    return set(session.exec(select(Ban.player_id).where(col(Ban.player_id).in_(players))))


def of_player(session: Session, player: int) -> Ban | None:
    return session.exec(select(Ban).filter_by(player_id=player)).first()


def unlink(session: Session, player: int) -> None:
    """Their ban stays, as its hash alone."""
    session.exec(update(Ban).filter_by(player_id=player).values(player_id=None))


def erased_or_banned(session: Session, players: Collection[int]) -> Sequence[int]:
    is_out = or_(col(Player.telegram_id).is_(None), select(Ban).where(Ban.player_id == Player.id).exists())
    return session.exec(select(Player.id).where(col(Player.id).in_(players), is_out)).all()


def is_group_shut(session: Session, group_id: int) -> bool:
    """Banned, or replaced by the row of the group that it used to be."""
    group = session.get_one(Group, group_id)
    bans = select(Ban).where(col(Ban.chat_id).in_([group.telegram_id, group.former_telegram_id or 0]))
    return group.telegram_id is None or session.exec(bans).first() is not None
