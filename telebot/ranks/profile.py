"""What is shown of one player's ranks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from telebot.ranks.rating import PROVISIONAL_GAMES
from telebot.store import standings as store
from telebot.store.database import Session
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, Result


class Standing(NamedTuple):
    """One rating, and where it puts the player."""

    group_title: str | None
    history: Sequence[int]  # oldest first; at least the start and one game
    games: int
    rated_at: float
    place: int  # from 1; equal ratings share one
    out_of: int
    to_next: int | None  # points that would gain a place
    limited_by: str | None = None  # in the last game

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def change(self) -> int:
        return self.history[-1] - self.history[-2]

    @property
    def alone(self) -> bool:
        """With nobody else on the list, a place means nothing."""
        return self.out_of == 1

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
    achievements: Mapping[str, float] = {}  # when each was first earned
    has_unjudged_games: bool = False  # which may hold more


def careers_of(session: Session, player: int, kinds: Iterable[str], rivals: int | None = 3) -> list[Career]:
    """Only for the games that they have played."""
    rows = {career.kind: career for career in store.careers(session, player)}
    return [
        Career(
            kind,
            Counter(rows[kind].totals),
            {row[0].scope: _standing(row) for row in store.placed_ratings(session, [player], kind)},
            [Rival(*row) for row in store.rivals(session, player, kind, rivals)],
            rows[kind].achievements or {},
            rows[kind].unjudged_before > 0,
        )
        for kind in kinds
        if kind in rows
    ]


def rated_in(session: Session, game_id: int) -> list[tuple[Result, dict[int, Standing]]]:
    """Each player whom the game rated, with the standings that it touched."""
    results = store.rated_results(session, game_id)
    if not results:
        return []
    scopes = {
        one.player_id: {OVERALL, one.group_id or OVERALL} if one.scope == OVERALL else {AGAINST_BOTS}
        for one in results
    }
    standings: dict[int, dict[int, Standing]] = defaultdict(dict)
    for row in store.placed_ratings(session, scopes, results[0].kind, set().union(*scopes.values())):
        if row[0].scope in scopes[row[0].player_id]:
            standings[row[0].player_id][row[0].scope] = _standing(row)
    # Someone erased this instant has none.
    return [(one, standings[one.player_id]) for one in results if one.player_id in standings]


def _standing(row: store.PlacedRating) -> Standing:
    """A player who hides is told the place they would have."""
    rating, title, above, listed, next_points = row
    to_next = None if next_points is None else next_points - rating.points
    out_of = listed + (not rating.listed)
    return Standing(
        title, rating.history, rating.games, rating.rated_at, above + 1, out_of, to_next, rating.limited_by
    )
