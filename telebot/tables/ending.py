"""How games end and tables close, and who is answerable for it."""

from dataclasses import replace

from telebot.errors import Refused
from telebot.store.game_log import Source
from telebot.tables.outcome import Entrant, Outcome
from telebot.tables.public import IN_GAME, Act, Reason, Status, Tally, bot_identity
from telebot.tables.table import Table


def finish(table: Table, result: tuple[int, ...]) -> None:
    table.status = Status.OVER
    table.seating.finishing_order = tuple(_identity(table, seat) for seat in result)
    away = {one.player for seat in result for one in _entrants(table, seat, 0) if one.mostly_stand_in}
    tally = {one.identity: one for one in table.seating.tally}
    for place, identity in enumerate(table.seating.finishing_order):
        old = tally.get(identity, Tally(identity))
        has_won = place == 0 and identity not in away
        tally[identity] = Tally(identity, old.first + has_won, old.last + (place == len(result) - 1))
    table.seating.tally = tuple(tally.values())
    table.format.after_game(table, away)


def pause(table: Table, reason: Reason) -> None:
    if table.status is Status.PLAYING:
        table.status, table.reason = Status.PAUSED, reason


def resume_if_unreachable(table: Table) -> None:
    if table.status is Status.PAUSED and table.reason is Reason.UNREACHABLE:
        table.status, table.reason = Status.PLAYING, None


def note_shut_out(table: Table, player: int) -> None:
    """They have removed or silenced the bot. If the game dies of that, they have given it up."""
    if table.status in IN_GAME and player in table.players:
        table.round.shut_out_by = tuple({*table.round.shut_out_by, player})


def close(table: Table, reason: Reason) -> None:
    if reason is Reason.UNREACHABLE and table.status in IN_GAME:
        to_blame = [one for one in _still_playing(table) if one in table.round.shut_out_by]
        table.round.quitters = (*table.round.quitters, *to_blame)
    if table.status is not Status.CLOSED:
        table.status, table.reason, table.due_at = Status.CLOSED, reason, None
        table.round.awards = ()


def _still_playing(table: Table) -> list[int]:
    return [seat.player for index, seat in enumerate(table.seats) if seat.player and table.in_play(index)]


def can_be_shelved(table: Table) -> bool:
    """Stopping it is free, as the same cards will be there next time, or it counts for nothing."""
    is_untouched = table.format.is_ordinary and all(one.source is not Source.PLAYER for one in table.log)
    return table.solo and table.status in IN_GAME and (is_untouched or not table.format.IS_RECORDED)


def stopping_loses(table: Table, player: int) -> bool:
    return table.status in IN_GAME and player in (*table.players, *table.round.quitters)


def stop(table: Table, player: int) -> None:
    if table.status is Status.CLOSED:
        raise Refused("table-is-closed")
    if can_be_shelved(table):
        table.status, table.reason = Status.PAUSED, Reason.SHELVED
    elif stopping_loses(table, player):
        table.round.quitters = tuple({*table.round.quitters, player})
        close(table, Reason.CONCEDED)
    else:
        close(table, Reason.STOPPED)
    table.alert()


def abandon(table: Table) -> None:
    """A pause has run out. If it was the players who went quiet, they have given the game up."""
    if table.reason is Reason.QUIET:
        table.round.quitters = (*table.round.quitters, *_still_playing(table))
        close(table, Reason.DESERTED)
    else:
        close(table, Reason.MENDED if table.reason is Reason.MENDED else Reason.UNREACHABLE)


def _identity(table: Table, index: int) -> int:
    """Someone who left after playing their last card still owns that place."""
    seat = table.seats[index]
    if seat.player is not None:
        return seat.player
    return bot_identity(index) if seat.former is None or seat.former in table.round.quitters else seat.former


def outcome_of(before: Table, table: Table, now: float) -> Outcome | None:
    """Says what this change decided, if anything. Whoever ends a game, what was decided in it stands."""
    if before.status not in IN_GAME or table.status in IN_GAME or table.game is None:
        return None
    if not table.format.IS_RECORDED:
        return None
    result, seats = table.state.result, len(table.seats)
    places = [*map(result.index, range(seats))] if result else table.rules.places_so_far(table.state.public)
    is_decided = table.round.quitters or len(set(places)) > 1
    if table.reason is Reason.EXPIRED or not (is_decided or table.reason is Reason.DESERTED):
        return None
    entrants = tuple(one for seat in range(seats) for one in _entrants(table, seat, places[seat]))
    return Outcome(
        game_id=table.game.id,
        kind=table.kind,
        group_id=table.group_id,
        level=table.level,
        ended_at=now,
        seats=seats,
        played_out=result is not None,
        hinted=table.round.hinted,
        entrants=entrants,
        log=table.log,
        states=table.game.states(),
        calls=table.rules.CALLS,
        rated=table.is_rated,
        is_one_off=Act.PLAY_AGAIN in table.format.REFUSALS,
    )


def _entrants(table: Table, index: int, place: int) -> list[Entrant]:
    seat, last = table.seats[index], len(table.seats) - 1
    identity = _identity(table, index)
    entrants = []
    if seat.starter in table.round.quitters:
        entrants.append(Entrant(index, seat.starter, last, gave_up=True))
    elif seat.starter in table.round.expelled:
        entrants.append(Entrant(index, seat.starter, table.round.expelled[seat.starter], expelled=True))
    elif identity == seat.starter:
        entrants.append(Entrant(index, identity, place))
    if identity < 0:
        entrants.append(Entrant(index, None, place))
    elif identity != seat.starter:
        gave_up = identity in table.round.quitters
        entrants.append(Entrant(index, identity, last if gave_up else place, gave_up, took_over=True))
    return [_with_time_at_seat(table, one) for one in entrants]


def _with_time_at_seat(table: Table, entrant: Entrant) -> Entrant:
    if entrant.player is None:
        return entrant
    stint = table.stint_of(entrant.player)
    steps = range(stint.since, stint.until or table.step) if stint else range(table.step)
    sources = [step.source for step in table.log[steps.start : steps.stop] if step.seat == entrant.seat]
    made_for_them = sources.count(Source.BOT) + sources.count(Source.TIMEOUT)
    return replace(entrant, steps=steps, mostly_stand_in=made_for_them > sources.count(Source.PLAYER))
