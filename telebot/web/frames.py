"""What a page is sent. It is made from the public table and the viewer's own seat, and nothing else."""

from collections.abc import Collection
from dataclasses import replace

from telebot.pictures.sprites import COLUMNS
from telebot.runtime.translations import Words
from telebot.screens import board
from telebot.screens.game import ScreenGame
from telebot.screens.live import Call, Happening, Laid, Standing
from telebot.screens.my_tables import company
from telebot.screens.names import BOT_MARK
from telebot.screens.panel import OwnSeat, own_prompt
from telebot.screens.position import heading, table_name
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import plain
from telebot.screens.story import Topic
from telebot.tables.game import PASS
from telebot.tables.public import IN_GAME, Act, Status
from telebot.web.socket import Frame

_PAGE_WORDS = (
    *("live-seats", "live-pile", "live-hand", "live-you", "live-choose", "live-play", "live-back"),
    *("live-shouts", "live-help", "live-history", "live-close", "live-dealing", "live-last-hand"),
    *("live-to-chat", "live-other-tables", "button-hint", "button-resume", "button-rated"),
    *("button-relieve", "button-confirm", "button-cancel", "button-unqueue"),
    *("live-previous-hand", "illegal-not_your_turn", "your-turn"),
)
_OFFERED = (Act.HINT, Act.RESUME, Act.RELIEVE, Act.PLAY_AGAIN, Act.SWITCH)


def welcome(game: ScreenGame, kind: str, version: str, words: Words) -> Frame:
    """All that changes only with the language."""
    return {
        "type": "welcome",
        "version": version,
        "language": words.language,
        "kind": kind,
        "layout": game.live.LAYOUT,
        "deck": list(game.live.deck(words).items()),
        "columns": COLUMNS,
        "crib": words(f"crib-{kind}"),
        "shouts": [(shout, words(f"shout-{shout}")) for shout in game.live.SHOUTS],
        "words": {key: words(key) for key in _PAGE_WORDS},
    }


def other_table(table: PublicTable, seat: int | None, call: str, words: Words) -> Frame:
    """A line in the list of the viewer's own. `call` says what it wants of them, if anything."""
    name = " · ".join(filter(None, (table_name(table, words), company(table, seat, words))))
    return {"table": table.id, "name": name, "call": call and words(f"live-call-{call}")}


def public_side(table: PublicTable, words: Words) -> Frame:
    """The same for everyone who reads this language."""
    game, public, is_over = table.game, table.public, table.status is Status.OVER
    standings = game.live.standings(public, words) if public else [Standing(0)] * len(table.seats)
    tally_heading, tally = _tally(table, words) if is_over else ("", [])
    return {
        "type": "table",
        "table": table.id,
        "game": table.game_number,
        "step": table.step,
        "status": table.status,
        "heading": plain(heading(table, words)),
        "turn": public.turn if table.status is Status.PLAYING else None,
        "seats": [_seat(table, seat, standing, words) for seat, standing in enumerate(standings)],
        "stakes": game.live.stakes(public, words) if table.status in IN_GAME else "",
        "podium": game.live.podium(public, words) if is_over else [],
        "tally_heading": tally_heading,
        "tally": tally,
    }


def _tally(table: PublicTable, words: Words) -> tuple[str, list[tuple[str, str]]]:
    usual = [(name, table.game.screens.tally(*counts)) for name, *counts in table.tally]
    title, rows = table.look.live_tally(words) or (words("tally"), usual)
    return title if rows else "", rows


def _seat(table: PublicTable, seat: int, standing: Standing, words: Words) -> Frame:
    name, is_away = table.names[seat], table.seats[seat].has_stand_in
    return {
        "name": name.removeprefix(BOT_MARK),
        "bot": name.startswith(BOT_MARK),
        "away": is_away,
        "standing": replace(standing, note=standing.note or words("live-away")) if is_away else standing,
        "holds": words("cards", count=standing.cards),
    }


def own_side(
    table: PublicTable,
    me: OwnSeat | None,
    is_waiting: bool,
    words: Words,
    may: Collection[Act] = (),
    has_asked: bool = False,
    lesson: str = "",
    is_called: bool = False,
) -> Frame:
    """Without `me` it is for a spectator, who may be waiting for the next deal."""
    live, view = table.game.live, me.view if me else None
    is_away = bool(view and table.status in IN_GAME and table.seats[view.seat].has_stand_in)
    may_move = me is not None and table.status is Status.PLAYING and not is_away
    is_on_turn = may_move and view is not None and table.public.turn == view.seat
    is_answered = has_asked and table.rematch and not table.rematch.is_overdue
    hand = live.hand(view, words) if view and table.status in IN_GAME else []
    is_in_play = view and table.status in IN_GAME and table.game.rules.in_play(table.public, view.seat)
    guidance = table.look.guidance(table, words)
    sequels = table.look.sequels(table, words) if me and table.status is Status.OVER else ()
    spots = live.spots(table.public, view) if table.public else []
    line = table.look.live_line(table, words) if is_called else _rematch(table, has_asked, words)
    line = line or _line(table, me if is_on_turn else None, may, words)
    return {
        "you": view.seat if view else None,
        "spots": [[_laid(table, laid) for laid in spot] for spot in spots],
        "hand": hand if may_move else [replace(held, plays=()) for held in hand],
        "calls": _calls(table, me, bool(guidance), words) if me and may_move else [],
        "urgent": is_on_turn and table.reminded is not None,
        "asked": has_asked,
        "queued": bool(me and me.has_queued),
        "passing": is_on_turn and me is not None and (me.has_queued or me.will_pass),
        "actions": [act for act in _OFFERED if act in may and not (act is Act.PLAY_AGAIN and is_answered)],
        "again": words(table.look.AGAIN_LABEL) if Act.PLAY_AGAIN in may else "",
        "sequels": [sequel.label for sequel in sequels],
        # On turn, a script leaves fewer moves than the usual line would speak of.
        "line": "" if guidance and (is_on_turn or table.status is Status.OVER) else line,
        "guidance": guidance or (lesson and f"📘 {words(f'lesson-{lesson}')}"),
        "notes": list(filter(None, _notes(table, me, is_waiting, may, words))),
        "idle": not (
            is_in_play or guidance or is_called or table.rematch or table.is_at_break or Act.RESUME in may
        ),
    }


def _laid(table: PublicTable, laid: Laid) -> Frame:
    """It has a name only if the seat was somebody else's then."""
    shape = {"seat": laid.seat, "cards": laid.cards, "won": laid.won}
    name = table.names[laid.seat] if laid.event is None else table.story.name_at(laid.seat, laid.event)
    return shape if name == table.names[laid.seat] else {**shape, "name": name.removeprefix(BOT_MARK)}


def _calls(table: PublicTable, me: OwnSeat, is_guided: bool, words: Words) -> list[Call]:
    rules, public, seat = table.game.rules, table.public, me.view.seat
    if is_guided:  # The one call that a script leaves is the thing to tap.
        calls = table.game.live.calls(me.view, words) if public.turn == seat else []
        return [replace(call, style="primary") for call in calls]
    if public.turn != seat and rules.may_pass(public) and rules.in_play(public, seat):
        return [Call(PASS, words("live-pass-ahead"), "quiet")]
    return table.game.live.calls(me.view, words)


def _rematch(table: PublicTable, has_asked: bool, words: Words) -> str:
    if (asked := table.rematch) is None:
        return ""
    return board.rematch_status(asked, words) if has_asked else words("rematch-call", name=asked.asker)


def _line(table: PublicTable, on_turn: OwnSeat | None, may: Collection[Act], words: Words) -> str:
    if table.status is Status.PAUSED:
        return board.pause_line(table, words) if Act.RESUME in may else words("table-is-paused")
    if table.status is Status.LOBBY:
        return words("live-start-in-chat" if Act.ARRANGE in may else "table-is-lobby")
    if table.status is Status.OVER:
        return table.look.live_line(table, words) or words("illegal-game_over")
    if on_turn is None:
        return words("turn", name=table.names[table.public.turn])
    if on_turn.will_pass:
        return words("passing-for-you")
    if on_turn.has_queued:
        return words("pass-is-queued")
    return own_prompt(table, on_turn.view, words)


def _notes(
    table: PublicTable, me: OwnSeat | None, is_waiting: bool, may: Collection[Act], words: Words
) -> list[str]:
    if table.status in IN_GAME:
        order = table.game.screens.ORDER_KEY
        own = table.story.own_news(me.view, words) if me else ""
        return [_news(table, me, is_waiting, may, words), own, order and words(order)]
    waited_for = table.yet_to_agree and words("yet-to-agree", names=words.listed(table.yet_to_agree))
    has_review = me is not None and table.game.has_review and not table.look.guidance(table, words)
    return [
        words("live-watching-join") if Act.JOIN in may and not is_waiting else "",
        *board.departures(table, words)[-1:],
        board.weakened_note(table, words),
        words("turned-rated") if table.has_turned_rated else "",
        waited_for or (words("live-review") if has_review else ""),
    ]


def _news(
    table: PublicTable, me: OwnSeat | None, is_waiting: bool, may: Collection[Act], words: Words
) -> str:
    """The one thing that they most need to be told. The history has the rest."""
    if me is None and is_waiting:
        return words("waiting-for-deal")
    if me is None:
        return words("live-watching-join" if Act.JOIN in may else "live-watching")
    if table.seats[me.view.seat].has_stand_in:
        return words("live-minded")
    if me.has_queued:
        return "" if table.public.turn == me.view.seat else words("pass-is-queued")
    if me.passes_made and not me.will_pass:
        return words("passed-for-you")
    return next((line.text for line in reversed(table.story.headlines(words))), "")


def happenings(table: PublicTable, me: OwnSeat | None, since: int, words: Words) -> list[Happening]:
    view = me.view if me else None
    lines = [line for line in table.story.lines(since, words) if line.topic is Topic.GAME]
    told = [table.game.live.happening(table.public, view, line, words) for line in lines]
    for line, one in zip(lines, told, strict=True):
        if one.effect == "keep":
            names = (table.story.name_at(seat, line.event) for seat in range(len(one.cards)))
            one.names = [name.removeprefix(BOT_MARK) for name in names]
    return told
