"""A championship's table: it calls its players, deals by itself, and waits for nobody for long."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

from telebot.errors import Refused
from telebot.tables import dealing, ending, turns
from telebot.tables.public import IN_GAME, LIVE, Act, Reason, Status
from telebot.tables.rights import require_seat, require_status
from telebot.tables.table import Format, Table, TableDetails

TURN_UP_SECONDS = 5 * 60  # or the turn's clock, if that is longer
BREAK_SECONDS = 60  # between an evening's deals
PAUSE_SECONDS = 30 * 60
DEALS_ABSENT = 2  # in a row, which forfeit an evening
NOBODY = 0

Places = tuple[int, ...]  # players from first to last, with NOBODY for a bot's place or a stand-in's


@dataclass(frozen=True)
class Fixture(Format):
    IS_DIRECTED = True
    REFUSALS: ClassVar = {
        Act.JOIN: "match-not-open",
        Act.ARRANGE: "match-not-open",
        Act.STOP: "match-no-stopping",
    }

    championship: int
    called: tuple[int, ...]
    round_of: int = 0  # 2 for a knockout's final, 4 for a semi-final…; 0 for an evening
    deals: int = 1
    ready: tuple[int, ...] = ()
    results: tuple[Places, ...] = ()  # written with each game's last move, so each counts once
    finishers: tuple[int, ...] = ()  # who was still in when its last game ended, whoever has left since
    is_cancelled: bool = False
    extra_break: bool = False  # this one has been put off already

    @property
    def named(self) -> Collection[int]:
        return self.called

    def contenders(self, table: Table) -> list[int]:
        """Lists who may yet win the championship, for all that this table knows."""
        return list(self.finishers) or [one for one in table.players if one not in table.round.quitters]

    def refusal(self, table: Table, player: int, act: Act) -> str | None:
        if act is not Act.PLAY_AGAIN:
            return super().refusal(table, player, act)
        return (
            "match-over" if not table.is_at_break else None if player in table.players else "match-not-yours"
        )

    def deal_if_due(self, table: Table, rng: Random) -> None:
        if table.status is Status.LOBBY and set(table.players) <= set(self.ready):
            dealing.deal(table, None, rng)

    def closes_on_leaving(self, table: Table, expelled: bool) -> Reason | None:
        return Reason.FORFEITED if table.status is Status.LOBBY and len(table.players) < 2 else None

    def after_game(self, table: Table, away: Collection[int | None]) -> None:
        places = tuple(
            one if one > 0 and one not in away else NOBODY for one in table.seating.finishing_order
        )
        table.format = played = replace(self, results=(*self.results, places))
        if len(played.results) == self.deals:
            table.format = replace(played, finishers=tuple(played.contenders(table)))

    def awaits(self, table: Table, player: int) -> bool:
        return player not in self.ready

    def seconds_allowed(self, table: Table) -> float | None:
        clock = table.settings.turn_seconds or 0
        if table.status is Status.PAUSED:
            return max(turns.PAUSE_SECONDS if table.reason is Reason.MENDED else PAUSE_SECONDS, 2 * clock)
        if table.status is Status.LOBBY:
            return turn_up_seconds(clock)
        return max(BREAK_SECONDS, clock) if table.is_at_break else None

    def on_deadline(self, table: Table, now: float, rng: Random) -> bool:
        """Those who have not turned up forfeit."""
        if table.status is not Status.LOBBY:
            return False
        table.seating.seats = tuple(
            one if one.player in self.ready else replace(one, player=None) for one in table.seats
        )
        if len(table.players) < 2:
            ending.close(table, Reason.FORFEITED)
        elif table.host not in table.players:
            table.host = table.players[0]
        return True

    def export(self, player: int, is_host: bool) -> dict[str, object]:
        return {
            "championship": self.championship if player in self.called else None,
            "turned_up": player in self.ready,
        }


class Knockout(Fixture):
    """One game between two, which no bot wins for anyone."""

    NAME = "knockout"

    def contenders(self, table: Table) -> list[int]:
        return (
            [one for one in self.results[0][:1] if one != NOBODY]
            if self.results
            else super().contenders(table)
        )

    def forfeiting(self, table: Table) -> int | None:
        return next((seat.player for seat in table.seats if seat.has_stand_in), None)

    def closes_on_leaving(self, table: Table, expelled: bool) -> Reason | None:
        """Expelling someone must not save their rival from losing."""
        if table.status in IN_GAME and not expelled:
            return Reason.CONCEDED
        return super().closes_on_leaving(table, expelled)

    def after_game(self, table: Table, away: Collection[int | None]) -> None:
        super().after_game(table, ())


class Evening(Fixture):
    """Several deals at one table, with a short break after each."""

    NAME = "evening"

    def is_at_break(self, table: Table) -> bool:
        return table.status is Status.OVER and len(self.results) < self.deals and len(table.players) > 1

    def after_game(self, table: Table, away: Collection[int | None]) -> None:
        super().after_game(table, {*away, *(seat.player for seat in table.seats if seat.has_stand_in)})

    def deal_next(self, table: Table, player: int, rng: Random) -> None:
        """Somebody need not wait for the break to end."""
        table.set_seat(require_seat(table, player), misses=0)
        self._deal(table, rng)

    def on_deadline(self, table: Table, now: float, rng: Random) -> bool:
        if not table.is_at_break:
            return super().on_deadline(table, now, rng)
        if table.round.shown_step == table.step or self.extra_break:
            self._deal(table, rng)
        else:  # The chat draws only the newest state, and would skip the standings.
            table.format, table.due_at = replace(self, extra_break=True), now + BREAK_SECONDS
        return True

    def _deal(self, table: Table, rng: Random) -> None:
        table.format, latest = replace(self, extra_break=False), self.results[-DEALS_ABSENT:]
        for index, seat in enumerate(table.seats):
            scored = len(latest) < DEALS_ABSENT or any(seat.player in places for places in latest)
            if seat.has_stand_in and not scored:
                table.set_seat(index, player=None, misses=0)
        if len(table.players) < 2:
            ending.close(table, Reason.FORFEITED)
        else:
            dealing.deal(table, dealing.titles(table, list(table.seating.finishing_order)), rng)


def fixture_of(table: TableDetails) -> Fixture | None:
    return table.format if isinstance(table.format, Fixture) else None


def report(table: Table, player: int) -> None:
    """They have turned up."""
    if (fixture := fixture_of(table)) is None:
        raise Refused("button-unknown")
    if player not in table.players:
        raise Refused("match-not-yours")
    require_status(table, Status.LOBBY)
    table.format = replace(fixture, ready=tuple(sorted({*fixture.ready, player})))


def cancel_match(table: Table, by: int) -> None:
    """It is no way out of one's own loss."""
    if (fixture := fixture_of(table)) and (table.status in LIVE or table.is_at_break):
        table.format = replace(fixture, is_cancelled=True)
        ending.stop(table, by)


class Standing(NamedTuple):
    player: int
    points: int
    is_out: bool


def standings(players: Sequence[int], results: Sequence[Places], still_in: Collection[int]) -> list[Standing]:
    """Last place is worth 1, and each above it 1 more. Ties go by first places, then by the latest deal."""

    def scores(player: int) -> list[int]:
        return [len(places) - places.index(player) if player in places else 0 for places in results]

    def merit(player: int) -> tuple[object, ...]:
        firsts = sum(places[0] == player for places in results)
        return player in still_in, sum(scores(player)), firsts, scores(player)[::-1]

    ranked = sorted(players, key=merit, reverse=True)
    return [Standing(player, sum(scores(player)), player not in still_in) for player in ranked]


def turn_up_seconds(turn_seconds: int | None) -> int:
    return max(TURN_UP_SECONDS, turn_seconds or 0)
