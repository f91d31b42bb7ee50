"""A person's move: whether a tap still counts, what it means, and whether to ask first."""

from dataclasses import dataclass

from engine import IllegalMove
from telebot.errors import Refused
from telebot.store.game_log import Source, Step
from telebot.tables.parts import Status
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table


class Stale(Exception):
    """The decision that a button was drawn for has gone by."""


@dataclass(slots=True)
class Question:
    """Put to a player instead of moving. It lapses with the next move, and a restart just asks again."""

    decision: tuple[int, int]
    button: str
    picked: str | None = None
    move: str | None = None
    regret: str | None = None  # None when only the count is in question
    on_panel: bool = False
    answered_at: int | None = None  # how many updates had arrived when the player was told

    def mark_answered(self, arrivals: int) -> None:
        self.answered_at = arrivals

    def stands_at(self, table: Table) -> bool:
        return self.decision == (table.games, table.step)


def check_tap(table: Table, player: int, game: int, step: int, button: str) -> int:
    """The player's seat, if the decision that the button was drawn for is still theirs."""
    seat = require_seat(table, player)
    require_status(table, Status.PLAYING)
    if game != table.games or step > table.step:
        raise Stale
    if button in table.about.OFF_TURN_MOVES:
        if any(later.source is Source.DEAL for later in table.log[step:]):
            raise Stale
    elif seat != table.turn:
        raise IllegalMove("not_your_turn")
    elif step != table.step:
        raise Stale
    return seat


def tap_board(table: Table, seat: int, button: str, asked: Question | None, arrival: int) -> Question | None:
    """Plays, or returns what to ask first. A second tap answers a question only if it came after it."""
    if asked is not None and (asked.on_panel or not asked.stands_at(table)):
        asked = None
    repeated = asked if asked is not None and asked.button == button else None
    if repeated and (repeated.answered_at is None or arrival <= repeated.answered_at):
        return repeated
    view = table.state.view(seat)
    choice = table.about.read_button(view, button, asked.picked if asked else None, repeated is not None)
    question = Question((table.games, table.step), button, choice.picked, choice.move)
    if choice.move is None:
        return question
    question.regret = play(table, seat, choice.move, confirmed=bool(repeated and repeated.regret))
    return question if question.regret else None


def tap_panel(table: Table, seat: int, move: str) -> Question | None:
    regret = play(table, seat, move, confirmed=False)
    return Question((table.games, table.step), move, None, move, regret, on_panel=True) if regret else None


def play(table: Table, seat: int, move: str, confirmed: bool) -> str | None:
    """Makes the move, unless it needs confirming: then says why. An illegal one raises `IllegalMove`."""
    assert table.game is not None
    moved = table.game.after(Step(seat, str(move), Source.PLAYER))
    if not confirmed and (regret := table.about.regret(table.state.view(seat), move)):
        return regret
    table.game = moved
    table.set_seat(seat, misses=0)
    return None


def take_hint(table: Table, player: int) -> int:
    """Returns the player's seat."""
    require_status(table, Status.PLAYING)
    if not table.solo:
        raise Refused("hint-solo-only")
    if require_seat(table, player) != table.turn:
        raise Refused("illegal-not_your_turn")
    table.hinted = True
    return table.turn
