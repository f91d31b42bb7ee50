"""A group's champions: the hall of fame, and the news of the latest."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby

from telebot.features.ranks.screens import Ranking
from telebot.features.seasons.honours import HallPage, NamedHonour
from telebot.features.seasons.points import FEWEST_GAMES, FEWEST_STEPS, FIRST_PLACE, GIVING_UP, Leader
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.game import Games, game_name
from telebot.screens.names import display_name, escape, told_apart
from telebot.screens.screen import Screen, bold, button, paragraphs, quote

_MOST_ANNOUNCED = 4  # More would push the board off the screen, and the hall has them all.


class HallOfFame(Callback, prefix="hall"):
    page: int


def hall_of_fame(games: Games, page: HallPage, race: Mapping[str, Sequence[Leader]], words: Words) -> Screen:
    """`race` is this month's so far."""
    racing = [(one.entry.player, one.name) for leaders in race.values() for one in leaders]
    names = _names([*racing, *_winners(page.honours)], words)
    heading = bold(words("hall-heading")) + (f" · {page.number}/{page.pages}" if page.pages > 1 else "")
    months = _by_month(games, page.honours, names, words) or [[words("hall-empty")]]
    text = paragraphs(heading, *months, _race(games, race, names, words), _rule(words))
    newer = [button("◀️", HallOfFame(page.number - 1))] if page.number > 1 else []
    older = [button("▶️", HallOfFame(page.number + 1))] if page.number < page.pages else []
    return Screen(text, [[*newer, button(words("button-back"), Ranking()), *older]])


def announcement(games: Games, honours: Sequence[NamedHonour], words: Words) -> Screen:
    latest = honours[:_MOST_ANNOUNCED]
    months = _by_month(games, latest, _names(_winners(latest), words), words)
    return Screen(paragraphs([words("champions", count=len(latest)), *chain(*months), words("hall-way")]))


def _winners(honours: Iterable[NamedHonour]) -> list[tuple[int, str]]:
    return [(honour.player_id, name) for name, honour in honours]


def _names(people: Iterable[tuple[int, str]], words: Words) -> dict[int, str]:
    """As HTML, by player."""
    by_id = dict(sorted(people))
    shown = told_apart(display_name(name, words) for name in by_id.values())
    return dict(zip(by_id, map(escape, shown), strict=True))


def _by_month(
    games: Games, honours: Sequence[NamedHonour], names: Mapping[int, str], words: Words
) -> list[list[str]]:
    blocks = []
    for month, same in groupby((honour for _, honour in honours), lambda honour: honour.month):
        year, number = divmod(month, 100)
        lines = [bold(words("month-of-year", month=words("months").split(", ")[number - 1], year=str(year)))]
        for one in same:
            who = {"name": bold(names[one.player_id]), "game": game_name(games, one.kind, words)}
            lines.append(words(f"honour-{one.contest}", **who, **one.figures))
        blocks.append(lines)
    return blocks


def _race(games: Games, race: Mapping[str, Sequence[Leader]], names: Mapping[int, str], words: Words) -> str:
    lines = []
    for kind in filter(race.__contains__, games):
        lines.append(bold(game_name(games, kind, words)))
        for _, entry in race[kind]:
            points = bold(f"{entry.points:+}".replace("-", "−") if entry.points else "0")
            lines.append(f"{names[entry.player]} · {points} · {words('rank-games', count=entry.games)}")
    return quote([bold(words("season-race")), *lines]) if lines else ""


def _rule(words: Words) -> str:
    rule = words(
        "season-rule",
        games=FEWEST_GAMES,
        points=FIRST_PLACE,
        cost=-GIVING_UP,
        moves=FEWEST_STEPS,
    )
    return quote([rule], folded=True)
