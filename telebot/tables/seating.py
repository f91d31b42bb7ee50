"""Sitting down and getting up: in the lobby, in mid-game and between games."""

from dataclasses import replace

from telebot.errors import Refused
from telebot.tables import ending
from telebot.tables.public import IN_GAME, Reason, Seat, Status, Stint
from telebot.tables.table import Table


def require_seat(table: Table, player: int) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refused("waiting-for-deal" if player in table.waiting else "not-seated")
    return seat


def require_status(table: Table, *allowed: Status) -> None:
    if table.status not in allowed:
        raise Refused(f"table-is-{table.status}")


def require_friendly(table: Table) -> None:
    """A championship decides who plays at its tables, and how."""
    if table.fixture:
        raise Refused("match-not-open")


def resize(table: Table, player: int, seats: int) -> None:
    require_friendly(table)
    require_status(table, Status.LOBBY)
    require_seat(table, player)
    if seats not in table.rules.SEATS:
        raise Refused("seats-range", least=table.rules.SEATS[0], most=table.rules.SEATS[-1])
    if seats < len(table.players):
        raise Refused("seats-taken")
    _arrange(table, table.players, seats)


def challenge(table: Table, player: int | None) -> None:
    """Keeps the lobby's free seat for them."""
    if player is not None and len(table.players) < len(table.seats):
        table.challenged, table.notices = player, ()
        table.alert()


def _arrange(table: Table, players: list[int], seats: int) -> None:
    """There are always enough seats for the players."""
    table.seats = (*map(Seat, players), *[Seat()] * (seats - len(players)))


def join(table: Table, player: int) -> None:
    """Takes a seat now if there is one, and otherwise a place in the next deal."""
    require_status(table, Status.LOBBY, *IN_GAME, Status.OVER)
    if player in table.players:
        raise Refused("already-seated")
    require_friendly(table)
    table.left_out = _without(table.left_out, player)
    if table.status is Status.LOBBY:
        if table.challenged not in (None, player):
            raise Refused("seat-reserved")
        if len(table.players) == table.rules.SEATS[-1]:
            raise Refused("table-full")
        _arrange(table, [*table.players, player], len(table.seats))
    elif table.status in IN_GAME and (seat := _seat_to_take_over(table, player)) is not None:
        is_back = table.seats[seat].former == player
        table.hand_over(seat, player=player)
        table.set_stint(replace(table.stint_of(player) or Stint(player, seat, table.step - 1), until=None))
        table.waiting = _without(table.waiting, player)
        table.quitters = _without(table.quitters, player)
        table.announce("back" if is_back else "took-over", player)
        wake(table, player)
    else:
        wait_for_deal(table, player)


def _seat_to_take_over(table: Table, player: int) -> int | None:
    free = [index for index, seat in enumerate(table.seats) if seat.player is None and table.in_play(index)]
    if table.stint_of(player):  # Nobody sees two hands in one deal, or shares a seat by turns.
        return next((index for index in free if table.seats[index].former == player), None)
    # A leaver's seat goes last, in case they come back.
    return min(free, key=lambda index: table.seats[index].former is not None, default=None)


def wait_for_deal(table: Table, player: int) -> None:
    require_status(table, *IN_GAME, Status.OVER)
    if player in table.players:
        raise Refused("already-seated")
    require_friendly(table)
    if player in table.waiting:
        raise Refused("waiting-for-deal")
    if len(table.players) + len(table.waiting) >= table.rules.SEATS[-1]:
        raise Refused("table-full")
    table.waiting = (*table.waiting, player)
    table.notices = tuple(one for one in table.notices if one.player != player)


def leave(table: Table, player: int, expelled: bool = False) -> None:
    """It ends a knockout match, unless they are `expelled`: that must not save their rival from losing."""
    if table.status is Status.PARKED and table.people == {player}:
        ending.close(table, Reason.STOPPED)
        return
    require_status(table, Status.LOBBY, *IN_GAME, Status.OVER)
    if player in table.waiting:
        table.waiting = _without(table.waiting, player)
        return
    if player == table.challenged:
        table.challenged = None
        table.announce("declined", player)
        return
    seat = require_seat(table, player)
    if table.status is Status.LOBBY:
        _arrange(table, list(_without(tuple(table.players), player)), len(table.seats))
    else:
        table.hand_over(seat, player=None, former=player)
    if table.status is not Status.LOBBY:
        table.announce("left", player)
    if table.status in IN_GAME:
        if stint := table.stint_of(player):
            table.set_stint(replace(stint, until=table.step))
        if table.in_play(seat):
            table.quitters = (*table.quitters, player)
    if not table.players:
        ending.close(table, Reason.DESERTED)
    elif table.fixture and table.status is Status.LOBBY and len(table.players) < 2:
        ending.close(table, Reason.FORFEITED)
    elif table.fixture and table.fixture.is_duel and table.status in IN_GAME and not expelled:
        ending.close(table, Reason.CONCEDED)
    elif table.host == player:
        present = [seat.player for seat in table.seats if seat.player is not None and not seat.has_stand_in]
        table.host = (present or table.players)[0]


def remove(table: Table, player: int, expelled: bool) -> None:
    """They have gone from the group. The `expelled` do not give up, or an admin could make a rival lose."""
    if table.status is Status.PARKED and table.people != {player}:  # Its seats cannot change meanwhile.
        return
    seat = table.seat_of(player) if table.status in IN_GAME else None
    if player in table.people or (table.status is Status.LOBBY and player == table.challenged):
        leave(table, player, expelled)
    if expelled and seat is not None and player in table.quitters:
        table.set_seat(seat, former=None)
        table.expelled = {**table.expelled, player: table.rules.places_so_far(table.state.public)[seat]}
        table.quitters = _without(table.quitters, player)


def needs_waking(table: Table, player: int) -> bool:
    seat = table.seat_of(player)
    if seat is None or table.status not in IN_GAME:
        return False
    return table.status is Status.PAUSED or table.seats[seat].has_stand_in


def wake(table: Table, player: int) -> None:
    """Any sign of life takes a seat back from its stand-in, and ends a pause."""
    if not needs_waking(table, player):
        return
    seat = require_seat(table, player)
    if table.seats[seat].has_stand_in:
        table.announce("back", player)
    table.set_seat(seat, misses=0)
    table.status, table.reason = Status.PLAYING, None


def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(other for other in players if other != player)
