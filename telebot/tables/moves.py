"""A person's move: whether a tap still counts, what it means, and whether to ask first."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from math import inf
from random import Random
from typing import NamedTuple

from engine import IllegalMove, View
from telebot.errors import Refused
from telebot.store.game_log import Source, Step
from telebot.tables import rights
from telebot.tables.game import PASS
from telebot.tables.public import Act, Status
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table

_LATE_SECONDS = 2  # after an automatic pass, for which a tap on Pass was meant for that turn


class Stale(Exception):
    """The decision that a button was drawn for has gone by."""


@dataclass(slots=True)
class Question:
    """Put to a player instead of moving. It lapses with the next move, and a restart just asks again."""

    decision: tuple[int, int]
    key: str
    picked: str | None = None
    move: str | None = None
    warning: str | None = None  # None when only the count is in question
    on_panel: bool = False
    shown_at: float = inf  # when the player had surely been asked

    def mark_shown(self, now: float) -> None:
        self.shown_at = now


class Done(Enum):
    MOVED = auto()
    QUEUED = auto()  # a pass, for their turn
    UNQUEUED = auto()


class Attempt(NamedTuple):
    """A move as a front end got it, with the decision that the player was looking at."""

    game: int
    step: int
    key: str
    confirmed: bool = False
    # What the key comes to, where it need not be a whole move. It is given the seat.
    read: Callable[[Table, int], Question | None] | None = None


def submit(table: Table, player: int, attempt: Attempt, now: float) -> Done | Question:
    """The one way in for a person's move: from a board, a panel, typed words or the live table."""
    seat, (game, step, key, confirmed, read) = seat_in_play(table, player), attempt
    if player in table.round.queued and key != PASS and seat != table.turn:
        table.unqueue(player)
        return Done.UNQUEUED
    if key == PASS and key in table.rules.CALLS and (seat, step) != (table.turn, table.step):
        if (
            seat != table.turn
            and passes_made(table, seat)
            and now < table.round.moved_at.get(seat, 0) + _LATE_SECONDS
        ):
            raise Refused("passed-for-you")
        _check_early_pass(table, seat, game, step)
        if seat != table.turn:
            table.unqueue(player)
            table.round.queued = (*table.round.queued, player)
            table.set_seat(seat, misses=0)
            return Done.QUEUED
        step = table.step
    _check_tap(table, seat, game, step, key)
    if confirmed and step != table.step:  # Even a fold was confirmed for one position only.
        raise Stale
    if read:
        return read(table, seat) or Done.MOVED
    warning = _play(table, seat, key, confirmed)
    return Question(table.decision, key, None, key, warning, on_panel=True) if warning else Done.MOVED


def seat_in_play(table: Table, player: int) -> int:
    seat = require_seat(table, player)
    require_status(table, Status.PLAYING)
    return seat


def _check_tap(table: Table, seat: int, game: int, step: int, key: str) -> None:
    """The decision that the button was drawn for must still be this seat's."""
    if game != table.game_number or step > table.step:
        raise Stale
    if key in table.rules.OFF_TURN_MOVES:
        if any(later.source is Source.DEAL for later in table.log[step:]):
            raise Stale
    elif seat != table.turn:
        raise IllegalMove("not_your_turn")
    elif step != table.step:
        raise Stale


def _check_early_pass(table: Table, seat: int, game: int, step: int) -> None:
    """A pass holds until the table is cleared. One that is about to be made for them always counts."""
    if (
        game == table.game_number
        and seat == table.turn
        and table.clock.auto_pass_after is not None
        and step <= table.step
    ):
        return
    if _has_moved_since(table, seat, step) or not table.in_play(seat) or game != table.game_number:
        raise Stale if seat == table.turn else IllegalMove("not_your_turn")
    if not table.round.cleared_at < step <= table.step:
        raise Stale


def _has_moved_since(table: Table, seat: int, step: int) -> bool:
    return any(later.seat == seat for later in table.log[step:])


def passes_made(table: Table, seat: int) -> int:
    """How many of the seat's last moves were passes made for it, for want of a play."""
    sources = (step.source for step in reversed(table.log) if step.seat == seat)
    return len(list(takewhile(lambda source: source is Source.AUTOMATIC, sources)))


def hand_mark(table: Table, seat: int) -> tuple[int, int]:
    """The deal's number in this game, and the seat's plays in it: it changes only when the hand does."""
    deals = [number for number, step in enumerate(table.log) if step.source is Source.DEAL]
    own = [step.text for step in table.log[deals[-1] :] if step.seat == seat]
    return len(deals), sum(move not in table.rules.CALLS for move in own)


def check_hand(table: Table, seat: int, deal: int, plays: int, key: str) -> None:
    """A button that knows only the hand must have been drawn for this one."""
    now_deal, now_plays = hand_mark(table, seat)
    if deal != now_deal or (plays != now_plays and key not in table.rules.CALLS):
        raise Stale


def tap_board(table: Table, seat: int, key: str, asked: Question | None, tapped_at: float) -> Question | None:
    """Plays, or returns what to ask first. A second tap answers a question only if it came after it."""
    if asked is not None and (asked.on_panel or asked.decision != table.decision):
        asked = None
    repeated = asked if asked is not None and asked.key == key else None
    if repeated and tapped_at <= repeated.shown_at:
        return repeated
    view = table.state.view(seat)
    choice = table.rules.read_key(view, key, asked.picked if asked else None, repeated is not None)
    question = Question(table.decision, key, choice.picked, choice.move)
    if choice.move is None:
        return question
    question.warning = _play(table, seat, choice.move, confirmed=bool(repeated and repeated.warning))
    return question if question.warning else None


def _play(table: Table, seat: int, move: str, confirmed: bool) -> str | None:
    """Makes the move, unless it needs confirming: then says why. An illegal one raises `IllegalMove`."""
    assert table.game is not None
    moved = table.game.after(Step(seat, str(move), Source.PLAYER))
    if not confirmed and (warning := table.rules.warning(table.state.view(seat), move)):
        return warning
    table.game = moved
    table.unqueue(table.seats[seat].player)
    table.set_seat(seat, misses=0)
    return None


def take_hint(table: Table, player: int) -> tuple[View, str, str]:
    """The player's view, a good move and the reason for it."""
    rights.require(table, player, Act.HINT)
    table.round.hinted, view = True, table.state.view(table.turn)
    # Seeded by the decision, so that asking twice gives the same advice.
    move, reason = table.rules.explain(view, Random(f"{table.id}:{table.game_number}:{table.step}"))
    return view, str(move), reason
