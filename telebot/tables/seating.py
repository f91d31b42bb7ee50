"""Sitting down and getting up: in the lobby, in mid-game and between games."""

from dataclasses import replace

from telebot.errors import Refused
from telebot.tables import ending, rights
from telebot.tables.public import IN_GAME, Act, News, Reason, Seat, Status, Stint
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Table


def resize(table: Table, player: int, by: int) -> int:
    """Returns the number of seats. Taps add up, since they come faster than the lobby can be drawn."""
    rights.require(table, player, Act.ARRANGE)
    seats = len(table.seats) + by
    if seats not in table.rules.SEATS:
        raise Refused("seats-range", least=table.rules.SEATS[0], most=table.rules.SEATS[-1])
    if seats < len(table.players):
        raise Refused("seats-taken")
    _arrange(table, table.players, seats)
    table.seating.is_sized |= by != 0
    return seats


def challenge(table: Table, player: int | None) -> None:
    """Keeps the lobby's free seat for them."""
    if player is not None and len(table.players) < len(table.seats):
        table.seating.challenged = player
        table.note(News.CHALLENGED, player)
        table.alert()


def _arrange(table: Table, players: list[int], seats: int) -> None:
    """There are always enough seats for the players."""
    table.seating.seats = (*map(Seat, players), *[Seat()] * (seats - len(players)))


def join(table: Table, player: int) -> None:
    """Takes a seat now if there is one, and otherwise a place in the next deal."""
    rights.require(table, player, Act.JOIN)
    table.seating.left_out = _without(table.seating.left_out, player)
    if table.status is Status.LOBBY:
        _arrange(table, [*table.players, player], len(table.seats))
    elif table.status in IN_GAME and (seat := rights.seat_to_take_over(table, player)) is not None:
        is_back = table.seats[seat].former == player
        table.hand_over(seat, player=player)
        table.set_stint(replace(table.stint_of(player) or Stint(player, seat, table.step - 1), until=None))
        table.seating.waiting = _without(table.seating.waiting, player)
        table.round.quitters = _without(table.round.quitters, player)
        table.note(News.BACK if is_back else News.TOOK_OVER, player)
        wake(table, player)
    else:
        table.seating.waiting = (*table.seating.waiting, player)
        table.note(News.WAITING, player)


def leave(table: Table, player: int, expelled: bool = False) -> None:
    if table.status is Status.PARKED and table.people == {player}:
        ending.close(table, Reason.STOPPED)
        return
    require_status(table, Status.LOBBY, *IN_GAME, Status.OVER)
    if player in table.seating.waiting:
        table.seating.waiting = _without(table.seating.waiting, player)
        return
    if player == table.seating.challenged:
        table.seating.challenged = None
        table.note(News.DECLINED, player)
        return
    seat = require_seat(table, player)
    if table.status is Status.LOBBY:
        _arrange(table, list(_without(tuple(table.players), player)), len(table.seats))
        table.seating.walked_out = (*_without(table.seating.walked_out, player), player)
    else:
        table.hand_over(seat, player=None, former=player)
    if table.status is not Status.LOBBY:
        table.note(News.LEFT, player)
    if table.status in IN_GAME:
        if stint := table.stint_of(player):
            table.set_stint(replace(stint, until=table.step))
        if table.in_play(seat):
            table.round.quitters = (*table.round.quitters, player)
    if not table.players:
        ending.close(table, Reason.DESERTED)
    elif reason := table.format.closes_on_leaving(table, expelled):
        ending.close(table, reason)
    elif table.host == player:
        present = [seat.player for seat in table.seats if seat.player is not None and not seat.has_stand_in]
        table.host = (present or table.players)[0]


def remove(table: Table, player: int, expelled: bool) -> None:
    """They have gone from the group. The `expelled` do not give up, or an admin could make a rival lose."""
    if table.status is Status.PARKED and table.people != {player}:  # Its seats cannot change meanwhile.
        return
    seat = table.seat_of(player) if table.status in IN_GAME else None
    if player in table.people or (table.status is Status.LOBBY and player == table.seating.challenged):
        leave(table, player, expelled)
    if expelled and seat is not None and player in table.round.quitters:
        table.set_seat(seat, former=None)
        table.round.expelled = {
            **table.round.expelled,
            player: table.rules.places_so_far(table.state.public)[seat],
        }
        table.round.quitters = _without(table.round.quitters, player)


def wake(table: Table, player: int) -> None:
    """Any sign of life takes a seat back from its stand-in, and ends a pause."""
    if not rights.allows(table, player, Act.RESUME):
        return
    seat = require_seat(table, player)
    if table.seats[seat].has_stand_in:
        table.note(News.BACK, player)
    table.set_seat(seat, misses=0)
    table.status, table.reason = Status.PLAYING, None


def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(other for other in players if other != player)
