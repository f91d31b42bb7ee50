"""The deal of the day: its seed, who has tried it, and which groups they follow it in."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection
from sqlmodel import Field, Session, SQLModel, col, delete, func, insert, or_, select, update

from telebot.features.bans.rows import Ban
from telebot.features.base import Json
from telebot.features.ranks.rows import Result
from telebot.runtime.dates import iso_date
from telebot.store.database import upsert
from telebot.store.models import Group, Player, Sitting, TableRow
from telebot.store.players import keyed_hash, read_key


class DailyDeal(SQLModel, table=True):
    __tablename__ = "daily_deal"

    day: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    seed: str = Field(repr=False)
    par: int | None = None  # the `hard` bot's place, from 0, once it has played


class DailyTry(SQLModel, table=True):
    __tablename__ = "daily_try"

    day: int = Field(primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)
    table_id: int = Field(foreign_key="card_table.id")
    days_before: int  # in a row, each played to the end
    ended: bool = False
    place: int | None = None  # from 0; None unless played to the end

    @property
    def streak(self) -> int:
        if self.place is not None:
            return self.days_before + 1
        return 0 if self.ended else self.days_before


class SpentTry(SQLModel, table=True):
    """All that is left of someone who erased their data on the day of a try."""

    __tablename__ = "daily_spent"

    day: int = Field(primary_key=True)
    digest: str = Field(primary_key=True)


class DailyFollower(SQLModel, table=True):
    """Has asked for the deal of the day in this group."""

    __tablename__ = "daily_follower"

    group_id: int = Field(foreign_key="chat.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)
    day: int  # when they last did


_NOT_BANNED = ~select(Ban.digest).where(Ban.player_id == DailyTry.player_id).exists()


def deal_of(session: Session, day: int) -> DailyDeal | None:
    return session.get(DailyDeal, day)


def deals(session: Session) -> Sequence[DailyDeal]:
    return session.exec(select(DailyDeal)).all()


def add_deal(session: Session, day: int, seed: str) -> DailyDeal:
    return session.merge(DailyDeal(day=day, seed=seed))


def set_par(session: Session, day: int, par: int) -> None:
    session.exec(update(DailyDeal).filter_by(day=day).values(par=par))


def try_of(session: Session, day: int, player: int) -> DailyTry | None:
    return session.get(DailyTry, (day, player))


def tries_of(session: Session, player: int) -> Sequence[DailyTry]:
    return session.exec(select(DailyTry).filter_by(player_id=player).order_by(col(DailyTry.day))).all()


def add_try(connection: Connection, new: DailyTry) -> None:
    """In the transaction that deals the cards. Its key is why nobody has two."""
    connection.execute(insert(DailyTry), new.model_dump())


def end_try(connection: Connection, day: int, table: int, player: int, place: int | None) -> None:
    theirs = update(DailyTry).filter_by(day=day, table_id=table, player_id=player)
    connection.execute(theirs.values(ended=True, place=place))


def count_by_place(session: Session, day: int, but: int) -> dict[int | None, int]:
    """Of the tries that have ended."""
    query = select(DailyTry.place, func.count()).filter_by(day=day, ended=True)
    others = query.where(DailyTry.player_id != but, _NOT_BANNED)
    return dict(session.exec(others.group_by(col(DailyTry.place))).all())


def in_group(
    session: Session, group_id: int, day: int, played_since: float
) -> Sequence[tuple[Player, DailyTry]]:
    """The ended tries of those who have been seen there and may be listed, best first."""
    known = (
        select(DailyFollower.player_id).filter_by(group_id=group_id),
        select(Result.player_id).where(Result.group_id == group_id, Result.ended_at >= played_since),
        select(Sitting.player_id).join(TableRow).where(TableRow.group_id == group_id),
    )
    query = (
        select(Player, DailyTry)
        .join(DailyTry)
        .where(DailyTry.day == day, col(DailyTry.ended), ~col(Player.hidden), _NOT_BANNED)
        .where(or_(*(col(DailyTry.player_id).in_(some) for some in known)))
        .order_by(col(DailyTry.place).nulls_last(), col(DailyTry.days_before).desc(), col(DailyTry.table_id))
    )
    return session.exec(query).all()


def follow(session: Session, group_id: int, player: int, day: int) -> None:
    upsert(session.connection(), DailyFollower, [{"group_id": group_id, "player_id": player, "day": day}])


def followed_by(session: Session, player: int) -> Sequence[tuple[str, int]]:
    """Each group's title, and the day."""
    query = select(Group.title, DailyFollower.day).join(DailyFollower)
    return session.exec(query.where(DailyFollower.player_id == player).order_by(col(Group.id))).all()


def _digest(session: Session, day: int, telegram_id: int) -> str:
    """It matches neither a ban's nor another day's."""
    return keyed_hash(read_key(session) + str(day).encode(), telegram_id)


def spent_try(session: Session, day: int, telegram_id: int) -> SpentTry | None:
    return session.get(SpentTry, (day, _digest(session, day, telegram_id)))


def keep_spent(session: Session, day: int, player: int, telegram_id: int) -> None:
    if try_of(session, day, player):
        session.merge(SpentTry(day=day, digest=_digest(session, day, telegram_id)))


def forget_spent(session: Session, before: int) -> None:
    session.exec(delete(SpentTry).where(col(SpentTry.day) < before))


def unfinished_tables(session: Session, before: int) -> Sequence[int]:
    return session.exec(select(DailyTry.table_id).filter_by(ended=False).where(DailyTry.day < before)).all()


def forget(session: Session, tries_before: int, followers_before: int) -> None:
    session.exec(delete(DailyTry).where(col(DailyTry.day) < tries_before))
    session.exec(delete(DailyDeal).where(col(DailyDeal.day) < tries_before))
    session.exec(delete(DailyFollower).where(col(DailyFollower.day) < followers_before))


class DailyReport(NamedTuple):
    """Places count from 0. None is for giving up, which is worse than any."""

    day: int
    place: int | None
    streak: int
    par: int | None  # the `hard` bot's place, if it has played yet
    others: dict[int | None, int]  # how many took each place

    @property
    def level_with(self) -> int:
        return self.others.get(self.place, 0)

    @property
    def ahead_of(self) -> int:
        if (own := self.place) is None:
            return 0
        return sum(count for place, count in self.others.items() if place is None or place > own)

    @property
    def behind(self) -> int:
        return sum(self.others.values()) - self.ahead_of - self.level_with


def daily_report(session: Session, day: int, player: int) -> DailyReport | None:
    """None until their try has ended, and again once the day is forgotten."""
    own, deal = try_of(session, day, player), deal_of(session, day)
    if own is None or deal is None or not own.ended:
        return None
    return DailyReport(day, own.place, own.streak, deal.par, count_by_place(session, day, player))


def erase(session: Session, player: int) -> None:
    for record in (DailyTry, DailyFollower):
        session.exec(delete(record).filter_by(player_id=player))


def export(session: Session, player: Player) -> Json:
    spent = (spent_try(session, deal.day, player.telegram_id or 0) for deal in deals(session))
    return {
        "tries": [
            {
                "day": iso_date(one.day),
                "table": one.table_id,
                "ended": one.ended,
                "place": None if one.place is None else one.place + 1,
                "streak": one.streak,
            }
            for one in tries_of(session, player.id)
        ],
        "asked_in": [
            {"group": title, "day": iso_date(day)} for title, day in followed_by(session, player.id)
        ],
        "before_erasure": [{"day": iso_date(one.day), "keyed_hash": one.digest} for one in spent if one],
    }
