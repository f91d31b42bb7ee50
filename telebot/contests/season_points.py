"""Who wins a month: the whole rule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from telebot.store.seasons import Part

FIRST_PLACE, GIVING_UP = 10, -20  # Giving up denies a rival their points, so it costs twice the last place.
FEWEST_GAMES = 5
FEWEST_STEPS = 10  # A game that is thrown at once takes four.


@dataclass(slots=True)
class Entry:
    """One player's month at one game."""

    player: int
    points: int = 0
    games: int = 0
    got_there: tuple[float, int] = (0, 0)  # when their last game ended, and their place in it

    @property
    def qualifies(self) -> bool:
        return self.games >= FEWEST_GAMES and self.points > 0


def standings(parts: Iterable[Part]) -> dict[str, list[Entry]]:
    """By game, the best first. `parts` come in the order that their games ended."""
    entries: dict[str, dict[int, Entry]] = defaultdict(dict)
    for _, game in groupby(parts, lambda part: part.game_id):
        for part, points in _scores(list(game)):
            entry = entries[part.kind].setdefault(part.player, Entry(part.player))
            entry.points += points
            entry.games += not part.gave_up
            entry.got_there = part.ended_at, part.place
    return {
        kind: sorted(found.values(), key=lambda one: (-one.points, one.games, one.got_there))
        for kind, found in entries.items()
    }


def _scores(game: Sequence[Part]) -> Iterator[tuple[Part, int]]:
    """Bots are no rivals, and nor is someone who gave up."""
    yield from ((part, GIVING_UP) for part in game if part.gave_up)
    stayed = [part for part in game if not part.gave_up]
    places, lineup = [part.place for part in stayed], game[0].lineup
    if len(stayed) == len(game) and None not in lineup:  # An erased rival has no result, but had a place.
        places = list(range(len(lineup)))
    if game[0].played_out and len(places) > 1 and max(part.last_step for part in game) >= FEWEST_STEPS:
        for part in stayed:
            lead = sum((part.place < other) - (part.place > other) for other in places)
            yield part, round(FIRST_PLACE * lead / (len(places) - 1))
