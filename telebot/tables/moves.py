"""A person's move: whether a tap still counts, what it means, and whether to ask first."""

from dataclasses import dataclass
from itertools import takewhile
from math import inf
from random import Random

from engine import IllegalMove, View
from telebot.errors import Refused
from telebot.store.game_log import Source, Step
from telebot.tables.game import PASS
from telebot.tables.public import Status
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table

DOUBLE_TAP_SECONDS = 2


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


def seat_in_play(table: Table, player: int) -> int:
    seat = require_seat(table, player)
    require_status(table, Status.PLAYING)
    return seat


def check_tap(table: Table, seat: int, game: int, step: int, key: str) -> None:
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


def is_early_pass(table: Table, seat: int, step: int, key: str) -> bool:
    return key == PASS and (seat != table.turn or step != table.step)


def is_echo(table: Table, seat: int, now: float) -> bool:
    return 0 <= now - table.moved_at.get(seat, -inf) < DOUBLE_TAP_SECONDS


def queue_pass(table: Table, seat: int, game: int, step: int, may_be_echo: bool = False) -> None:
    """`step` is the one that the player was looking at. A pass holds only until the table is cleared."""
    has_moved = any(later.seat == seat for later in table.log[step:])
    if has_moved or may_be_echo or not table.in_play(seat) or game != table.game_number:
        raise Stale if seat == table.turn else IllegalMove("not_your_turn")
    if not table.cleared_at < step <= table.step:
        raise Stale
    player = table.seats[seat].player
    assert player is not None
    table.unqueue(player)
    table.queued = (*table.queued, player)
    table.set_seat(seat, misses=0)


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
    question.warning = play(table, seat, choice.move, confirmed=bool(repeated and repeated.warning))
    return question if question.warning else None


def tap_panel(table: Table, seat: int, move: str) -> Question | None:
    warning = play(table, seat, move, confirmed=False)
    return Question(table.decision, move, None, move, warning, on_panel=True) if warning else None


def play(table: Table, seat: int, move: str, confirmed: bool) -> str | None:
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
    require_status(table, Status.PLAYING)
    if table.daily:
        raise Refused("daily-no-hints")
    if not table.solo:
        raise Refused("hint-solo-only")
    if require_seat(table, player) != table.turn:
        raise Refused("illegal-not_your_turn")
    table.hinted, view = True, table.state.view(table.turn)
    # Seeded by the decision, so that asking twice gives the same advice.
    move, reason = table.rules.explain(view, Random(f"{table.id}:{table.game_number}:{table.step}"))
    return view, str(move), reason
