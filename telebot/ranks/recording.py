"""Records a game's outcome, in the transaction that ends it."""

from sqlalchemy import Connection

from telebot.ranks.outcome import Outcome


def record_outcome(connection: Connection, outcome: Outcome) -> None:
    pass
