"""The lines that say how a game stands, shared by the board and the panels."""

from collections.abc import Iterable, Sequence

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.fitting import Cut, History, Part, Squeeze, folding
from telebot.screens.game import Keys, game_name
from telebot.screens.names import BOT_MARK, escape
from telebot.screens.phone import MOST_ROWS, fits_row
from telebot.screens.public_table import Look, Person, PublicTable
from telebot.screens.screen import Button, app_button, bold, clip
from telebot.screens.settings import setting_line
from telebot.tables.game import every_rule, unusual_rules

MOST_SEAT_LINES = 5
_SHORT_NAME = 10
_FRIENDLY = "🤝"
_END_OF_ISOLATE = "\u2069"
_LIVE_LABELS = ("button-live", "button-live-short", "button-live-icon")

Rows = list[Sequence[Button]]


def table_name(table: PublicTable, words: Words) -> str:
    """Plain text."""
    number = words("table-number", number=table.number)
    name = game_name(table.games, table.kind, words) if table.kind in table.games else number
    name = table.look.name(name, words)
    return name if table.number == 1 else f"{name} · {number}"


def heading(table: PublicTable, words: Words) -> str:
    count = words("game-number", number=table.game_number) if table.game_number > 1 else ""
    friendly = f"{_FRIENDLY} {words('friendly')}" if table.settings.friendly else ""
    parts = bold(table_name(table, words)), table.look.progress(table) or count, friendly
    return " · ".join(filter(None, parts))


def heading_part(table: PublicTable, words: Words, more: str = "") -> Part:
    """The picture tells the game, so it can go unless it tells this table from an ordinary one."""
    whole = " · ".join(filter(None, [heading(table, words), more]))
    name = bold(table_name(table, words))
    brief = " · ".join(filter(None, [name, table.look.progress(table), _FRIENDLY * table.settings.friendly]))
    is_spare = (
        table.pictured and table.number == 1 and type(table.look) is Look and not table.settings.friendly
    )
    return Part([whole], [Cut(Squeeze.HEADING, [] if is_spare else [brief])])


def html_names(table: PublicTable, short: bool = False) -> list[str]:
    names: Iterable[str] = table.names
    if short:
        mark = BOT_MARK * (len(table.seats) > MOST_SEAT_LINES)  # So many would take two lines more.
        names = (_shortened(name.removeprefix(mark)) for name in names)
    seats = zip(names, table.seats, strict=True)
    return [escape(name) + (" 💤" if seat.has_stand_in else "") for name, seat in seats]


def _shortened(name: str) -> str:
    short = clip(name, _SHORT_NAME)
    return short + _END_OF_ISOLATE * (name.count(_END_OF_ISOLATE) - short.count(_END_OF_ISOLATE))


def mention(person: Person) -> str:
    name = escape(person.name)
    return f'<a href="tg://user?id={person.telegram_id}">{name}</a>' if person.telegram_id else name


def seats_part(table: PublicTable, words: Words) -> Part:
    screens, public, names = table.game.screens, table.public, html_names(table)
    brief, short_names = screens.summary(public, names, words), html_names(table, short=True)
    briefer = brief if short_names == names else screens.summary(public, short_names, words)
    cuts = Cut(Squeeze.AIR, brief), Cut(Squeeze.WORDS, briefer), Cut(Squeeze.LAST, (), briefer)
    has_lines = 2 < len(names) <= MOST_SEAT_LINES  # Two share one as it is.
    return Part(screens.situation(public, names, words) if has_lines else brief, cuts)


def history(table: PublicTable, since: int, words: Words) -> History:
    story, is_over = table.story, table.public.result is not None
    return History(story.history(since, words), [] if is_over else headlines(table, words), is_over)


def headlines(table: PublicTable, words: Words) -> list[str]:
    """Leaves out those about a seat that a bot minds, which `minded` tells for as long as it does."""
    away, news = _away(table), table.story.headlines(words)
    return [line.html for line in news if line.note and table.noted[line.note.player] not in away]


def minded(table: PublicTable, words: Words) -> Part:
    if not (away := _away(table)):
        return Part(())
    whole = words("notice-minded", name=escape(words.listed(away)), count=len(away))
    return Part([whole], [Cut(Squeeze.NEWS, [words("notice-minded-brief")], [whole])])


def _away(table: PublicTable) -> list[str]:
    return [name for name, seat in zip(table.names, table.seats, strict=True) if seat.has_stand_in]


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


def new_settings(table: PublicTable, words: Words) -> Part:
    lines = setting_lines(table, table.new_settings, words)
    return folding(Squeeze.NEWS, words("new-settings"), *lines) if lines else Part(())


def with_live_button(
    table: PublicTable, rows: Rows, words: Words, in_group: bool, most_rows: int = MOST_ROWS
) -> Rows:
    """It comes first: in a row of its own if there is room, or else with what label the first holds."""
    if not table.live_url:
        return rows
    link = Button("", url=table.live_link, optional=True) if in_group else app_button(table.live_url, "")[0]
    labelled = [link._replace(text=words(key), style="success") for key in _LIVE_LABELS]
    if rows and len(rows) >= most_rows:
        for live in labelled:
            if fits_row([live, *rows[0]]):
                return [[live, *rows[0]], *rows[1:]]
    return [labelled[:1], *rows]


def move_buttons(table: PublicTable, move: type[callbacks.Move], keys: Keys) -> Rows:
    return key_buttons(move(table.id, table.game_number, table.step, ""), keys)


def key_buttons(keyless: callbacks.Callback, keys: Keys) -> Rows:
    """`keyless` has an empty key as its last field, so that it is packed once for all the buttons."""
    start = keyless.pack()
    return [[Button(label, start + key) for label, key in row] for row in keys if row]
