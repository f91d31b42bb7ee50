"""Gives out the ids that buttons and links carry, in rising order, and none of them twice.

A counter remembers the ids of deleted rows. It cannot remember what a restore has taken away, so every start
also sends it ahead to the clock, at one id a second. Ids are used more slowly than that, so whatever was lost
lies behind. Where the clock is not clearly ahead, the counter leaps a random way instead.
"""

import secrets
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Update, case, column, table
from sqlmodel import Field, Session, SQLModel, col, func, select, update

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
_LAST_SECOND = 900_000_000  # in 2054. A later clock is not followed, since a button has room for 9 digits.
_CLEARLY = 60
_SHORTEST_LEAP, _LONGEST_LEAP = 1_000, 10_000


class IdCounter(SQLModel, table=True):
    """One row for each table that takes its ids from here, made by a migration."""

    __tablename__ = "id_counter"

    name: str = Field(primary_key=True)
    last: int
    floor: int  # for the next id. It is apart from `last` so that a start that uses no id spends none.


def id_field(name: str) -> Any:
    """The primary key of the table with that name."""

    def new_id(context: Any) -> int:
        return int(context.connection.execute(_take(name)).scalar_one())

    return Field(default=None, primary_key=True, sa_column_kwargs={"default": new_id})


def move_on(session: Session, now: float, last_up: float | None, is_restored: bool) -> None:
    """At each start. `last_up` is the latest time that the database knows of, which shows up a slow clock."""
    today, known = _second(now), _second(last_up or 0)
    for counter in session.exec(select(IdCounter)).all():
        if today >= max(counter.last + _CLEARLY, known) and not is_restored:
            counter.floor = today
        else:
            leap = _SHORTEST_LEAP + secrets.randbelow(_LONGEST_LEAP - _SHORTEST_LEAP)
            # A run that was lost may itself have leapt ahead of the clock.
            counter.floor = max(counter.last, today, known) + leap + is_restored * _LONGEST_LEAP


def _second(date: float) -> int:
    """0 for a date that cannot be right."""
    second = int(date - _EPOCH)
    return second if 0 < second < _LAST_SECOND else 0


@cache
def _take(name: str) -> Update:
    # Rows may also have been given their ids from outside, as by an import.
    highest = select(func.coalesce(func.max(table(name, column("id")).c.id), 0)).scalar_subquery()
    following = _greater(_greater(col(IdCounter.last), highest) + 1, col(IdCounter.floor))
    return update(IdCounter).filter_by(name=name).values(last=following).returning(col(IdCounter.last))


def _greater(one: Any, other: Any) -> ColumnElement[int]:
    return case((one > other, one), else_=other)
