"""What is shown of one player's ranks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from telebot.games import KINDS
from telebot.ranks.rating import PROVISIONAL_GAMES
from telebot.store import standings as store
from telebot.store.rank_models import OVERALL

_RIVALS_SHOWN = 3


class Standing(NamedTuple):
    """One rating, and where it puts the player."""

    group_title: str | None
    history: Sequence[int]  # oldest first; at least the start and one game
    games: int
    rated_at: float
    place: int  # from 1; equal ratings share one
    out_of: int
    to_next: int | None  # points that would gain a place

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def change(self) -> int:
        return self.history[-1] - self.history[-2]

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rival(NamedTuple):
    name: str
    games: int
    ahead: int


class Career(NamedTuple):
    """One player at one game."""

    kind: str
    totals: Counter[str]
    standings: Mapping[int, Standing]  # by scope
    rivals: Sequence[Rival]


class Result(NamedTuple):
    game_id: int
    player_id: int
    kind: str
    group_id: int | None
    ended_at: float
    seat: int
    seats: int
    place: int | None
    gave_up: bool
    scope: int | None
    change: int
    first_step: int
    last_step: int


def result_from(row: Mapping[Any, Any]) -> Result:
    return Result(*(row[name] for name in Result._fields))


def careers_of(connection: Connection, player: int, rivals: int | None = _RIVALS_SHOWN) -> list[Career]:
    """Only for the games that they have played."""
    totals, rows = store.careers(connection, player), store.standings(connection, player)
    return [
        Career(
            kind,
            Counter(totals[kind]),
            {row["scope"]: _standing(row) for row in rows if row["kind"] == kind},
            [Rival(**row) for row in store.rivals(connection, player, kind, rivals)],
        )
        for kind in KINDS
        if kind in totals
    ]


def recent_results(connection: Connection, player: int, most: int, skipped: int = 0) -> list[Result]:
    return [result_from(row) for row in store.recent_results(connection, player, most, skipped)]


def rated_in(connection: Connection, game_id: int) -> list[tuple[Result, dict[int, Standing]]]:
    """Each player whom the game rated, with the standings that it touched."""
    results = [result_from(row) for row in store.results_of_game(connection, game_id)]
    scopes = {
        result: {result.scope, result.group_id or result.scope} if result.scope == OVERALL else {result.scope}
        for result in results
        if result.scope is not None
    }
    if not scopes:
        return []
    players = [result.player_id for result in scopes]
    rows = store.some_standings(connection, players, results[0].kind, set().union(*scopes.values()))
    found = {(row["player_id"], row["scope"]): _standing(row) for row in rows}
    return [
        (result, {scope: found[result.player_id, scope] for scope in touched})
        for result, touched in scopes.items()
        if all((result.player_id, scope) in found for scope in touched)  # unless erased this instant
    ]


def _standing(row: Mapping[Any, Any]) -> Standing:
    """A player who hides is told the place they would have."""
    return Standing(
        group_title=row["title"],
        history=row["history"],
        games=row["games"],
        rated_at=row["rated_at"],
        place=row["above"] + 1,
        out_of=row["crowd"] + (not row["listed"]),
        to_next=None if row["next_points"] is None else row["next_points"] - row["points"],
    )
