"""The board: one message that is the lobby, the game and then its end."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from telebot import pictures
from telebot.games import KINDS
from telebot.runtime.translations import Words
from telebot.screens.games import LOOKS, Keys, game_buttons, game_name
from telebot.screens.scene import Person, Scene
from telebot.screens.screen import Button, Keyboard, Screen, bold, button, duration, paragraphs
from telebot.screens.settings import setting_line
from telebot.tables.parts import Status


def board(scene: Scene, words: Words) -> Screen:
    return _BY_STATUS[scene.status](scene, words)


def table_name(scene: Scene, words: Words) -> str:
    """Plain text."""
    name = game_name(scene.kind, words) if scene.kind in LOOKS else words("table-number", number=scene.number)
    return name if scene.number == 1 else f"{name} · {words('table-number', number=scene.number)}"


def heading(scene: Scene, words: Words) -> str:
    count = f" · {words('game-number', number=scene.games)}" if scene.games > 1 else ""
    return bold(table_name(scene, words)) + count


def html_names(scene: Scene) -> list[str]:
    return [
        escape(name, quote=False) + (" 💤" if seat.minded else "")
        for name, seat in zip(scene.names, scene.seats, strict=True)
    ]


def move_buttons(scene: Scene, verb: str, keys: Keys) -> list[Sequence[Button]]:
    decision = f"{verb}:{scene.table}:{scene.games}:{scene.step}:"
    return [[Button(label, decision + plays) for label, plays in row] for row in keys]


def _mention(person: Person) -> str:
    name = escape(person.name, quote=False)
    return f'<a href="tg://user?id={person.telegram_id}">{name}</a>' if person.telegram_id else name


def _lobby(scene: Scene, words: Words) -> Screen:
    names, count = html_names(scene), len(scene.seats)
    seats = [
        f"{number}. {words('seat-free') if seat.player is None else bold(name)}"
        for number, (seat, name) in enumerate(zip(scene.seats, names, strict=True), 1)
    ]
    rules = [setting_line(name, value, words) for name, value in scene.rules.house.items()]
    if scene.rules.level != "normal":
        rules.append(setting_line("level", scene.rules.level, words))
    rules.append(setting_line("turn_seconds", scene.rules.turn_seconds, words))
    host = escape(scene.host, quote=False)
    if scene.challenged:
        call = words("lobby-challenge", host=host, name=_mention(scene.challenged))
    else:
        call = words("lobby-call", host=host)
    buttons = [[button(words(f"button-{verb}"), verb, scene.table) for verb in ("join", "leave")]]
    if len(KINDS[scene.kind].SEATS) > 1:
        sizes = (("➖", count - 1), (words("button-seats", count=count), count), ("➕", count + 1))
        buttons.append([button(label, "seats", scene.table, size) for label, size in sizes])
    buttons.append([button(words("button-start"), "start", scene.table)])
    text = paragraphs([heading(scene, words), words(f"about-{scene.kind}")], seats, rules, call)
    return Screen(text, buttons)


def recent_events(scene: Scene, names: Sequence[str], words: Words, most: int = 99) -> str:
    events = LOOKS[scene.kind].events(scene.public, names, words)[-most:]
    return "<blockquote>" + "\n".join(events) + "</blockquote>" if events else ""


def _position(scene: Scene, words: Words) -> str:
    look, names = LOOKS[scene.kind], html_names(scene)
    return paragraphs(
        [heading(scene, words), *look.situation(scene.public, names, words), _waiting(scene, words)],
        recent_events(scene, names, words),
        [words(f"notice-{kind}", name=escape(name, quote=False)) for kind, name in scene.notices],
    )


def _waiting(scene: Scene, words: Words) -> str:
    return words("waiting", names=escape(", ".join(scene.waiting), quote=False)) if scene.waiting else ""


def _playing(scene: Scene, words: Words) -> Screen:
    look, turn = LOOKS[scene.kind], scene.public.turn
    name = _mention(scene.reminded) if scene.reminded else html_names(scene)[turn]
    turn_line = bold(("🔔 " if scene.reminded else "▶️ ") + words("turn", name=name))
    if not scene.seats[turn].played_by_bot:
        turn_line += f" · ⏱ {duration(scene.seconds_left, words)}"
    order = words(look.ORDER_KEY) if look.ORDER_KEY else ""
    first_round = scene.games == 1 and scene.step <= len(scene.seats)
    text = paragraphs(
        _position(scene, words),
        [turn_line, look.prompt(scene.public, words), order],
        f"<i>{words('board-first-round')}</i>" if first_round else "",
    )
    buttons = [
        *move_buttons(scene, "m", look.board_keys(scene.public, words)),
        *([button(words(f"button-{verb}"), verb, scene.table) for verb in row] for row in _TABLE_ROWS),
    ]
    return Screen(text, buttons)


_TABLE_ROWS = (("hand", "panel"), ("join", "next"))


def _paused(scene: Scene, words: Words) -> Screen:
    buttons = [[button(words(f"button-{verb}"), verb, scene.table)] for verb in ("resume", "hand")]
    return Screen(paragraphs(_position(scene, words), words(f"paused-{scene.reason}")), buttons)


def _over(scene: Scene, words: Words) -> Screen:
    look = LOOKS[scene.kind]
    text = paragraphs(
        f"{heading(scene, words)} · {words('game-over')}",
        recent_events(scene, _final_names(scene), words, 3),
        look.final_places(scene.public, _final_names(scene), words),
        [
            bold(words("tally")),
            *(f"{escape(name, quote=False)}: {look.tally(*n)}" for name, *n in scene.tally),
        ],
        _waiting(scene, words),
    )
    return Screen(text, _end_buttons(scene, words))


def _final_names(scene: Scene) -> list[str]:
    return [escape(name, quote=False) for name in scene.names]


def _end_buttons(scene: Scene, words: Words) -> Keyboard:
    again = [button(words("button-again"), "again", scene.table, scene.games)]
    rank = button(words("button-rank"), "rank")
    if scene.group_title is None:
        return [again, [rank, button(words("button-games"), "games")]]
    return [again, [button(words(f"button-{verb}"), verb, scene.table) for verb in ("join", "leave")], [rank]]


def podium_picture(scene: Scene, words: Words) -> Callable[[], bytes]:
    return partial(pictures.podium, scene.kind, scene.public, scene.names, words)


def podium(scene: Scene, words: Words) -> Screen:
    places = LOOKS[scene.kind].final_places(scene.public, _final_names(scene), words)
    return Screen(paragraphs(places), _end_buttons(scene, words)[:1], podium_picture(scene, words))


def _parked(scene: Scene, words: Words) -> Screen:
    text = paragraphs(heading(scene, words), words("table-is-parked"))
    return Screen(text, [[button(words("button-stop"), "stop", scene.table)]])


def _closed(scene: Scene, words: Words) -> Screen:
    text = paragraphs(heading(scene, words), words(f"closed-{scene.reason or 'stopped'}"))
    return Screen(text, [game_buttons(words)])


_BY_STATUS = {
    Status.LOBBY: _lobby,
    Status.PLAYING: _playing,
    Status.PAUSED: _paused,
    Status.PARKED: _parked,
    Status.OVER: _over,
    Status.CLOSED: _closed,
}
