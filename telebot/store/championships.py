"""Championships, and who is in each."""

from collections.abc import Collection, Sequence

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, Session, SQLModel, col, delete, or_, select

from telebot.store.ids import id_field
from telebot.store.models import Ban, Group, Player
from telebot.store.rank_models import OVERALL, Rating


class ChampionshipRow(SQLModel, table=True):
    __tablename__ = "championship"
    __table_args__ = (Index("ix_championship_group", "group_id", "stage"),)

    id: int = id_field("championship")
    group_id: int = Field(foreign_key="chat.id")
    kind: str
    organiser_id: int = Field(foreign_key="player.id", index=True)
    stage: str = Field(index=True)
    revision: int
    sign_up_until: float = Field(sa_type=Double)
    details: str = Field(sa_type=Text)  # `ChampionshipDetails`


class Entry(SQLModel, table=True):
    """For finding a player's championships."""

    __tablename__ = "championship_entry"

    championship_id: int = Field(foreign_key="championship.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)


_ROWS = select(ChampionshipRow).order_by(col(ChampionshipRow.id))


def save(session: Session, row: ChampionshipRow) -> int:
    stored = session.merge(row)
    session.flush()
    return stored.id


def set_entries(session: Session, championship_id: int, players: Collection[int]) -> None:
    session.exec(delete(Entry).filter_by(championship_id=championship_id))
    session.add_all(Entry(championship_id=championship_id, player_id=player) for player in players)


def find(session: Session, championship_id: int) -> ChampionshipRow | None:
    return session.get(ChampionshipRow, championship_id)


def ids_at(session: Session, stages: Collection[str]) -> Sequence[int]:
    return session.exec(select(ChampionshipRow.id).where(col(ChampionshipRow.stage).in_(stages))).all()


def in_group(session: Session, group_id: int, stages: Collection[str]) -> Sequence[ChampionshipRow]:
    return session.exec(
        _ROWS.filter_by(group_id=group_id).where(col(ChampionshipRow.stage).in_(stages))
    ).all()


def of_player(session: Session, player: int, stages: Collection[str]) -> Sequence[ChampionshipRow]:
    """Those that they have entered or organise."""
    entered = col(ChampionshipRow.id).in_(select(Entry.championship_id).filter_by(player_id=player))
    own = _ROWS.where(or_(entered, ChampionshipRow.organiser_id == player))
    return session.exec(own.where(col(ChampionshipRow.stage).in_(stages))).all()


def listed_ratings(session: Session, kind: str, players: Collection[int]) -> dict[int, int]:
    """A seed would give away the rating of someone who hides."""
    query = select(Rating.player_id, Rating.points).filter_by(kind=kind, scope=OVERALL, listed=True)
    return dict(session.exec(query.where(col(Rating.player_id).in_(players))).all())


def erased_or_banned(session: Session, players: Collection[int]) -> Sequence[int]:
    is_out = or_(col(Player.telegram_id).is_(None), select(Ban).where(Ban.player_id == Player.id).exists())
    return session.exec(select(Player.id).where(col(Player.id).in_(players), is_out)).all()


def is_group_shut(session: Session, group_id: int) -> bool:
    """Banned, or replaced by the row of the group that it used to be."""
    group = session.get_one(Group, group_id)
    bans = select(Ban).where(col(Ban.chat_id).in_([group.telegram_id, group.former_telegram_id or 0]))
    return group.telegram_id is None or session.exec(bans).first() is not None
