"""The screens of the ranks: a player's own, the news after a game, and a group's ratings."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import bots
from telebot.features.ranks.chart import RankChart, rank_chart
from telebot.features.ranks.rating import (
    CEILINGS,
    DAILY_GAIN,
    NEWCOMERS_CEILING,
    PROVISIONAL_GAMES,
    START,
    has_outgrown,
)
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Result
from telebot.features.ranks.standings import Career, NamedRating, Rated, Standing
from telebot.games.card_game import CardGames
from telebot.runtime.translations import Words
from telebot.screens import callbacks, menus
from telebot.screens.callbacks import Callback
from telebot.screens.game import game_buttons, game_name
from telebot.screens.names import display_name, escape, marked, tidy, told_apart
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import (
    POPUP_LIMIT,
    Button,
    Screen,
    bold,
    button,
    button_row,
    length,
    paragraphs,
    quote,
)
from telebot.store.models import Player

_MOST_GROUPS = 15  # for each game; more would not fit a message
_LONGEST_TITLE = 20
_LEVELS = list(CEILINGS)
_LABELS = {OVERALL: "rating-overall", AGAINST_BOTS: "rating-bots"}

# Plain text, by group and game: the player's score there, if another feature keeps one.
GroupScores = Mapping[tuple[int, str], str]


class MyRank(Callback, prefix="rank"): ...


class RankPage(Callback, prefix="figures"): ...


class Ranking(Callback, prefix="ranking"): ...


class Ratings(Callback, prefix="ratings"): ...


class Hide(Callback, prefix="hide"):
    hidden: int


def full_answer(
    games: CardGames, player: Player, careers: Sequence[Career], text: Screen, words: Words
) -> list[Screen]:
    """The picture goes apart, since a caption is too short and could not turn into the list of games."""
    if not (careers and player.settings.pictures):
        return [text]
    charts = [_chart(games, career, words) for career in careers]
    return [Screen(words("rank-caption"), picture=partial(rank_chart, charts, words)), text]


def page(
    games: CardGames,
    player: Player,
    careers: Sequence[Career],
    scores: GroupScores,
    more: Sequence[Button],
    words: Words,
) -> Screen:
    if not careers:
        return menus.pick_game(games, words, "rank-invitation")
    text = paragraphs(
        *(_career(games, career, scores, player.settings.level, words) for career in careers),
        about_ratings(words) if any(career.standings for career in careers) else "",
        words("rank-hidden") if player.hidden else "",
    )
    return Screen(text, [more, game_buttons(games, words)])


def _career(games: CardGames, career: Career, scores: GroupScores, level: str, words: Words) -> str:
    """One kind of score leads: that of their groups, or else their rating. All else is folded."""
    standings, groups = career.standings, groups_of(career.standings)
    name, played = game_name(games, career.kind, words), words("rank-games", count=career.totals["games"])
    in_groups = [
        f"👥 {_title(standings[group], words)}\n{score}"
        for group in groups
        if (score := scores.get((group, career.kind)))
    ]
    own = [
        _placed(words(key), standings[scope], words) for scope, key in _LABELS.items() if scope in standings
    ]
    own += limit_notes(standings.values(), words)
    details = paragraphs(
        [*(own if in_groups else ()), *games[career.kind].statistics.lines(career.totals, words)],
        next_goal(standings, level, words),
        _group_ratings([standings[group] for group in groups], words),
        _records(career, words),
    )
    return paragraphs([f"{bold(name)} · {played}", *(in_groups or own), quote([details], folded=True)])


def groups_of(standings: Mapping[int, Standing]) -> list[int]:
    """The last played in comes first."""
    return sorted((one for one in standings if one > OVERALL), key=lambda one: -standings[one].rated_at)


def _title(standing: Standing, words: Words) -> str:
    return escape(tidy(standing.group_title or "", _LONGEST_TITLE) or words("scope-group"))


def _placed(label: str, standing: Standing, words: Words) -> str:
    place = "" if standing.alone else " · " + words("rank-place", place=standing.place, count=standing.out_of)
    return f"{label}: {bold(str(standing.points))}{place}"


def _group_ratings(standings: Sequence[Standing], words: Words) -> list[str]:
    lines = [_placed(f"👥 {_title(one, words)}", one, words) for one in standings[:_MOST_GROUPS]]
    if left_out := len(standings) - len(lines):
        lines.append(words("rank-more-groups", count=left_out))
    return [words("rank-groups"), *lines] if lines else []


def _records(career: Career, words: Words) -> list[str]:
    names, totals = told_apart(display_name(rival.name, words) for rival in career.rivals), career.totals
    records = [
        (f"👤 {escape(name)}", rival.ahead, rival.games - rival.ahead)
        for name, rival in zip(names, career.rivals, strict=True)
    ] + [
        (words("stat-bots", level=words(f"value-{one}")), totals[f"ahead-{one}"], totals[f"behind-{one}"])
        for one in bots.LEVELS
    ]
    lines = [
        words("stat-record", name=name, won=won, lost=lost) for name, won, lost in records if won or lost
    ]
    return [words("stat-records"), *lines] if lines else []


def _chart(games: CardGames, career: Career, words: Words) -> RankChart:
    standings, scope = career.standings, _moved_last(career.standings)
    name = words(f"game-{career.kind}")
    return RankChart(
        words("chart-bots", game=name) if scope == AGAINST_BOTS else name,
        () if scope is None else standings[scope].history,
        games[career.kind].statistics.bars(career.totals, words),
    )


def in_group(brief: str, more: Iterable[Callback], words: Words) -> Screen:
    """`brief` is the asker's own pop-up, if nobody else can see this. Otherwise a button leads to that."""
    full = [button(words("button-rank-full"), callbacks.OpenPrivate("rank"))]
    popups = button_row(words, *([] if brief else [MyRank()]), *more)
    return Screen(escape(brief) or words("rank-in-group"), list(filter(None, [popups, full])))


def popup(
    games: CardGames, careers: Sequence[Career], scores: GroupScores, group_id: int, words: Words
) -> str:
    """Plain text, with nothing of any other group. The notes give way first, and then the ratings."""
    if not careers:
        return words("rank-invitation-popup")
    labels = {group_id: "rating-here", **_LABELS}
    briefs, shown = [], []
    for career in careers:
        lines = [scores[key]] if (key := (group_id, career.kind)) in scores else []
        if (scope := next((one for one in labels if one in career.standings), None)) is not None:
            shown.append(career.standings[scope])
            lines.append(f"{words(labels[scope])}: {shown[-1].points}")
        headline = games[career.kind].statistics.headline(career.totals, words)
        briefs.append([game_name(games, career.kind, words), *(lines or [headline])])
    is_new = shown and all(one.provisional for one in shown)
    about, limit = (
        [words("rating-about-short", start=str(START))] if is_new else [],
        limit_notes(shown, words)[:1],
    )
    texts = [paragraphs(*briefs, notes) for notes in (about + limit, about, limit, [])]
    briefest = paragraphs(*(lines[:2] for lines in briefs))
    return next((text for text in texts if length(text) <= POPUP_LIMIT), briefest)


def rating_news(rated: Rated, level: str, words: Words) -> list[str]:
    """Nobody hears of their rating until it first moves, and then they are told what it is."""
    if rated.first_moved_in is None:
        return []
    standing = rated.standing
    was = f"{standing.points - standing.change} → " if standing.change else ""
    line = f"{words(_LABELS[rated.scope])}: {was}{bold(str(standing.points))}"
    if rated.is_first:
        return [line, about_ratings(words)]
    notes = [*limit_notes([standing], words), _harder_bots(rated.scope, standing, level, words)]
    return [line, *filter(None, notes)][:2]


def news(
    games: CardGames, table: PublicTable, rated: Rated | None, more: Sequence[str], words: Words
) -> Screen:
    lines, weakened = [bold(game_name(games, table.kind, words))], ""
    if rated:
        heading = f"{lines[0]} · {result_name(games, rated.result, words)}"
        lines = [heading, *rating_news(rated, table.settings.level, words)]
        weakened = words("game-weakened") if table.weakened else ""
    lines.insert(
        1, f"👥 {escape(table.group_title)}" if table.group_title else ""
    )  # Another may be on screen.
    return Screen(paragraphs(lines, weakened, more), [button_row(words, MyRank())])


def about_ratings(words: Words) -> str:
    return f"<i>{words('rating-about', start=str(START))}</i>"


def first_ratings(words: Words) -> str:
    """For a group, since some of its players have no private chat in which to be told."""
    return f"<i>{words('rating-first')}</i>"


def ratings(
    games: CardGames,
    best: Mapping[str, Sequence[NamedRating]],
    champion: int | None,
    buttons: Sequence[Sequence[Button]],
    words: Words,
) -> Screen:
    """No medals, since a rating crowns nobody."""
    people = ((one.player_id, name) for listed in best.values() for name, one in listed)
    names, lists = listed_names(people, words, champion), []
    for kind, listed in best.items():
        lines = [
            leaderboard_line(
                f"{1 + sum(other.points > one.points for _, other in listed)}.",
                names[one.player_id],
                str(one.points),
                one.games,
                words,
            )
            for _, one in listed
        ]
        lists.append([bold(game_name(games, kind, words)), *lines] if lines else [])
    text = paragraphs(*lists) or words("ranking-empty")
    return Screen(paragraphs(bold(words("ratings-heading")), text, about_ratings(words)), buttons)


def listed_names(
    people: Iterable[tuple[int, str]], words: Words, champion: int | None = None
) -> dict[int, str]:
    """As HTML, by player."""
    by_id = dict(sorted(people))
    shown = told_apart(display_name(name, words) for name in by_id.values())
    return {one: escape(marked(name, one == champion)) for one, name in zip(by_id, shown, strict=True)}


def leaderboard_line(place: str, name: str, figure: str, played: int, words: Words) -> str:
    return f"{place} {name} · {bold(figure)} · {words('rank-games', count=played)}"


def hiding_buttons(words: Words) -> list[Button]:
    """Both, since a leaderboard is the whole group's."""
    return [button(words("button-hide"), Hide(1)), button(words("button-show"), Hide(0))]


def no_leaderboard(words: Words) -> Screen:
    return Screen(words("ranking-in-groups"), [button_row(words, MyRank())])


def limit_notes(standings: Iterable[Standing], words: Words) -> list[str]:
    """Why the last game did not move these ratings in full."""
    shown = list(standings)
    last = max((one.rated_at for one in shown), default=0)
    reasons = dict.fromkeys(one.limited_by for one in shown if one.limited_by and one.rated_at == last)
    gain, ceiling, games = DAILY_GAIN, str(NEWCOMERS_CEILING), PROVISIONAL_GAMES
    return [words(f"limit-{reason}", gain=gain, ceiling=ceiling, games=games) for reason in reasons]


def result_name(games: CardGames, result: Result, words: Words) -> str:
    if result.gave_up:
        return words("result-gave-up")
    if result.place is None:
        return words("result-cut-short")
    return games[result.kind].statistics.place_name(result.place, result.seats, words)


def next_goal(standings: Mapping[int, Standing], level: str, words: Words) -> str:
    """Something within reach for the rating that moved last."""
    if (scope := _moved_last(standings)) is None:
        return ""
    standing = standings[scope]
    if advice := _harder_bots(scope, standing, level, words):
        return advice
    if standing.provisional:
        return words("goal-settle", count=PROVISIONAL_GAMES - standing.games)
    if standing.to_next is not None:
        return words("goal-place", rating=str(standing.points + standing.to_next))
    return "" if standing.alone else words("goal-defend")


def _moved_last(standings: Mapping[int, Standing]) -> int | None:
    """Of the two ratings that follow a player everywhere."""
    scopes = [scope for scope in _LABELS if scope in standings]
    return max(scopes, key=lambda one: standings[one].rated_at, default=None)


def _harder_bots(scope: int, standing: Standing, level: str, words: Words) -> str:
    if scope != AGAINST_BOTS or not has_outgrown(standing.points, level):
        return ""
    return words("goal-level", level=words(f"value-{_LEVELS[_LEVELS.index(level) + 1]}"))
