"""The board: the lobby, the game, and then its end with the call to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from telebot import pictures
from telebot.pictures.banner import BANNER_HEIGHT
from telebot.pictures.stage import PODIUM_HEIGHT
from telebot.runtime.translations import Words
from telebot.screens import callbacks, position
from telebot.screens.fitting import GAP, Cut, History, Part, Squeeze, dropping, fitted, folding, kept
from telebot.screens.game import game_buttons
from telebot.screens.names import escape
from telebot.screens.phone import GROUP_WIDTH, MOST_ROWS, PRIVATE_WIDTH, Room, fits_row
from telebot.screens.position import MOST_SEAT_LINES, Rows, heading, html_names, mention, move_buttons
from telebot.screens.public_table import PublicRematch, PublicTable
from telebot.screens.screen import (
    Button,
    Screen,
    bold,
    button,
    button_row,
    countdown,
    duration,
    fits_caption,
    paragraphs,
)
from telebot.tables.public import Act, News, Reason, Status

_COSTLY_CLOSINGS = (Reason.CONCEDED, Reason.UNREACHABLE, Reason.MENDED)  # whose words speak of places lost
_MOST_STANDINGS = 5  # lines under a finished game, when it is short of room


def board(table: PublicTable, words: Words) -> Screen:
    status = Status.CLOSED if table.reason is Reason.SHELVED else table.status
    own = {Status.LOBBY: table.look.lobby, Status.CLOSED: table.look.closed}.get(status)
    if own and (screen := own(table, words)):
        return screen
    return _BY_STATUS[status](table, words)


def room(table: PublicTable, rows: Sequence[object], picture_height: int = 0) -> Room:
    width = PRIVATE_WIDTH if table.solo or table.is_private else GROUP_WIDTH
    return Room(width, picture_height * table.pictured, len(rows))


def lobby_screen(table: PublicTable, calls: Sequence[str], rows: Rows, words: Words) -> Screen:
    """The game, its seats and the settings worth knowing, and then the `calls`: what to do next."""
    settings, rows = (
        table.settings,
        list(filter(None, [*rows[:-1], _stay_friendly(table, words), *rows[-1:]])),
    )
    notable = {
        "level": settings.level != "normal",
        "auto_pass": not settings.auto_pass,
        "turn_seconds": not settings.friendly,
    }
    unusual = [*position.unusual_rule_names(table), *filter(notable.get, notable)]
    above = [
        kept(heading(table, words)),
        dropping(Squeeze.WORDS, words(f"about-{table.kind}")),
        GAP,
        _lobby_seats(table, words),
        GAP,
        folding(Squeeze.NEWS, *position.setting_lines(table, unusual, words)),
        kept(words("lobby-friendly" if settings.friendly else "lobby-rated")),
    ]
    below = [_vote(table, words), folding(Squeeze.NEWS, *position.headlines(table, words)), kept(*calls)]
    return Screen(fitted(above, History(), below, room(table, rows), words), rows)


def _lobby_seats(table: PublicTable, words: Words) -> Part:
    def in_a_line(short: bool) -> list[str]:
        seats = zip(table.seats, html_names(table, short), strict=True)
        people = [bold(name.replace(" ", "\xa0")) for seat, name in seats if seat.player is not None]
        free = len(table.seats) - len(people)
        return ["\xa0· ".join(people), words("seats-free", count=free) if free else ""]

    each = [
        f"{number}. {words('seat-free') if seat.player is None else bold(name)}"
        for number, (seat, name) in enumerate(zip(table.seats, html_names(table), strict=True), 1)
    ]
    whole, short = in_a_line(False), in_a_line(True)
    cuts = Cut(Squeeze.HISTORY, whole), Cut(Squeeze.WORDS, short), Cut(Squeeze.LAST, (), short)
    return Part(whole if len(each) > MOST_SEAT_LINES else each, cuts)


def _vote(table: PublicTable, words: Words) -> Part:
    if not table.yet_to_agree:
        return kept(words("turned-rated") if table.has_turned_rated else "")
    whole = words("yet-to-agree", names=escape(words.listed(table.yet_to_agree)))
    brief = words("yet-to-agree-brief", count=len(table.yet_to_agree))
    return Part([whole], [Cut(Squeeze.REPEATS, [brief], [whole])])


def seat_buttons(table: PublicTable, words: Words) -> list[Button]:
    sizes, count = table.game.rules.SEATS, len(table.seats)
    if len(sizes) == 1:
        return []
    may_shrink = count > sizes[0] and any(seat.player is None for seat in table.seats)
    changes = (
        ("➖", "-1", may_shrink),
        (words("button-seats", count=count), "0", True),
        ("➕", "1", count < sizes[-1]),
    )
    return [button(label, callbacks.Resize(table.id, change)) for label, change, can in changes if can]


def friendly_switch(table: PublicTable, words: Words) -> list[Button]:
    label = words("button-rated" if table.settings.friendly else "button-friendly")
    return [button(label, callbacks.SetFriendly(table.id, int(not table.settings.friendly)))]


def _stay_friendly(table: PublicTable, words: Words) -> list[Button]:
    """Calls off a vote for points."""
    return [button(words("button-stay-friendly"), callbacks.SetFriendly(table.id, 1))] * bool(
        table.yet_to_agree
    )


def _join(table: PublicTable, label: str, style: str = "") -> list[Button]:
    join = callbacks.JoinFriendly if table.settings.friendly else callbacks.Join
    return [button(label, join(table.id), style)] if table.has_room else []


def _crib(table: PublicTable) -> Button:
    return button("?", callbacks.Crib(table.id))


def _join_or_crib(table: PublicTable, words: Words, style: str = "") -> list[Button]:
    """Something harmless keeps Join's place, so that a second tap neither leaves nor joins again."""
    return _join(table, words("button-join"), style) or [_crib(table)]


def _lobby(table: PublicTable, words: Words) -> Screen:
    host = escape(table.host)
    if table.challenged:
        call = words("lobby-challenge", host=host, name=mention(table.challenged))
    else:
        call = words("lobby-call" if table.has_room else "lobby-no-join", host=host)
    rows: Rows = [
        _join_or_crib(table, words, "primary") + button_row(words, callbacks.Leave(table.id)),
        () if table.yet_to_agree else table.offers,
        seat_buttons(table, words),
        friendly_switch(table, words) + button_row(words, callbacks.Start(table.id), style="success"),
    ]
    return lobby_screen(table, [call], rows, words)


def _waiting(table: PublicTable, words: Words) -> Part:
    names = escape(words.listed(table.waiting))
    return folding(Squeeze.NEWS, words("waiting", names=names) if names else "")


def _or_unshown(table: PublicTable, since: int) -> int:
    """People at the live table may have made any number of moves since the board was last drawn."""
    return since if table.first_unshown is None else min(since, table.first_unshown)


def _with_last_row(table: PublicTable, moves: Rows, words: Words) -> Rows:
    crib, join = _crib(table), _join(table, words("button-join-short"))
    if table.is_copy:
        return [*moves, [*join, crib]]
    # It has no emoji, which would leave too little room for its words.
    hint = table.settings.friendly and table.status is Status.PLAYING
    last = [
        button(words("button-hand"), callbacks.MyCards(table.id), "primary"),
        button(words("button-panel"), callbacks.MyPanel(table.id)),
        *join,
        *[button(words("button-hint-short"), callbacks.Hint(table.id))] * hint,
    ]
    if not (hint and table.has_room):
        return [*moves, [*last, crib]]
    # A fifth would clip the others, so it goes wherever else there is room.
    for index in reversed(range(len(moves))):
        if fits_row([*moves[index], crib]):
            return [*moves[:index], [*moves[index], crib], *moves[index + 1 :], last]
    return [*moves, last]


def _in_game(table: PublicTable, below: Sequence[Part], moves: Rows, words: Words) -> Screen:
    moves = [] if table.is_copy else moves
    # The last row is counted, but added afterwards, since it may borrow a corner from another.
    moves = position.with_live_button(table, moves, words, in_group=True, most_rows=MOST_ROWS - 1)
    rows = _with_last_row(table, moves, words)
    above = [position.heading_part(table, words), position.seats_part(table, words), _waiting(table, words)]
    history = position.history(table, _or_unshown(table, table.story.last_turn(table.public.turn)), words)
    below = [position.minded(table, words), *below]
    text = fitted(above, history, below, room(table, rows, BANNER_HEIGHT), words)
    if not (table.pictured and fits_caption(text)):
        return Screen(text, rows)
    subject = table.game.pictures.table.subject(table.public)
    picture = partial(pictures.table, table.game.pictures, subject, words)
    return Screen(text, rows, picture, (table.kind, subject, words.language))


def clock_line(table: PublicTable, words: Words) -> str:
    """Is empty where no clock runs."""
    if table.settings.friendly or table.seats[table.public.turn].played_by_bot:
        return ""
    return f"⏱ {countdown(table.time_out_at, duration(table.seconds_left, words))}"


def turn_line(table: PublicTable, name: str, words: Words, mark: str = "⏳") -> str:
    return " · ".join(filter(None, [bold(f"{mark} {words('turn', name=name)}"), clock_line(table, words)]))


def relieve_row(table: PublicTable, words: Words) -> list[Button]:
    return button_row(words, callbacks.Relieve(table.id, table.game_number, table.step))


def _playing(table: PublicTable, words: Words) -> Screen:
    screens, turn = table.game.screens, table.public.turn
    name = mention(table.reminded) if table.reminded else html_names(table)[turn]
    below = [position.new_settings(table, words)]
    if table.called:
        called = words.listed(map(mention, table.called))
        below.append(Part([words("board-dealt", names=called)], [Cut(Squeeze.NEWS, (), [f"🃏 {called}"])]))
    if table.game_number == 1 and table.step <= len(table.seats) and not table.is_copy:
        shared, look = f"<i>{words('board-shared')}</i>", f"<i>{words('board-first-round')}</i>"
        below.append(Part([f"{shared} {look}"], [Cut(Squeeze.WORDS, [look])]))
    prompt = screens.prompt(table.public, words)
    below += [
        kept("" if table.pictured else screens.ORDER_KEY and words(screens.ORDER_KEY)),
        folding(Squeeze.REPEATS, prompt) if table.pictured else kept(prompt),
        # Last, so that a phone on its side shows it with the buttons.
        kept(turn_line(table, name, words, "🔔" if table.reminded else "▶️")),
    ]
    moves = move_buttons(table, callbacks.BoardMove, screens.board_keys(table.public, words))
    return _in_game(table, below, [*moves, *[relieve_row(table, words)] * table.is_idle], words)


def pause_line(table: PublicTable, words: Words) -> str:
    costs_nothing = table.settings.friendly and table.reason is Reason.QUIET
    return words("paused-friendly" if costs_nothing else f"paused-{table.reason}")


def _paused(table: PublicTable, words: Words) -> Screen:
    resume = button_row(words, callbacks.Resume(table.id), style="success")
    return _in_game(table, [kept(pause_line(table, words))], [resume], words)


def ending(
    table: PublicTable,
    words: Words,
    seat: int | None = None,
    unseen_turns: int = 1,
) -> Screen:
    """One player's own, for their `seat`, also tells the moves that they have not seen yet."""
    history = position.history(table, _or_unshown(table, table.story.last_turn(seat, unseen_turns)), words)
    rows = table.look.end_buttons(table, _end_buttons(table, words), words)
    end = _end(table, history, _next_game(table, words), [*rows], words)
    lasting = [*table.postscript.player_buttons, *table.postscript.game_buttons]
    return replace(end, afterwards=_end(table._replace(is_at_break=False), history, [], [lasting], words))


def _end(table: PublicTable, history: History, below: Sequence[Part], rows: Rows, words: Words) -> Screen:
    rows, extra = list(filter(None, rows)), table.postscript
    aftermath = table.look.aftermath(table, words)
    podium, middle = _places(table, aftermath, words)
    if table.solo or table.is_private:
        added = [kept(*extra.lines), _news(extra.news)]
    else:  # The first line says what the figures beside the names are.
        first, rest = extra.lines[:1], extra.lines[1:]
        added = [folding(Squeeze.REPEATS, *first), _news(extra.news), folding(Squeeze.NEWS, *rest)]
    above = [
        position.heading_part(table, words, words("game-over")),
        podium,
        *added,
        _standings(aftermath or ()),
        middle,
        folding(Squeeze.WORDS, weakened_note(table, words)),
    ]
    text = fitted(above, history, below, room(table, rows, PODIUM_HEIGHT), words)
    if table.pictured and not fits_caption(text) and len(extra.news) > 1:
        shorter = table._replace(postscript=extra._replace(news=extra.news[1:]))
        return _end(shorter, history, below, rows, words)
    if not (table.pictured and fits_caption(text)):
        return Screen(text, rows)
    key = "podium", table.game_id, table.names, words.language  # It is edited while the next game gathers.
    return Screen(text, rows, podium_picture(table, words), key)


def _places(table: PublicTable, aftermath: Sequence[str] | None, words: Words) -> tuple[Part, Part]:
    """Gives the places that stay in sight, and the ones between them, which a large table folds."""
    names, beside = list(map(escape, table.names)), table.postscript.beside
    bare = table.game.screens.final_places(table.public, names, words)
    if sum(name in "".join(aftermath or ()) for name in names) > 1:  # Standings list them all again.
        return kept(), folding(Squeeze.NOTHING, *([] if table.pictured else bare))
    if not beside and aftermath is None and table.game_number > 1:
        tally = table.game.screens.tally
        counts = {name: tally(first, last) for name, first, last in table.tally}
        beside = {
            seat: words("tally-beside", tally=counts[name])
            for seat, name in enumerate(table.names)
            if counts.get(name, tally(0, 0)) != tally(0, 0)
        }
    marked = [
        f"{line} · {beside[seat]}" if seat in beside else line
        for line, seat in zip(bare, table.public.result, strict=True)
    ]
    is_long = len(bare) > MOST_SEAT_LINES
    podium, bare_podium = ([*lines[:2], *lines[-2:]] if is_long else lines for lines in (marked, bare))
    if table.postscript.beside:
        cuts = [Cut(Squeeze.LAST, (), podium)]
    else:
        gives_way = Squeeze.REPEATS if table.pictured else Squeeze.LAST
        cuts = [Cut(Squeeze.NEWS, bare_podium), Cut(gives_way, (), bare_podium)]
    return Part(podium, cuts), folding(Squeeze.NOTHING, *marked[2:-2] * is_long)


def _news(ways: Sequence[Sequence[str]]) -> Part:
    if not ways:
        return kept()
    brief = ways[1] if len(ways) > 3 else ways[0]  # The last two name nobody.
    return Part(ways[0], [Cut(Squeeze.WORDS, brief), Cut(Squeeze.NEWS, (), brief)])


def _standings(lines: Sequence[str]) -> Part:
    """The last line stays, since it says what comes next."""
    if len(lines) <= _MOST_STANDINGS:
        return kept(*lines)
    shown = _MOST_STANDINGS - 1
    cuts = (
        Cut(Squeeze.WORDS, [*lines[:shown], lines[-1]], lines[shown:-1]),
        Cut(Squeeze.LAST, lines[-1:], lines[:-1]),
    )
    return Part(lines, cuts)


def weakened_note(table: PublicTable, words: Words) -> str:
    key = "game-weakened-friendly" if table.settings.friendly else "game-weakened"
    return words(key) if table.weakened else ""


def departures(table: PublicTable, words: Words) -> list[str]:
    """Says, as plain text, who has just left."""
    news = [] if table.is_directed else table.story.headlines(words)
    return [line.text for line in news if line.note and line.note.kind is News.LEFT]


def _next_game(table: PublicTable, words: Words) -> list[Part]:
    """The call names everyone, so that it takes one edit however many answer it."""
    gone = folding(Squeeze.NEWS, *map(escape, departures(table, words)))
    parts = [_waiting(table, words), gone, _vote(table, words)]
    if (asked := table.rematch) is None:
        return parts
    if asked.is_overdue:
        *missing, overdue = escape(rematch_status(asked, words)).splitlines()
        return [*parts, folding(Squeeze.REPEATS, *missing), kept(bold(overdue))]
    called, how = (
        words.listed(map(mention, asked.called)),
        words("rematch-slow" if table.settings.is_slow else "rematch-how"),
    )
    call = kept(bold(words("rematch-call", name=escape(asked.asker))))
    return [*parts, call, Part([called, how], [Cut(Squeeze.REPEATS, [how], [called])])]


def rematch_status(asked: PublicRematch, words: Words) -> str:
    """Tells someone who has asked for the next game, as plain text, what it waits for."""
    waiting = words("rematch-waiting", names=words.listed(asked.missing)) if asked.missing else ""
    overdue = [words("rematch-overdue", name=asked.asker), *[words("rematch-rated")] * asked.is_rated]
    return paragraphs([waiting, " ".join(overdue) if asked.is_overdue else ""])


def _end_buttons(table: PublicTable, words: Words) -> list[list[Button]]:
    again = button_row(words, callbacks.PlayAgain(table.id, table.game_number), style="success")
    again = [] if Act.PLAY_AGAIN in table.ruled_out else again
    game, own = list(table.postscript.game_buttons), list(table.postscript.player_buttons)
    leave = button_row(words, callbacks.Leave(table.id))
    if table.solo:
        return [again + game, own + button_row(words, callbacks.PickGame())]
    rated = friendly_switch(table, words) if table.settings.friendly else []
    stay = _stay_friendly(table, words)
    if table.is_private:
        return [again + rated, stay, game + own + leave] if rated else [again + game, own + leave]
    return [again + rated, stay, _join_or_crib(table, words) + leave, own + game]


def podium_picture(table: PublicTable, words: Words) -> Callable[[], bytes]:
    return partial(pictures.podium, table.game.pictures, table.public, table.names, words)


def parked(table_id: int, words: Words) -> Screen:
    """From as little as possible, since anything else may be what is broken."""
    return Screen(words("table-is-parked"), [button_row(words, callbacks.Stop(table_id))])


def _closed(table: PublicTable, words: Words) -> Screen:
    costs_nothing = table.settings.friendly and table.reason in _COSTLY_CLOSINGS
    reason = Reason.STOPPED if costs_nothing else table.reason or Reason.STOPPED
    text = paragraphs(heading(table, words), words(f"closed-{reason}"))
    return Screen(text, list(filter(None, [game_buttons(table.games, words), table.postscript.game_buttons])))


_BY_STATUS = {
    Status.LOBBY: _lobby,
    Status.PLAYING: _playing,
    Status.PAUSED: _paused,
    Status.PARKED: lambda table, words: parked(table.id, words),
    Status.OVER: ending,
    Status.CLOSED: _closed,
}
