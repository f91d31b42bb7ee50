"""Finds the tables whose details mention a player."""

from collections.abc import Collection, Sequence

from sqlmodel import Session, col, select

from telebot.store.models import TableRow


def that_may_name(
    session: Session, player: int, statuses: Collection[str], after: int, most: int
) -> Sequence[tuple[int, str]]:
    """Each id with its details. Searching those as text finds too many. A solo table names only its host."""
    query = select(TableRow.id, TableRow.details).where(
        col(TableRow.status).in_(statuses),
        TableRow.venue != "solo",
        TableRow.id > after,
        col(TableRow.details).contains(str(player)),
    )
    return session.exec(query.order_by(col(TableRow.id)).limit(most)).all()
