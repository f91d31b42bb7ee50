"""Queries on players and groups."""

from sqlalchemy import bindparam
from sqlmodel import Session, or_, select, update

from telebot.store import next_game
from telebot.store.database import only_reads
from telebot.store.models import Group, Player

_PLAYER = select(Player).where(Player.telegram_id == bindparam("telegram"))
_GROUP = select(Group).where(
    or_(Group.telegram_id == bindparam("telegram"), Group.former_telegram_id == bindparam("telegram"))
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
        next_game.move(session, other.id, group.id)
    session.flush()
    group.telegram_id, group.former_telegram_id = new, old
    return [*displaced, group]
