"""The one way in for a person's move, from a board, a panel, typed words or the live table.

A front end makes an `Attempt`, calls `submit`, and words the `Outcome`. Whether the tap still counts, what it
means and whether to ask first are decided here. So are hints, and taking back a pass.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import takewhile
from math import inf
from random import Random
from typing import NamedTuple

from engine import IllegalMove, View
from telebot.errors import Refused
from telebot.store.game_log import Source, Step
from telebot.tables import rights, seating
from telebot.tables.double_taps import Press
from telebot.tables.game import PASS
from telebot.tables.public import Act, Status
from telebot.tables.rights import require_seat, require_status
from telebot.tables.service import Tables
from telebot.tables.table import Table

_LATE_SECONDS = 2  # after an automatic pass, for which a tap on Pass was meant for that turn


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


class Moved(NamedTuple):
    move: str
    table: Table  # as it was committed, with all that followed from the move
    was_passed: bool  # at their turn before, for want of a play, and among others


class Queueing(Enum):
    """A pass for their next turn was asked for, or taken back. Each value is the key of its words."""

    QUEUED = "pass-queued"
    UNQUEUED = "pass-unqueued"


class Rejected(NamedTuple):
    reason: str | None  # the rules', or None if the decision that it was meant for has gone by

    @property
    def key(self) -> str:
        return f"illegal-{self.reason}" if self.reason else "too-late"


Outcome = Moved | Queueing | Question | Rejected


class Keypad(NamedTuple):
    """For a key that need not be a whole move, such as a rank or a count."""

    asked: Question | None  # what it may be the answer to
    tapped_at: float


class Attempt(NamedTuple):
    """A move as a front end got it, with what the player was looking at."""

    game: int
    step: int
    key: str
    confirmed: bool = False
    keypad: Keypad | None = None
    hand: tuple[int, int] | None = None  # the `hand_mark` of a button that knows only the hand
    is_lost: bool = False  # it was drawn for a decision that a restore has undone


class Origin(NamedTuple):
    """What the guards need to know of where an attempt came from."""

    clear_throttle: Callable[[], None]  # A move that lands is no hammering.
    tap: Press | None = None  # None for typed words
    began_at: float | None = None
    request_id: str | None = None  # unless its step is enough to tell a redelivery by
    # In place of `Tables.change`, for a front end that writes rows of its own with it.
    change: Callable[[Callable[[Table], Outcome]], Awaitable[Outcome]] | None = None


class _Stale(Exception):
    """The decision that a button was drawn for has gone by."""


async def submit(tables: Tables, table_id: int, player: int, attempt: Attempt, origin: Origin) -> Outcome:
    """Makes the move, or says what came of it instead. Someone who is not in play is `Refused`."""
    await wake(tables, table_id, player)
    change = origin.change or partial(tables.change, table_id, request_id=origin.request_id)
    made_at = origin.tap.made_at if origin.tap else tables.clock.now()
    try:
        outcome = await change(lambda table: _apply(table, player, attempt, made_at, tables.clock.now()))
    except _Stale:
        return Rejected(None)
    except IllegalMove as error:
        return Rejected(error.reason)
    if origin.tap and not isinstance(outcome, Question):
        tables.double_taps.note(origin.tap, origin.began_at)
    if isinstance(outcome, Moved):
        origin.clear_throttle()
    return outcome


async def wake(tables: Tables, table_id: int, player: int) -> None:
    """Any sign of life takes a seat back from its stand-in, and ends a pause."""
    if rights.allows(await tables.get(table_id), player, Act.RESUME):
        await tables.change(table_id, partial(seating.wake, player=player))


async def take_back_pass(tables: Tables, table_id: int, player: int) -> Queueing | Rejected:
    def unqueue(table: Table) -> Queueing | Rejected:
        was_queued = player in table.round.queued
        table.unqueue(player)
        return Queueing.UNQUEUED if was_queued else Rejected(None)

    return await tables.change(table_id, unqueue)


async def take_hint(tables: Tables, table_id: int, player: int) -> tuple[View, str, str]:
    """Gives the player's view, a good move and the reason for it."""

    def hint(table: Table) -> tuple[View, str, str]:
        rights.require(table, player, Act.HINT)
        table.round.hinted, view = True, table.state.view(table.turn)
        # Seeded by the decision, so that asking twice gives the same advice.
        move, reason = table.rules.explain(view, Random(f"{table.id}:{table.game_number}:{table.step}"))
        return view, str(move), reason

    return await tables.change(table_id, hint, visible=False)


def _apply(table: Table, player: int, attempt: Attempt, made_at: float, now: float) -> Outcome:
    seat, (game, step, key) = require_seat(table, player), attempt[:3]
    require_status(table, Status.PLAYING)
    # Until the board shows that their turn has come, a card on their panel still takes the pass back.
    is_unshown = attempt.hand is not None and key != PASS and step != table.step
    is_queued = player in table.round.queued and (seat != table.turn or is_unshown)
    if attempt.is_lost:
        raise _Stale
    if (allowed := table.format.open_moves(table)) is not None and (seat != table.turn or key not in allowed):
        raise IllegalMove("off_script")
    if is_queued and key != PASS:
        table.unqueue(player)
        return Queueing.UNQUEUED
    if (game, seat) == (table.game_number, table.turn) and _was_told(table, attempt.keypad):
        step = table.step
    elif attempt.hand and not is_queued:
        _check_hand(table, seat, attempt, made_at)
        game = table.game_number
    if key == PASS and key in table.rules.CALLS and (seat, step) != (table.turn, table.step):
        _check_early_pass(table, seat, game, step, now)
        if seat != table.turn:
            table.unqueue(player)
            table.round.queued = (*table.round.queued, player)
            table.set_seat(seat, misses=0)
            return Queueing.QUEUED
        step = table.step
    _check_decision(table, seat, game, step, key)
    if attempt.confirmed and step != table.step:  # Even a fold was confirmed for one position only.
        raise _Stale
    was_passed = passes_made(table, seat) > 0 and not table.solo
    if attempt.keypad:
        question = _press(table, seat, key, attempt.keypad)
    else:
        warning = _play(table, seat, key, attempt.confirmed)
        question = Question(table.decision, key, None, key, warning, on_panel=True) if warning else None
    return question or Moved(table.log[-1].text, table, was_passed)


def _was_told(table: Table, keypad: Keypad | None) -> bool:
    """A pop-up has shown them this turn, so their keys are meant for it, however far behind the board is."""
    if keypad is None or (asked := keypad.asked) is None or asked.key in table.rules.OFF_TURN_MOVES:
        return False  # A question about folding is put whatever the turn, and tells nothing of it.
    return asked.decision == table.decision and keypad.tapped_at > asked.shown_at


def _check_hand(table: Table, seat: int, attempt: Attempt, made_at: float) -> None:
    """For a button that knows only the hand.

    A card counts whichever hand it was drawn for, unless the tap may repeat the last move. A call must have
    been drawn for this deal, since it is a bet on the cards that they saw.
    """
    assert attempt.hand is not None
    drawn_for, held = (attempt.game, *attempt.hand), (table.game_number, *hand_mark(table, seat))
    if attempt.key in table.rules.CALLS:
        if drawn_for[:2] != held[:2]:
            raise _Stale
    elif drawn_for != held and made_at <= table.round.moved_at.get(seat, -inf):
        raise _Stale


def _check_decision(table: Table, seat: int, game: int, step: int, key: str) -> None:
    """The decision that the button was drawn for must still be this seat's."""
    if game != table.game_number or step > table.step:
        raise _Stale
    if key in table.rules.OFF_TURN_MOVES:
        if any(later.source is Source.DEAL for later in table.log[step:]):
            raise _Stale
    elif seat != table.turn:
        raise IllegalMove("not_your_turn")
    elif step != table.step:
        raise _Stale


def _check_early_pass(table: Table, seat: int, game: int, step: int, now: float) -> None:
    """A pass holds until the table is cleared. One that is about to be made for them always counts."""
    is_on_turn, is_this_game = seat == table.turn, game == table.game_number
    if (
        not is_on_turn
        and passes_made(table, seat)
        and now < table.round.moved_at.get(seat, 0) + _LATE_SECONDS
    ):
        raise Refused("passed-for-you")
    if is_this_game and is_on_turn and table.clock.auto_pass_after is not None and step <= table.step:
        return
    has_moved_since = any(later.seat == seat for later in table.log[step:])
    if has_moved_since or not table.in_play(seat) or not is_this_game:
        raise _Stale if is_on_turn else IllegalMove("not_your_turn")
    if not table.round.cleared_at < step <= table.step:
        raise _Stale


def _press(table: Table, seat: int, key: str, keypad: Keypad) -> Question | None:
    """Plays, or returns what to ask first. A second tap answers a question only if it came after it."""
    asked = keypad.asked
    if asked is not None and (asked.on_panel or asked.decision != table.decision):
        asked = None
    repeated = asked if asked is not None and asked.key == key else None
    if repeated and keypad.tapped_at <= repeated.shown_at:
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


def passes_made(table: Table, seat: int) -> int:
    """How many of the seat's last moves were passes made for it, for want of a play."""
    sources = (step.source for step in reversed(table.log) if step.seat == seat)
    return len(list(takewhile(lambda source: source is Source.AUTOMATIC, sources)))


def hand_mark(table: Table, seat: int) -> tuple[int, int]:
    """The deal's number in this game, and the seat's plays in it: it changes only when the hand does."""
    deals = [number for number, step in enumerate(table.log) if step.source is Source.DEAL]
    own = [step.text for step in table.log[deals[-1] :] if step.seat == seat]
    return len(deals), sum(move not in table.rules.CALLS for move in own)
