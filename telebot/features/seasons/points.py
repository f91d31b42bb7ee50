"""Who wins a month: the whole rule."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from telebot.features.seasons.rows import Part

FIRST_PLACE, GIVING_UP = 10, -20  # Giving up denies a rival their points, so it costs twice the last place.
FEWEST_GAMES = 5
FEWEST_STEPS = 10  # A game that is thrown at once takes four.

Away = Container[tuple[int, int]]  # each a game, and a player most of whose moves in it were made for them


class Earning(NamedTuple):
    """One player's points from one game."""

    part: Part
    points: int
    counts: bool  # as one of their games


@dataclass(slots=True)
class Score:
    """One player's month at one game."""

    player: int
    points: int = 0
    games: int = 0
    got_there: tuple[float, int] = (0, 0)  # when their last game ended, and their place in it

    @property
    def qualifies(self) -> bool:
        return self.games >= FEWEST_GAMES and self.points > 0


class Leader(NamedTuple):
    name: str
    entry: Score


def earnings(
    parts: Iterable[Part], away: Away, erased: Mapping[int, Sequence[int]]
) -> dict[int, list[Earning]]:
    """By game's id. `erased` has, for each, the places of rivals who no longer have a result."""
    return {
        game_id: [
            Earning(part, points, not (part.gave_up or (game_id, part.player) in away))
            for part, points in _scores(list(game), away, erased.get(game_id, ()))
        ]
        for game_id, game in groupby(parts, lambda part: part.game_id)
    }


def standings(earned: Iterable[Earning]) -> dict[str, list[Score]]:
    """By game, the best first. `earned` comes in the order that the games ended."""
    entries: dict[str, dict[int, Score]] = defaultdict(dict)
    for part, points, counts in earned:
        entry = entries[part.kind].setdefault(part.player, Score(part.player))
        entry.points += points
        entry.games += counts
        entry.got_there = part.ended_at, part.place
    return {
        kind: sorted(found.values(), key=lambda one: (-one.points, one.games, one.got_there))
        for kind, found in entries.items()
    }


def _scores(game: Sequence[Part], away: Away, erased: Sequence[int]) -> Iterator[tuple[Part, int]]:
    """Bots are no rivals, and nor is someone who gave up or was away.

    Being away earns nothing. It still costs a low place its points, or it would be the way out of one.
    """
    yield from ((part, GIVING_UP) for part in game if part.gave_up)
    if not game[0].played_out or max(part.last_step for part in game) < FEWEST_STEPS:
        return
    stayed = [part for part in game if not part.gave_up]
    places = [*erased, *(part.place for part in stayed)]
    left_to_bots = [part.place for part in stayed if (part.game_id, part.player) in away]
    contested = [place for place in places if place not in left_to_bots]
    for part in stayed:
        if part.place in left_to_bots:
            if (points := _points(part.place, places)) < 0:
                yield part, points
        elif len(contested) > 1:
            yield part, _points(part.place, contested)


def _points(place: int, places: Sequence[int]) -> int:
    lead = sum((place < other) - (place > other) for other in places)
    return round(FIRST_PLACE * lead / max(1, len(places) - 1))
