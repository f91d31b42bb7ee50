"""A group's season: this month's points, the hall of fame, and the news of the latest champions."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby

from telebot.features.ranks.screens import (
    MyRank,
    Ranking,
    Ratings,
    hiding_buttons,
    leaderboard_line,
    listed_names,
)
from telebot.features.ranks.standings import MOST_LISTED
from telebot.features.seasons.honours import HallPage, NamedHonour
from telebot.features.seasons.points import FEWEST_GAMES, FEWEST_STEPS, FIRST_PLACE, GIVING_UP, Leader
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.game import Games, game_buttons, game_name
from telebot.screens.screen import Screen, bold, button, button_row, paragraphs, quote

_MOST_ANNOUNCED = 4  # More would push the board off the screen, and the hall has them all.
_MEDALS = ("🥇", "🥈", "🥉")


class HallOfFame(Callback, prefix="hall"):
    page: int


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def leaderboard(
    games: Games, month: int, race: Mapping[str, Sequence[Leader]], champion: int | None, words: Words
) -> Screen:
    listed = {kind: race[kind][:MOST_LISTED] for kind in games if race.get(kind)}
    names = listed_names(((one.entry.player, one.name) for one in chain(*listed.values())), words, champion)

    def lines(leaders: Sequence[Leader]) -> Iterator[str]:
        """The gold is for whoever would be crowned today, so only those who qualify get a medal."""
        medals = iter(_MEDALS)
        for place, (_, own) in enumerate(leaders, 1):
            mark = next(medals, f"{place}.") if own.qualifies else f"{place}."
            yield leaderboard_line(mark, names[own.player], signed(own.points), own.games, words)

    lists = [[bold(game_name(games, kind, words)), *lines(leaders)] for kind, leaders in listed.items()]
    rule = words("season-rule", games=FEWEST_GAMES, points=FIRST_PLACE, cost=-GIVING_UP, moves=FEWEST_STEPS)
    heading = f"{bold(words('season-heading'))} · {_month_name(month, words)}"
    text = paragraphs(heading, paragraphs(*lists) or words("season-empty"), quote([rule], folded=True))
    buttons = [
        button_row(words, Ratings(), MyRank()),
        button_row(words, HallOfFame(1)),
        hiding_buttons(words),
    ]
    return Screen(text, buttons if lists else [game_buttons(games, words), *buttons])


def own_score(points: int, place: int, out_of: int, words: Words) -> str:
    """Plain text."""
    score = words("season-own", points=signed(points))
    return score if out_of == 1 else f"{score} · {words('rank-place', place=place, count=out_of)}"


def hall_of_fame(games: Games, page: HallPage, words: Words) -> Screen:
    heading = bold(words("hall-heading")) + (f" · {page.number}/{page.pages}" if page.pages > 1 else "")
    months = _by_month(games, page.honours, words) or [[words("hall-empty")]]
    newer = [button("◀️", HallOfFame(page.number - 1))] if page.number > 1 else []
    older = [button("▶️", HallOfFame(page.number + 1))] if page.number < page.pages else []
    return Screen(paragraphs(heading, *months), [[*newer, button(words("button-back"), Ranking()), *older]])


def announcement(games: Games, honours: Sequence[NamedHonour], words: Words) -> Screen:
    latest = honours[:_MOST_ANNOUNCED]
    months = _by_month(games, latest, words)
    return Screen(paragraphs([words("champions", count=len(latest)), *chain(*months), words("hall-way")]))


def _month_name(month: int, words: Words) -> str:
    return words("months").split(", ")[month % 100 - 1]


def _by_month(games: Games, honours: Sequence[NamedHonour], words: Words) -> list[list[str]]:
    names, blocks = listed_names(((one.player_id, name) for name, one in honours), words), []
    for month, same in groupby((honour for _, honour in honours), lambda honour: honour.month):
        lines = [bold(words("month-of-year", month=_month_name(month, words), year=str(month // 100)))]
        for one in same:
            who = {"name": bold(names[one.player_id]), "game": game_name(games, one.kind, words)}
            lines.append(words(f"honour-{one.contest}", **who, **one.figures))
        blocks.append(lines)
    return blocks
