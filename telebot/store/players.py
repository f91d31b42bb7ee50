"""Queries on players and groups."""

from sqlmodel import Session, or_, select

from telebot.store.models import Group, Player


def find_player(session: Session, telegram_id: int) -> Player | None:
    return session.exec(select(Player).where(Player.telegram_id == telegram_id)).first()


def find_group(session: Session, telegram_id: int) -> Group | None:
    matches = or_(Group.telegram_id == telegram_id, Group.former_telegram_id == telegram_id)
    return session.exec(select(Group).where(matches)).first()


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
