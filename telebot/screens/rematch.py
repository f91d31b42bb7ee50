"""What is said between two games about who will play the next."""

from telebot.runtime.translations import Words
from telebot.screens.names import escape
from telebot.screens.position import mention
from telebot.screens.public_table import PublicRematch, PublicTable
from telebot.screens.screen import bold, paragraphs
from telebot.tables.public import LONG_CLOCK_SECONDS, News


def departures(table: PublicTable, words: Words) -> list[str]:
    """Plain text."""
    news = [] if table.is_directed else table.story.headlines(words)
    return [line.text for line in news if line.note and line.note.kind is News.LEFT]


def on_podium(table: PublicTable, words: Words) -> list[str]:
    """The call names everyone, so that it takes one edit however many answer it."""
    lines = list(map(escape, departures(table, words)))
    if (asked := table.rematch) is None:
        return lines
    if asked.is_overdue:
        return [*lines, bold(escape(to_asker(asked, words)))]
    is_slow = (table.settings.turn_seconds or 0) > LONG_CLOCK_SECONDS
    called = words(
        "rematch-called-slow" if is_slow else "rematch-called", names=", ".join(map(mention, asked.called))
    )
    return [*lines, bold(words("rematch-call", name=escape(asked.asker))), called]


def to_asker(asked: PublicRematch, words: Words) -> str:
    """Plain text."""
    waiting = words("rematch-waiting", names=", ".join(asked.missing)) if asked.missing else ""
    return paragraphs([waiting, words("rematch-overdue", name=asked.asker) if asked.is_overdue else ""])
