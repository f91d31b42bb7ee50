"""The one answer to "may this person do this now?", for a handler and for whatever would suggest it."""

from telebot.errors import Refused
from telebot.tables.public import IN_GAME, Act, Status
from telebot.tables.table import Table

_NEWCOMER = 0  # no player's id


class Unseated(Refused):
    """They asked for something that takes a seat at this table."""

    def __init__(self, key: str, table: Table) -> None:
        super().__init__(key)
        self.table = table


def require(table: Table, player: int, act: Act) -> None:
    """Raises `Refused`, with the reason, unless they may."""
    _CHECKS[act](table, player)


def allows(table: Table, player: int, act: Act) -> bool:
    try:
        require(table, player, act)
    except Refused:
        return False
    return True


def allowed(table: Table, player: int) -> frozenset[Act]:
    return frozenset(act for act in Act if allows(table, player, act))


def require_seat(table: Table, player: int) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise unseated(table, player)
    return seat


def unseated(table: Table, player: int) -> Unseated:
    """Says whether a Join would give them the seat that they lack."""
    if player in table.seating.waiting:
        return Unseated("waiting-for-deal", table)
    if table.format.IS_DIRECTED and (reason := table.format.refusal(table, player, Act.JOIN)):
        return Unseated(reason, table)
    return Unseated("not-seated" if table.group_id and allows(table, player, Act.JOIN) else "no-seat", table)


def require_status(table: Table, *allowed: Status) -> None:
    if table.status not in allowed:
        raise Refused(f"table-is-{table.status}")


def require_format(table: Table, player: int, act: Act) -> None:
    if reason := table.format.refusal(table, player, act):
        raise Refused(reason)


def seat_to_take_over(table: Table, player: int) -> int | None:
    free = [index for index, seat in enumerate(table.seats) if seat.player is None and table.in_play(index)]
    if table.stint_of(player):  # Nobody sees two hands in one deal, or shares a seat by turns.
        return next((index for index in free if table.seats[index].former == player), None)
    # A leaver's seat goes last, in case they come back.
    return min(free, key=lambda index: table.seats[index].former is not None, default=None)


def _join(table: Table, player: int) -> None:
    require_status(table, Status.LOBBY, *IN_GAME, Status.OVER)
    if player in table.players:
        raise Refused("already-seated")
    require_format(table, player, Act.JOIN)
    if table.status is Status.LOBBY and table.seating.challenged not in (None, player):
        raise Refused("seat-reserved")
    if table.status in IN_GAME and seat_to_take_over(table, player) is not None:
        return
    if player in table.seating.waiting:
        raise Refused("waiting-for-deal")
    if is_full(table):
        raise Refused("table-full")


def is_full(table: Table) -> bool:
    """A table grows for whoever comes, unless it is a private one whose size was chosen."""
    is_fixed = table.is_private and table.seating.is_sized
    return len(table.people) >= (len(table.seats) if is_fixed else table.rules.SEATS[-1])


def has_room(table: Table) -> bool:
    """Says whether a Join would be taken from somebody new, or from whomever a seat is kept for."""
    return allows(table, (table.status is Status.LOBBY and table.seating.challenged) or _NEWCOMER, Act.JOIN)


def _arrange(table: Table, player: int) -> None:
    require_format(table, player, Act.ARRANGE)
    require_status(table, Status.LOBBY)
    require_seat(table, player)


def _hint(table: Table, player: int) -> None:
    require_status(table, Status.PLAYING)
    require_format(table, player, Act.HINT)
    if not (table.solo or table.settings.friendly):
        raise Refused("hint-solo-only")
    if require_seat(table, player) != table.turn:
        raise Refused("illegal-not_your_turn")


def _resume(table: Table, player: int) -> None:
    """There must be a pause to end, or a stand-in to take their seat back from."""
    seat = require_seat(table, player)
    if not (table.status in IN_GAME and table.seats[seat].has_stand_in):
        require_status(table, Status.PAUSED)


def _play_again(table: Table, player: int) -> None:
    require_status(table, Status.OVER)
    require_format(table, player, Act.PLAY_AGAIN)
    if player not in table.seating.waiting:
        require_seat(table, player)


def _stop(table: Table, player: int) -> None:
    """A group's admins may do what the host may."""
    if table.status is not Status.PARKED:  # A damaged table must not block the rest.
        require_format(table, player, Act.STOP)
    if player != table.host and table.players != [player]:
        raise Refused("stop-not-allowed" if player in table.people else "stop-not-yours")


def _switch(table: Table, player: int) -> None:
    """A lobby can be made friendly by whoever may arrange it. Anyone at a friendly table has a say."""
    if table.solo or table.format.IS_DIRECTED:
        raise Refused("friendly-fixed")
    if not table.settings.friendly:
        _arrange(table, player)
    require_status(table, Status.LOBBY, Status.OVER)
    if player not in table.seating.waiting:
        require_seat(table, player)


def _relieve(table: Table, player: int) -> None:
    seat = require_seat(table, player)
    if table.status is not Status.PLAYING or not table.clock.is_idle:
        raise Refused("not-idle")
    if seat == table.turn:
        raise Refused("idle-is-you")


_CHECKS = {
    Act.JOIN: _join,
    Act.ARRANGE: _arrange,
    Act.HINT: _hint,
    Act.RESUME: _resume,
    Act.PLAY_AGAIN: _play_again,
    Act.STOP: _stop,
    Act.SWITCH: _switch,
    Act.RELIEVE: _relieve,
}
