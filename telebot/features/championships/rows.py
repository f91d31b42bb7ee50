"""Championships, and who is in each."""

from collections.abc import Collection, Sequence

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, Session, SQLModel, col, delete, or_, select

from telebot.features.ranks.rows import OVERALL, Rating
from telebot.store.ids import id_field
from telebot.store.messages import MessageRow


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


class EntryRow(SQLModel, table=True):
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
    session.exec(delete(EntryRow).filter_by(championship_id=championship_id))
    session.add_all(EntryRow(championship_id=championship_id, player_id=player) for player in players)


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
    entered = col(ChampionshipRow.id).in_(select(EntryRow.championship_id).filter_by(player_id=player))
    own = _ROWS.where(or_(entered, ChampionshipRow.organiser_id == player))
    return session.exec(own.where(col(ChampionshipRow.stage).in_(stages))).all()


def listed_ratings(session: Session, kind: str, players: Collection[int]) -> dict[int, int]:
    """A seed would give away the rating of someone who hides."""
    query = select(Rating.player_id, Rating.points).filter_by(kind=kind, scope=OVERALL, listed=True)
    return dict(session.exec(query.where(col(Rating.player_id).in_(players))).all())


def erase(session: Session, player: int) -> None:
    session.exec(delete(EntryRow).filter_by(player_id=player))


def ids_to_show(session: Session, kind: str, open_stages: Collection[str]) -> Sequence[int]:
    """Finds those whose message is behind, or has still to be forgotten."""
    own = select(ChampionshipRow.id).join(MessageRow, col(MessageRow.subject_id) == ChampionshipRow.id)
    is_owed = or_(
        MessageRow.shown_revision < ChampionshipRow.revision, col(ChampionshipRow.stage).not_in(open_stages)
    )
    return session.exec(own.where(MessageRow.kind == kind, is_owed)).all()
