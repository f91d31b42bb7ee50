"""The lines that say how a game stands, shared by the board and the panels."""

from collections.abc import Iterable, Sequence

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.game import Keys, game_name
from telebot.screens.names import escape
from telebot.screens.public_table import Person, PublicTable
from telebot.screens.screen import Button, bold, fits_caption, paragraphs, quote
from telebot.screens.settings import setting_line
from telebot.tables.game import every_rule, unusual_rules

# More would push a panel off the phone's screen.
_MOST_SEAT_LINES, _MOST_UNMERGED = 4, 5


def table_name(table: PublicTable, words: Words) -> str:
    """Plain text."""
    number = words("table-number", number=table.number)
    name = game_name(table.games, table.kind, words) if table.kind in table.games else number
    name = table.look.name(name, words)
    return name if table.number == 1 else f"{name} · {number}"


def heading(table: PublicTable, words: Words) -> str:
    if progress := table.look.progress(table):
        return f"{bold(table_name(table, words))} · {progress}"
    count = f" · {words('game-number', number=table.game_number)}" if table.game_number > 1 else ""
    return bold(table_name(table, words)) + count


def html_names(table: PublicTable) -> list[str]:
    seats = zip(table.names, table.seats, strict=True)
    return [escape(name) + (" 💤" if seat.has_stand_in else "") for name, seat in seats]


def mention(person: Person) -> str:
    name = escape(person.name)
    return f'<a href="tg://user?id={person.telegram_id}">{name}</a>' if person.telegram_id else name


def seat_lines(table: PublicTable, words: Words, brief: bool) -> list[str]:
    screens = table.game.screens
    lines = screens.summary if brief or len(table.seats) > _MOST_SEAT_LINES else screens.situation
    return lines(table.public, html_names(table), words)


def with_history(
    table: PublicTable, since: int, above: Sequence[str], below: Sequence[str], words: Words
) -> str:
    """To fit a caption, runs of passes are merged, and then the oldest events give way."""
    lines = table.story.recap(since, words)
    if len(lines) > _MOST_UNMERGED:
        lines = table.story.recap(since, words, merged=True)
    folded = table.public.result is not None and len(lines) > _MOST_UNMERGED  # It would hide the podium.
    while not fits_caption(text := paragraphs([*above, quote(lines, folded), *below])) and len(lines) > 1:
        del lines[0]
    return text


def setting_lines(table: PublicTable, names: Iterable[str], words: Words) -> list[str]:
    settings = table.settings
    values = every_rule(table.game.rules, settings.house_rules) | {
        "level": settings.level,
        "turn_seconds": settings.turn_seconds,
        "auto_pass": "always" if settings.auto_pass else "never",
        "open_skip": settings.open_skip,
    }
    return [setting_line(name, values[name], words) for name in names]


def unusual_rule_names(table: PublicTable) -> list[str]:
    """What a player must know before sitting down."""
    skip = ["open_skip"] if table.settings.open_skip else []
    return [*unusual_rules(table.game.rules, table.settings.house_rules), *skip]


def new_settings(table: PublicTable, words: Words) -> list[str]:
    lines = setting_lines(table, table.new_settings, words)
    return [words("new-settings"), *lines] if lines else []


def move_buttons(table: PublicTable, move: type[callbacks.Move], keys: Keys) -> list[Sequence[Button]]:
    return key_buttons(move(table.id, table.game_number, table.step, ""), keys)


def key_buttons(keyless: callbacks.Callback, keys: Keys) -> list[Sequence[Button]]:
    """`keyless` has an empty key as its last field, so that it is packed once for all the buttons."""
    start = keyless.pack()
    return [[Button(label, start + key) for label, key in row] for row in keys if row]
