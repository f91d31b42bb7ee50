"""The screens of the ranks: a player's own, the news after a game, and a group's leaderboards."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product

import bots
from telebot.features.ranks.chart import RankChart, rank_chart
from telebot.features.ranks.rating import (
    CEILINGS,
    DAILY_GAIN,
    NEWCOMERS_CEILING,
    PROVISIONAL_GAMES,
    has_outgrown,
)
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Result
from telebot.features.ranks.standings import Career, Leaderboard, Standing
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


_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


_LONGEST_TITLE = 20
_LEVELS = list(CEILINGS)


class MyRank(Callback, prefix="rank"): ...


class RankPage(Callback, prefix="figures"): ...


class Ranking(Callback, prefix="ranking"): ...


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
    games: CardGames, player: Player, careers: Sequence[Career], more: Sequence[Button], words: Words
) -> Screen:
    if not careers:
        return menus.pick_game(games, words, "rank-invitation")
    played = [career.kind for career in careers]
    provisional = any(one.provisional for career in careers for one in career.standings.values())
    text = paragraphs(
        *(_career(games, career, player.settings.level, words) for career in careers),
        [words("rank-untried", game=game_name(games, kind, words)) for kind in games if kind not in played],
        [provisional_note(words) if provisional else "", words("rank-hidden") if player.hidden else ""],
    )
    return Screen(text, [more, game_buttons(games, words)])


def _career(games: CardGames, career: Career, level: str, words: Words) -> str:
    name, played = game_name(games, career.kind, words), words("rank-games", count=career.totals["games"])
    statistics = [*games[career.kind].statistics.lines(career.totals, words), *_records(career, words)]
    standings = standing_lines(career.standings, level, words) or [words("rank-unrated")]
    return "\n".join([f"{bold(name)} · {played}", *standings, quote(statistics)])


def standing_lines(
    standings: Mapping[int, Standing], level: str, words: Words, places: bool = True
) -> list[str]:
    ordered = in_order(standings)
    left_out = [scope for scope, _ in ordered if scope > OVERALL][_MOST_GROUPS:]
    lines = [
        f"{escape(scope_name(scope, one, words))}: {bold(rating(one))}"
        + (f" · {words('rank-place', place=one.place, count=one.out_of)}" if places and not one.alone else "")
        for scope, one in ordered
        if scope not in left_out
    ]
    more = words("rank-more-groups", count=len(left_out)) if left_out else ""
    notes = map(escape, limit_notes(standings.values(), words))
    return list(filter(None, [*lines, more, *notes, next_goal(standings, level, words)]))


def _records(career: Career, words: Words) -> list[str]:
    names = told_apart(display_name(rival.name, words) for rival in career.rivals)
    records = [
        (f"👤 {escape(name)}", rival.ahead, rival.games - rival.ahead)
        for name, rival in zip(names, career.rivals, strict=True)
    ] + [
        (f"🤖 {words(f'value-{level}')}", career.totals[f"ahead-{level}"], career.totals[f"behind-{level}"])
        for level in bots.LEVELS
    ]
    lines = [f"{name}: {ahead}–{behind}" for name, ahead, behind in records if ahead or behind]
    return ["", words("stat-records"), *lines] if lines else []


def _chart(games: CardGames, career: Career, words: Words) -> RankChart:
    """Of the two ratings that follow a player everywhere, the one that moved last."""
    standings = career.standings
    scopes = [scope for scope in (OVERALL, AGAINST_BOTS) if scope in standings]
    scope = max(scopes, key=lambda one: standings[one].rated_at, default=None)
    name = words(f"game-{career.kind}")
    return RankChart(
        words("chart-bots", game=name) if scope == AGAINST_BOTS else name,
        () if scope is None else standings[scope].history,
        games[career.kind].statistics.bars(career.totals, words),
    )


def in_group(more: Iterable[Callback], words: Words) -> Screen:
    full = button(words("button-rank-full"), callbacks.OpenPrivate("rank"))
    popups = button_row(words, MyRank(), *more)
    return Screen(words("rank-in-group"), [popups, [full]])


def popup(games: CardGames, careers: Sequence[Career], group_id: int, words: Words) -> str:
    """Plain text. Nothing of any other group."""
    if not careers:
        return words("rank-invitation-popup")
    labels = {group_id: "scope-here", OVERALL: "scope-overall", AGAINST_BOTS: "scope-bots-short"}
    shown = [one for career in careers for scope, one in career.standings.items() if scope in labels]
    note = limit_notes(shown, words)[:1]
    for footer, most in product((note, []), (3, 2, 1, 0)):
        text = paragraphs(*(_brief(games, career, labels, most, words) for career in careers), footer)
        if length(text) <= POPUP_LIMIT:
            break
    return text


def _brief(games: CardGames, career: Career, labels: Mapping[int, str], most: int, words: Words) -> list[str]:
    """`most` ratings under a headline, or with 0 just one rating."""
    shown = [(words(labels[scope]), career.standings[scope]) for scope in labels if scope in career.standings]
    lines = [
        f"{label}: {rating(one)}" + ("" if one.alone else f" · {one.place}/{one.out_of}")
        for label, one in shown
    ]
    headline = games[career.kind].statistics.headline(career.totals, words) if most else ""
    return [game_name(games, career.kind, words), headline, *(lines[: most or 1] or [words("rank-unrated")])]


def news(
    games: CardGames,
    table: PublicTable,
    rated: tuple[Result, Mapping[int, Standing]] | None,
    more: Sequence[str],
    words: Words,
) -> Screen:
    lines, weakened = [bold(game_name(games, table.kind, words))], ""
    if rated:
        result, standings = rated
        heading = f"{lines[0]} · {result_name(games, result, words)}"
        lines = [heading, *standing_lines(standings, table.settings.level, words)]
        weakened = words("game-weakened") if table.weakened else ""
    return Screen(paragraphs(lines, weakened, more), [button_row(words, MyRank())])


def leaderboard(
    games: CardGames,
    boards: Sequence[Leaderboard],
    champion: int | None,
    more: Iterable[Callback],
    words: Words,
) -> Screen:
    hiding = [button(words("button-hide"), Hide(1)), button(words("button-show"), Hide(0))]
    if not any(board.all_time for board in boards):
        invitation = menus.pick_game(games, words, "ranking-empty")
        return Screen(invitation.text, [*invitation.buttons, button_row(words, *more), hiding])
    leaders = [one for board in boards for one in (*board.all_time, *board.this_month)]
    people = dict(sorted((rating.player_id, name) for name, rating in leaders))
    provisional = any(one.games < PROVISIONAL_GAMES for board in boards for _, one in board.all_time)
    names = dict(zip(people, told_apart(display_name(name, words) for name in people.values()), strict=True))
    names = {player: marked(name, player == champion) for player, name in names.items()}
    lists = [_game(games, board, names, words) for board in boards]
    text = paragraphs(bold(words("ranking-heading")), *lists, provisional_note(words) if provisional else "")
    return Screen(text, [button_row(words, *more), button_row(words, MyRank()), hiding])


def no_leaderboard(words: Words) -> Screen:
    return Screen(words("ranking-in-groups"), [button_row(words, MyRank())])


def _game(games: CardGames, board: Leaderboard, names: Mapping[int, str], words: Words) -> list[str]:
    heading = bold(game_name(games, board.kind, words))
    if not board.all_time:
        return [heading, words("ranking-unplayed")]

    def line(player: int, place: int, figure: str, played: int) -> str:
        medal = _MEDALS.get(place, f"{place}.")
        return f"{medal} {escape(names[player])} · {bold(figure)} · {words('rank-games', count=played)}"

    lines, month = [f"{heading} · {words('ranking-all-time')}"], []
    for _, one in board.all_time:
        place = 1 + sum(other.points > one.points for _, other in board.all_time)
        lines.append(line(one.player_id, place, points(one.points, one.games < PROVISIONAL_GAMES), one.games))
    for _, one in board.this_month:
        place = 1 + sum(other.month_gain > one.month_gain for _, other in board.this_month)
        month.append(line(one.player_id, place, change(one.month_gain), one.month_games))
    return [*lines, quote([words("ranking-month"), *(month or [words("ranking-unplayed")])])]


def points(rating: int, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def provisional_note(words: Words) -> str:
    return f"<i>{words('rank-provisional', count=PROVISIONAL_GAMES)}</i>"


def change(gained: int) -> str:
    return f"▲{gained}" if gained > 0 else f"▼{-gained}" if gained else "±0"


def rating(standing: Standing) -> str:
    return f"{points(standing.points, standing.provisional)} {change(standing.change)}"


def limit_notes(standings: Iterable[Standing], words: Words) -> list[str]:
    """Why the last game did not move these ratings in full."""
    shown = list(standings)
    last = max((one.rated_at for one in shown), default=0)
    reasons = dict.fromkeys(one.limited_by for one in shown if one.limited_by and one.rated_at == last)
    gain, ceiling = DAILY_GAIN, str(NEWCOMERS_CEILING)
    return [words(f"limit-{reason}", gain=gain, ceiling=ceiling) for reason in reasons]


def scope_name(scope: int, standing: Standing, words: Words) -> str:
    if scope == OVERALL:
        return "🌍 " + words("scope-overall")
    if scope == AGAINST_BOTS:
        return "🤖 " + words("scope-bots")
    return "👥 " + (tidy(standing.group_title or "", _LONGEST_TITLE) or words("scope-group"))


def in_order(standings: Mapping[int, Standing]) -> list[tuple[int, Standing]]:
    """Groups, the last played in first; then overall; then against bots."""
    return sorted(standings.items(), key=lambda one: (-min(one[0], 1), -one[1].rated_at))


def result_name(games: CardGames, result: Result, words: Words) -> str:
    if result.gave_up:
        return words("result-gave-up")
    if result.place is None:
        return words("result-cut-short")
    return games[result.kind].statistics.place_name(result.place, result.seats, words)


def next_goal(standings: Mapping[int, Standing], level: str, words: Words) -> str:
    """Something within reach on the list that the player last played for."""
    if not standings:
        return ""
    scope, standing = max(in_order(standings), key=lambda one: one[1].rated_at)
    if scope == AGAINST_BOTS and has_outgrown(standing.points, level):
        return words("goal-level", level=words(f"value-{_LEVELS[_LEVELS.index(level) + 1]}"))
    if standing.to_next is not None:
        return words("goal-place", count=standing.to_next)
    if standing.provisional:
        return words("goal-settle", count=PROVISIONAL_GAMES - standing.games)
    return "" if standing.alone else words("goal-defend")
