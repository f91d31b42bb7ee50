"""A group's hall of fame, for the winners of any kind of contest."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import JSON, Double, UniqueConstraint
from sqlmodel import Field, Session, SQLModel, and_, col, delete, desc, func, select, update

from telebot.features.bans.rows import Ban
from telebot.store.database import only_reads
from telebot.store.models import Group, Player
from telebot.store.players import lock_players

MOST_KEPT = 240  # for each group, contest and game: twenty years of months
HONOURS_A_PAGE = 8


class Honour(SQLModel, table=True):
    __table_args__ = (UniqueConstraint("group_id", "contest", "kind", "edition"),)

    id: int = Field(default=None, primary_key=True)
    group_id: int = Field(foreign_key="chat.id")
    contest: str  # Its line in the hall of fame is `honour-<contest>` in the locales.
    kind: str
    edition: int  # which one of that contest: a season's is its month
    player_id: int = Field(foreign_key="player.id", index=True)
    month: int  # that it is listed under, as 202703
    won_at: float = Field(sa_type=Double)
    figures: dict[str, int] = Field(sa_type=JSON)  # that line's variables
    announced: bool = True  # False only for a season's: a group is checked for news once a month


NamedHonour = tuple[str, Honour]

_IS_SHOWN = and_(
    ~col(Player.hidden),
    col(Player.telegram_id).is_not(None),
    ~select(Ban).where(Ban.player_id == Player.id).exists(),
)
_LATEST_FIRST = desc(Honour.won_at), col(Honour.kind), desc(Honour.id)
_SHOWN = select(Player.name, Honour).join(Player).where(_IS_SHOWN).order_by(*_LATEST_FIRST)


class HallPage(NamedTuple):
    honours: Sequence[NamedHonour]  # the latest first
    number: int  # from 1
    pages: int


def shown_names(session: Session, group_id: int, players: Collection[int]) -> dict[int, str]:
    """Of those who are not hidden, banned, erased or gone from the group."""
    found = session.exec(select(Player).where(col(Player.id).in_(players), _IS_SHOWN))
    return {one.id: one.name for one in found if group_id not in one.settings.gone_from}


def add(session: Session, honour: Honour, most_kept: int) -> None:
    """The oldest make room."""
    series = select(Honour.id).filter_by(group_id=honour.group_id, contest=honour.contest, kind=honour.kind)
    if session.exec(series.filter_by(edition=honour.edition)).first() is None:
        session.add(honour)
        oldest = session.exec(series.order_by(*_LATEST_FIRST).offset(most_kept)).all()
        session.exec(delete(Honour).where(col(Honour.id).in_(oldest)))


def count_shown(session: Session, group_id: int, kinds: Collection[str]) -> int:
    query = select(func.count()).select_from(Honour).join(Player).where(_IS_SHOWN)
    return session.exec(query.where(Honour.group_id == group_id, col(Honour.kind).in_(kinds))).one()


def shown(
    session: Session, group_id: int, kinds: Collection[str], most: int, skipped: int
) -> Sequence[NamedHonour]:
    query = _SHOWN.where(Honour.group_id == group_id, col(Honour.kind).in_(kinds))
    return session.exec(query.limit(most).offset(skipped)).all()


@only_reads
def has_unannounced(session: Session, group_id: int) -> bool:
    return session.exec(select(Honour.id).filter_by(group_id=group_id, announced=False)).first() is not None


def claim_unannounced(
    session: Session, group_id: int, kinds: Collection[str]
) -> tuple[Sequence[int], Sequence[NamedHonour]]:
    """Marks them all as announced. Returns their ids, and those of them that may be shown."""
    claim = update(Honour).filter_by(group_id=group_id, announced=False).values(announced=True)
    ids = session.scalars(claim.returning(col(Honour.id))).all()
    return ids, session.exec(_SHOWN.where(col(Honour.id).in_(ids), col(Honour.kind).in_(kinds))).all()


def unclaim(session: Session, ids: Collection[int]) -> None:
    session.exec(update(Honour).where(col(Honour.id).in_(ids)).values(announced=False))


def of_player(session: Session, player: int) -> Sequence[tuple[Honour, str]]:
    """Each with its group's title."""
    query = select(Honour, Group.title).join(Group).where(Honour.player_id == player)
    return session.exec(query.order_by(*_LATEST_FIRST)).all()


def award(session: Session, honour: Honour) -> None:
    """Does nothing if that edition has its winner already, or if this one has been erased."""
    if lock_players(session, [honour.player_id]):
        add(session, honour, MOST_KEPT)


def hall_page(session: Session, group_id: int, kinds: Collection[str], number: int) -> HallPage:
    """The nearest that there is, since a button may be older than someone's hiding."""
    pages = max(1, -(-count_shown(session, group_id, kinds) // HONOURS_A_PAGE))
    number = min(max(number, 1), pages)
    honours = shown(session, group_id, kinds, HONOURS_A_PAGE, (number - 1) * HONOURS_A_PAGE)
    return HallPage(honours, number, pages)


def erase(session: Session, player: int) -> None:
    session.exec(delete(Honour).filter_by(player_id=player))
