"""Queries on players and groups."""

import hmac
from collections.abc import Collection, Sequence

from sqlalchemy import BindParameter, bindparam
from sqlmodel import Session, col, or_, select, update

from telebot.store.database import only_reads
from telebot.store.models import Group, HashKey, Player

_PLAYER = select(Player).where(Player.telegram_id == bindparam("telegram"))
_GROUP = select(Group).where(
    or_(Group.telegram_id == bindparam("telegram"), Group.former_telegram_id == bindparam("telegram"))
)
_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_LOCK_PLAYERS = (
    select(Player)
    .where(col(Player.id).in_(_IDS), col(Player.telegram_id).is_not(None))
    .order_by(col(Player.id))
    .with_for_update(key_share=True)  # It does not wait for transactions that merely refer to the player.
)


@only_reads
def find_player(session: Session, telegram_id: int) -> Player | None:
    return session.exec(_PLAYER, params={"telegram": telegram_id}).first()


@only_reads
def find_group(session: Session, telegram_id: int) -> Group | None:
    return session.exec(_GROUP, params={"telegram": telegram_id}).first()


def save_player(session: Session, player: Player) -> Player:
    """All of a new one; of a stored one, the name and the settings."""
    if not player.id:
        return session.merge(player)
    session.exec(update(Player).filter_by(id=player.id).values(name=player.name, settings=player.settings))
    return player


def migrate_group(session: Session, old: int, new: int) -> list[Group]:
    """Gives a group its supergroup's id, once. Returns the groups that changed, the migrated one last."""
    group = session.exec(select(Group).where(Group.telegram_id == old)).first()
    if group is None:
        return []
    # A message from the supergroup can overtake the news of the migration and leave a row of its own.
    displaced = session.exec(select(Group).where(Group.telegram_id == new)).all()
    for other in displaced:
        other.telegram_id = None
    session.flush()
    group.telegram_id, group.former_telegram_id = new, old
    return [*displaced, group]


def lock_players(session: Session, ids: Collection[int]) -> Sequence[Player]:
    """Locks their rows, in order, so that none is erased meanwhile. The erased are left out."""
    return session.exec(_LOCK_PLAYERS, params={"ids": list(ids)}).all()


def read_key(session: Session) -> bytes:
    return bytes.fromhex(session.exec(select(HashKey.secret)).one())


def keyed_hash(key: bytes, telegram_id: int) -> str:
    """Recognises a Telegram id without keeping it. The database's own key outlives any token."""
    return hmac.digest(key, str(telegram_id).encode(), "sha256").hex()
