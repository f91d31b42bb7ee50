"""Stores who wants to hear of a group's next table, within the limits on that."""

from collections.abc import Collection, Sequence

from sqlalchemy import Double
from sqlmodel import Field, Session, SQLModel, col, delete, func, select, update

from telebot.errors import Refused
from telebot.store.models import Group, TableRow
from telebot.store.players import lock_players

LASTS_SECONDS = 7 * 86_400
MOST_GROUPS, MOST_IN_A_GROUP = 20, 200


class NextGameRequest(SQLModel, table=True):
    __tablename__ = "next_game_request"

    group_id: int = Field(foreign_key="chat.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)
    expires_at: float = Field(sa_type=Double, index=True)
    after_table: int  # Any table with a higher id is news, so opening one has nothing to write here.


def find(session: Session, group_id: int, player: int) -> NextGameRequest | None:
    return session.get(NextGameRequest, (group_id, player))


def of_player(session: Session, player: int, now: float = 0) -> Sequence[tuple[NextGameRequest, str]]:
    """Each with its group's title, the soonest to expire first."""
    query = select(NextGameRequest, Group.title).join(Group).order_by(col(NextGameRequest.expires_at))
    own = query.where(NextGameRequest.player_id == player, NextGameRequest.expires_at > now)
    return session.exec(own).all()


def count_in_group(session: Session, group_id: int) -> int:
    return session.exec(select(func.count()).where(NextGameRequest.group_id == group_id)).one()


def players_due(session: Session, group_id: int, table_id: int, now: float) -> Sequence[int]:
    query = select(NextGameRequest.player_id).filter_by(group_id=group_id)
    due = query.where(NextGameRequest.after_table < table_id, NextGameRequest.expires_at > now)
    return session.exec(due.order_by(col(NextGameRequest.expires_at))).all()


def tables_due(session: Session, statuses: Collection[str], now: float, player: int | None) -> Sequence[int]:
    """In each group, the newest that this player, or anyone, has still to hear of."""
    query = (
        select(func.max(TableRow.id))
        .join(NextGameRequest, col(NextGameRequest.group_id) == TableRow.group_id)
        .where(col(TableRow.status).in_(statuses), TableRow.id > NextGameRequest.after_table)
        .where(NextGameRequest.expires_at > now)
        .group_by(col(TableRow.group_id))
    )
    return session.exec(query.where(NextGameRequest.player_id == player) if player else query).all()


def claim(session: Session, group_id: int, player: int, table_id: int, now: float) -> NextGameRequest | None:
    """Takes the request away, if this table answers it."""
    request = find(session, group_id, player)
    if request is None or request.after_table >= table_id or request.expires_at <= now:
        return None
    copy = NextGameRequest(**request.model_dump())
    return copy if remove(session, group_id, player) else None


def remove(session: Session, group_id: int, player: int) -> bool:
    return bool(session.exec(delete(NextGameRequest).filter_by(group_id=group_id, player_id=player)).rowcount)


def remove_expired(session: Session, now: float) -> None:
    session.exec(delete(NextGameRequest).where(col(NextGameRequest.expires_at) <= now))


def move(session: Session, old_group: int, new_group: int) -> None:
    """For two rows that turn out to be one group."""
    asked_again = select(NextGameRequest.player_id).filter_by(group_id=old_group)
    earlier = delete(NextGameRequest).filter_by(group_id=new_group)
    session.exec(earlier.where(col(NextGameRequest.player_id).in_(session.exec(asked_again).all())))
    session.exec(update(NextGameRequest).filter_by(group_id=old_group).values(group_id=new_group))


def ask(session: Session, group_id: int, player: int, now: float) -> None:
    """Asking again starts the week afresh."""
    if not lock_players(session, [player]):  # erased this instant
        return
    remove_expired(session, now)
    if request := find(session, group_id, player):
        request.expires_at, request.after_table = now + LASTS_SECONDS, last_table_id(session)
        return
    if len(of_player(session, player)) >= MOST_GROUPS:
        raise Refused("next-game-too-many", count=MOST_GROUPS)
    if count_in_group(session, group_id) >= MOST_IN_A_GROUP:
        raise Refused("next-game-group-full", count=MOST_IN_A_GROUP)
    until, after = now + LASTS_SECONDS, last_table_id(session)
    session.add(NextGameRequest(group_id=group_id, player_id=player, expires_at=until, after_table=after))


def restore(session: Session, request: NextGameRequest) -> None:
    """Its message did not go. They may have asked again meanwhile, or been erased."""
    if lock_players(session, [request.player_id]) and not find(session, request.group_id, request.player_id):
        session.add(request)


def last_table_id(session: Session) -> int:
    return session.exec(select(func.max(TableRow.id))).one() or 0


def erase(session: Session, player: int) -> None:
    session.exec(delete(NextGameRequest).filter_by(player_id=player))
