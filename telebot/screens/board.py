"""The board: the lobby, the game, and then its end with the call to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from telebot import pictures
from telebot.runtime.translations import Words
from telebot.screens import callbacks, position
from telebot.screens.game import game_buttons
from telebot.screens.names import escape
from telebot.screens.position import heading, html_names, mention, move_buttons
from telebot.screens.public_table import PublicRematch, PublicTable
from telebot.screens.screen import (
    Button,
    Screen,
    app_button,
    bold,
    button,
    button_row,
    countdown,
    duration,
    fits_caption,
    paragraphs,
)
from telebot.tables.public import LONG_CLOCK_SECONDS, Act, News, Reason, Status

_MOST_MOVE_ROWS = 4  # on a board, which has one more below them


def board(table: PublicTable, words: Words) -> Screen:
    status = Status.CLOSED if table.reason is Reason.SHELVED else table.status
    own = {Status.LOBBY: table.look.lobby, Status.CLOSED: table.look.closed}.get(status)
    if own and (screen := own(table, words)):
        return screen
    return _BY_STATUS[status](table, words)


def lobby_lines(table: PublicTable, words: Words) -> tuple[list[str], ...]:
    """In paragraphs: the game, the seats, and the settings worth knowing."""
    settings = table.settings
    seats = [
        f"{number}. {words('seat-free') if seat.player is None else bold(name)}"
        for number, (seat, name) in enumerate(zip(table.seats, html_names(table), strict=True), 1)
    ]
    notable = {"level": settings.level != "normal", "auto_pass": not settings.auto_pass, "turn_seconds": True}
    unusual = [*position.unusual_rule_names(table), *filter(notable.get, notable)]
    about = [heading(table, words), words(f"about-{table.kind}")]
    return about, seats, position.setting_lines(table, unusual, words)


def seat_buttons(table: PublicTable, words: Words) -> list[Button]:
    if len(table.game.rules.SEATS) == 1:
        return []
    count = len(table.seats)
    changes = (("➖", "-1"), (words("button-seats", count=count), "0"), ("➕", "1"))
    return [button(label, callbacks.Resize(table.id, change)) for label, change in changes]


def friendly_switch(table: PublicTable, words: Words) -> list[Button]:
    label = words("button-rated" if table.settings.friendly else "button-friendly")
    return [button(label, callbacks.SetFriendly(table.id, int(not table.settings.friendly)))]


def _join(table: PublicTable) -> callbacks.Callback:
    return (callbacks.JoinFriendly if table.settings.friendly else callbacks.Join)(table.id)


def _lobby(table: PublicTable, words: Words) -> Screen:
    host = escape(table.host)
    if table.challenged:
        call = words("lobby-challenge", host=host, name=mention(table.challenged))
    else:
        call = words("lobby-call", host=host)
    join = [button(words("button-join"), _join(table), "primary")]
    start = friendly_switch(table, words) + button_row(words, callbacks.Start(table.id), style="success")
    buttons = [
        join + button_row(words, callbacks.Leave(table.id)),
        table.offers,
        seat_buttons(table, words),
        start,
    ]
    text = paragraphs(*lobby_lines(table, words), [*notices(table, words), call])
    return Screen(text, list(filter(None, buttons)))


def notices(table: PublicTable, words: Words) -> list[str]:
    """That a bot minds a seat is said for as long as it does."""
    minded = [name for name, seat in zip(table.names, table.seats, strict=True) if seat.has_stand_in]
    news = table.story.headlines(words)
    lines = [line.html for line in news if line.note and table.noted[line.note.player] not in minded]
    if minded:
        lines.append(words("notice-minded", name=escape(", ".join(minded)), count=len(minded)))
    return lines


def _waiting(table: PublicTable, words: Words) -> str:
    return words("waiting", names=escape(", ".join(table.waiting))) if table.waiting else ""


def _or_unshown(table: PublicTable, since: int) -> int:
    """People at the live table may have made any number of moves since the board was last drawn."""
    return since if table.first_unshown is None else min(since, table.first_unshown)


def _with_live_button(
    table: PublicTable, moves: list[Sequence[Button]], words: Words
) -> list[Sequence[Button]]:
    """It gets a row below the moves, or else a corner of their last one, which then has only the counts."""
    if not table.live_url:
        return moves
    if table.solo:
        return [*moves, app_button(table.live_url, words("button-live"))]
    link = Button(words("button-live"), url=table.live_link, optional=True)
    if len(moves) < _MOST_MOVE_ROWS:
        return [*moves, [link]]
    return [*moves[:-1], [*moves[-1], link._replace(text=words("button-live-icon"))]]


def _in_game(table: PublicTable, below: list[str], buttons: list[Sequence[Button]], words: Words) -> Screen:
    above = [heading(table, words), *position.seat_lines(table, words, brief=False), _waiting(table, words)]
    since = _or_unshown(table, table.story.last_turn(table.public.turn))
    text = position.with_history(table, since, above, [*notices(table, words), *below], words)
    buttons = _with_live_button(table, buttons, words)
    # The last row has no emoji, which would leave too little room for its Basque.
    last = [
        button(words("button-hand"), callbacks.MyCards(table.id), "primary"),
        button(words("button-panel"), callbacks.MyPanel(table.id)),
        button(words("button-join-short"), _join(table)),
        button("?", callbacks.Crib(table.id)),
    ]
    if not (table.pictured and fits_caption(text)):
        return Screen(text, [*buttons, last])
    subject = table.game.pictures.table.subject(table.public)
    picture = partial(pictures.table, table.game.pictures, subject, words)
    return Screen(text, [*buttons, last], picture, (table.kind, subject, words.language))


def clock_line(table: PublicTable, words: Words) -> str:
    return f"⏱ {countdown(table.time_out_at, duration(table.seconds_left, words))}"


def turn_line(table: PublicTable, name: str, words: Words, mark: str = "⏳") -> str:
    line = bold(f"{mark} {words('turn', name=name)}")
    return line if table.seats[table.public.turn].played_by_bot else f"{line} · {clock_line(table, words)}"


def _playing(table: PublicTable, words: Words) -> Screen:
    screens, turn = table.game.screens, table.public.turn
    name = mention(table.reminded) if table.reminded else html_names(table)[turn]
    below = [
        *position.new_settings(table, words),
        words("board-dealt", names=", ".join(map(mention, table.called))) if table.called else "",
        turn_line(table, name, words, "🔔" if table.reminded else "▶️"),
        screens.prompt(table.public, words),
        "" if table.pictured else screens.ORDER_KEY and words(screens.ORDER_KEY),
    ]
    if table.game_number == 1 and table.step <= len(table.seats):
        below.append(f"<i>{words('board-first-round')}</i>")
    keys = screens.board_keys(table.public, words)
    relieve = callbacks.Relieve(table.id, table.game_number, table.step)
    idle = [button_row(words, relieve)] if table.is_idle else []
    return _in_game(table, below, [*move_buttons(table, callbacks.BoardMove, keys), *idle], words)


def _paused(table: PublicTable, words: Words) -> Screen:
    resume = button_row(words, callbacks.Resume(table.id), style="success")
    return _in_game(table, [words(f"paused-{table.reason}")], [resume], words)


def ending(
    table: PublicTable,
    words: Words,
    seat: int | None = None,
    unseen_turns: int = 1,
) -> Screen:
    """One player's own, for their `seat`, also tells the moves that they have not seen yet."""
    screens, names = table.game.screens, list(map(escape, table.names))
    tally = [f"{escape(name)}: {screens.tally(*counts)}" for name, *counts in table.tally]
    places = screens.final_places(table.public, names, words)
    weakened = words("game-weakened") if table.weakened else ""
    extra, count = table.postscript, table.look.aftermath(table, words)
    count = [bold(words("tally")), *tally] if count is None else count
    above = f"{heading(table, words)} · {words('game-over')}"
    since = _or_unshown(table, table.story.last_turn(seat, unseen_turns))

    next_game = [_waiting(table, words), *_next_game(table, words)]

    def telling(news: Sequence[str]) -> str:
        below = paragraphs(places, weakened, news, extra.lines, count, next_game)
        return position.with_history(table, since, [above], [below], words)

    texts = [telling(news) for news in extra.news or [()]]
    text = next(filter(fits_caption, texts), texts[0]) if table.pictured else texts[0]
    pictured = table.pictured and fits_caption(text)
    buttons = table.look.end_buttons(table, _end_buttons(table, words), words)
    if not pictured:
        return Screen(text, buttons)
    key = "podium", table.game_id, table.names, words.language  # It is edited while the next game gathers.
    return Screen(text, buttons, podium_picture(table, words), key)


def departures(table: PublicTable, words: Words) -> list[str]:
    """Says, as plain text, who has just left."""
    news = [] if table.is_directed else table.story.headlines(words)
    return [line.text for line in news if line.note and line.note.kind is News.LEFT]


def _next_game(table: PublicTable, words: Words) -> list[str]:
    """The call names everyone, so that it takes one edit however many answer it."""
    lines = list(map(escape, departures(table, words)))
    if (asked := table.rematch) is None:
        return lines
    if asked.is_overdue:
        return [*lines, bold(escape(rematch_status(asked, words)))]
    is_slow = (table.settings.turn_seconds or 0) > LONG_CLOCK_SECONDS
    called = words(
        "rematch-called-slow" if is_slow else "rematch-called", names=", ".join(map(mention, asked.called))
    )
    return [*lines, bold(words("rematch-call", name=escape(asked.asker))), called]


def rematch_status(asked: PublicRematch, words: Words) -> str:
    """Tells someone who has asked for the next game, as plain text, what it waits for."""
    waiting = words("rematch-waiting", names=", ".join(asked.missing)) if asked.missing else ""
    return paragraphs([waiting, words("rematch-overdue", name=asked.asker) if asked.is_overdue else ""])


def _end_buttons(table: PublicTable, words: Words) -> list[list[Button]]:
    again = button_row(words, callbacks.PlayAgain(table.id, table.game_number), style="success")
    again = [] if Act.PLAY_AGAIN in table.ruled_out else again
    game, own = list(table.postscript.game_buttons), list(table.postscript.player_buttons)
    if table.solo:
        return [again + game, own + button_row(words, callbacks.PickGame())]
    if table.is_private:
        return [again + game, own + button_row(words, callbacks.Leave(table.id))]
    return [again, button_row(words, callbacks.Join(table.id), callbacks.Leave(table.id)), own + game]


def podium_picture(table: PublicTable, words: Words) -> Callable[[], bytes]:
    return partial(pictures.podium, table.game.pictures, table.public, table.names, words)


def parked(table_id: int, words: Words) -> Screen:
    """From as little as possible, since anything else may be what is broken."""
    return Screen(words("table-is-parked"), [button_row(words, callbacks.Stop(table_id))])


def _closed(table: PublicTable, words: Words) -> Screen:
    text = paragraphs(heading(table, words), words(f"closed-{table.reason or 'stopped'}"))
    return Screen(text, list(filter(None, [game_buttons(table.games, words), table.postscript.game_buttons])))


_BY_STATUS = {
    Status.LOBBY: _lobby,
    Status.PLAYING: _playing,
    Status.PAUSED: _paused,
    Status.PARKED: lambda table, words: parked(table.id, words),
    Status.OVER: ending,
    Status.CLOSED: _closed,
}
