"""Reads a table's stored details without loading the table, which would replay its game and may park it."""

from pydantic import TypeAdapter, ValidationError

from telebot.tables.public import TableSettings
from telebot.tables.table import TableDetails

_DETAILS = TypeAdapter(TableDetails)


def read_details(stored: str) -> TableDetails:
    """Damaged ones read as those of an empty table."""
    try:
        return _DETAILS.validate_json(stored)
    except ValidationError:
        return TableDetails(TableSettings(), ())
