"""The board: one message that is the lobby, the game and then its end."""

from collections.abc import Callable, Sequence
from functools import partial

from telebot import pictures
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.game import Keys, game_buttons, game_name
from telebot.screens.names import escape
from telebot.screens.public_table import Person, PublicTable
from telebot.screens.screen import Button, Screen, bold, button, button_row, duration, paragraphs, quote
from telebot.screens.settings import setting_line
from telebot.tables.game import unusual_rules
from telebot.tables.public import Status


def board(table: PublicTable, words: Words) -> Screen:
    return _BY_STATUS[table.status](table, words)


def table_name(table: PublicTable, words: Words) -> str:
    """Plain text."""
    number = words("table-number", number=table.number)
    name = game_name(table.games, table.kind, words) if table.kind in table.games else number
    return name if table.number == 1 else f"{name} · {number}"


def heading(table: PublicTable, words: Words) -> str:
    count = f" · {words('game-number', number=table.game_number)}" if table.game_number > 1 else ""
    return bold(table_name(table, words)) + count


def html_names(table: PublicTable) -> list[str]:
    seats = zip(table.names, table.seats, strict=True)
    return [escape(name) + (" 💤" if seat.has_stand_in else "") for name, seat in seats]


def move_buttons(table: PublicTable, move: type[callbacks.Move], keys: Keys) -> list[Sequence[Button]]:
    all_but_key = move(table.id, table.game_number, table.step, "").pack()  # once, for two dozen buttons
    return [[Button(label, all_but_key + key) for label, key in row] for row in keys]


def _mention(person: Person) -> str:
    name = escape(person.name)
    return f'<a href="tg://user?id={person.telegram_id}">{name}</a>' if person.telegram_id else name


def _lobby(table: PublicTable, words: Words) -> Screen:
    names, count = html_names(table), len(table.seats)
    seats = [
        f"{number}. {words('seat-free') if seat.player is None else bold(name)}"
        for number, (seat, name) in enumerate(zip(table.seats, names, strict=True), 1)
    ]
    unusual = unusual_rules(table.game.rules, table.settings.house_rules)
    rules = [setting_line(name, value, words) for name, value in unusual.items()]
    if table.settings.level != "normal":
        rules.append(setting_line("level", table.settings.level, words))
    rules.append(setting_line("turn_seconds", table.settings.turn_seconds, words))
    host = escape(table.host)
    if table.challenged:
        call = words("lobby-challenge", host=host, name=_mention(table.challenged))
    else:
        call = words("lobby-call", host=host)
    buttons = [button_row(words, callbacks.Join(table.id), callbacks.Leave(table.id))]
    if len(table.game.rules.SEATS) > 1:
        sizes = (("➖", count - 1), (words("button-seats", count=count), count), ("➕", count + 1))
        buttons.append([button(label, callbacks.Resize(table.id, size)) for label, size in sizes])
    buttons.append(button_row(words, callbacks.Start(table.id)))
    text = paragraphs([heading(table, words), words(f"about-{table.kind}")], seats, rules, call)
    return Screen(text, buttons)


def recent_events(table: PublicTable, names: Sequence[str], words: Words, most: int = 99) -> str:
    return quote(table.game.screens.events(table.public, names, words)[-most:])


def _position(table: PublicTable, words: Words) -> str:
    screens, names = table.game.screens, html_names(table)
    return paragraphs(
        [heading(table, words), *screens.situation(table.public, names, words), _waiting(table, words)],
        recent_events(table, names, words),
        [words(f"notice-{kind}", name=escape(name)) for kind, name in table.notices],
    )


def _waiting(table: PublicTable, words: Words) -> str:
    return words("waiting", names=escape(", ".join(table.waiting))) if table.waiting else ""


def _playing(table: PublicTable, words: Words) -> Screen:
    screens, turn = table.game.screens, table.public.turn
    name = _mention(table.reminded) if table.reminded else html_names(table)[turn]
    turn_line = bold(("🔔 " if table.reminded else "▶️ ") + words("turn", name=name))
    if not table.seats[turn].played_by_bot:
        turn_line += f" · ⏱ {duration(table.seconds_left, words)}"
    first_round = table.game_number == 1 and table.step <= len(table.seats)
    text = paragraphs(
        _position(table, words),
        [turn_line, screens.prompt(table.public, words), screens.ORDER_KEY and words(screens.ORDER_KEY)],
        f"<i>{words('board-first-round')}</i>" if first_round else "",
    )
    buttons = [
        *move_buttons(table, callbacks.BoardMove, screens.board_keys(table.public, words)),
        button_row(words, callbacks.MyCards(table.id), callbacks.MyPanel(table.id)),
        button_row(words, callbacks.Join(table.id), callbacks.JoinNext(table.id)),
    ]
    return Screen(text, buttons)


def _paused(table: PublicTable, words: Words) -> Screen:
    buttons = [button_row(words, callbacks.Resume(table.id)), button_row(words, callbacks.MyCards(table.id))]
    return Screen(paragraphs(_position(table, words), words(f"paused-{table.reason}")), buttons)


def _over(table: PublicTable, words: Words) -> Screen:
    screens, names = table.game.screens, list(map(escape, table.names))
    text = paragraphs(
        f"{heading(table, words)} · {words('game-over')}",
        recent_events(table, names, words, 3),
        screens.final_places(table.public, names, words),
        [bold(words("tally")), *(f"{escape(name)}: {screens.tally(*n)}" for name, *n in table.tally)],
        _waiting(table, words),
    )
    return Screen(text, _end_buttons(table, words))


def _end_buttons(table: PublicTable, words: Words) -> list[list[Button]]:
    again = button_row(words, callbacks.PlayAgain(table.id, table.game_number))
    if table.solo:
        return [again, button_row(words, callbacks.MyRank(), callbacks.PickGame())]
    seats = button_row(words, callbacks.Join(table.id), callbacks.Leave(table.id))
    return [again, seats, button_row(words, callbacks.MyRank())]


def podium_picture(table: PublicTable, words: Words) -> Callable[[], bytes]:
    return partial(pictures.podium, table.game.pictures, table.public, table.names, words)


def podium(table: PublicTable, words: Words) -> Screen:
    places = table.game.screens.final_places(table.public, list(map(escape, table.names)), words)
    return Screen(paragraphs(places), _end_buttons(table, words)[:1], podium_picture(table, words))


def _parked(table: PublicTable, words: Words) -> Screen:
    text = paragraphs(heading(table, words), words("table-is-parked"))
    return Screen(text, [button_row(words, callbacks.Stop(table.id))])


def _closed(table: PublicTable, words: Words) -> Screen:
    text = paragraphs(heading(table, words), words(f"closed-{table.reason or 'stopped'}"))
    return Screen(text, [game_buttons(table.games, words)])


_BY_STATUS = {
    Status.LOBBY: _lobby,
    Status.PLAYING: _playing,
    Status.PAUSED: _paused,
    Status.PARKED: _parked,
    Status.OVER: _over,
    Status.CLOSED: _closed,
}
