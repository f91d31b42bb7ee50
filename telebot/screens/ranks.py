"""A player's own ranks: in full, in a pop-up, and as news after a game."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product

import bots
from telebot.pictures.chart import RankChart, rank_chart
from telebot.ranks.profile import Career, Standing
from telebot.runtime.translations import Words
from telebot.screens import achievements, callbacks, menus
from telebot.screens.game import Games, game_buttons, game_name
from telebot.screens.names import display_name, escape, told_apart
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import POPUP_LIMIT, Screen, bold, button, button_row, length, paragraphs, quote
from telebot.screens.standings import (
    in_order,
    limit_notes,
    next_goal,
    provisional_note,
    rating,
    result_name,
    scope_name,
)
from telebot.store.models import Player
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, Result

_MOST_GROUPS = 15  # for each game; more would not fit a message


def full_answer(games: Games, player: Player, careers: Sequence[Career], words: Words) -> list[Screen]:
    """The picture goes apart, since a caption is too short and could not turn into the list of games."""
    text = page(games, player, careers, words)
    if not (careers and player.settings.pictures):
        return [text]
    charts = [_chart(games, career, words) for career in careers]
    return [Screen(words("rank-caption"), picture=partial(rank_chart, charts, words)), text]


def page(games: Games, player: Player, careers: Sequence[Career], words: Words) -> Screen:
    if not careers:
        return menus.pick_game(games, words, "rank-invitation")
    played = [career.kind for career in careers]
    provisional = any(one.provisional for career in careers for one in career.standings.values())
    text = paragraphs(
        *(_career(games, career, player.settings.level, words) for career in careers),
        [words("rank-untried", game=game_name(games, kind, words)) for kind in games if kind not in played],
        [provisional_note(words) if provisional else "", words("rank-hidden") if player.hidden else ""],
    )
    more = [*button_row(words, callbacks.History(0)), achievements.open_button(games, careers, words)]
    return Screen(text, [more, game_buttons(games, words)])


def _career(games: Games, career: Career, level: str, words: Words) -> str:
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


def _chart(games: Games, career: Career, words: Words) -> RankChart:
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


def in_group(words: Words) -> Screen:
    full = button(words("button-rank-full"), callbacks.OpenPrivate("rank"))
    popups = button_row(words, callbacks.MyRank(), callbacks.Achievements())
    return Screen(words("rank-in-group"), [popups, [full]])


def popup(games: Games, careers: Sequence[Career], group_id: int, words: Words) -> str:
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


def _brief(games: Games, career: Career, labels: Mapping[int, str], most: int, words: Words) -> list[str]:
    """`most` ratings under a headline, or with 0 just one rating."""
    shown = [(words(labels[scope]), career.standings[scope]) for scope in labels if scope in career.standings]
    lines = [
        f"{label}: {rating(one)}" + ("" if one.alone else f" · {one.place}/{one.out_of}")
        for label, one in shown
    ]
    headline = games[career.kind].statistics.headline(career.totals, words) if most else ""
    return [game_name(games, career.kind, words), headline, *(lines[: most or 1] or [words("rank-unrated")])]


def news(
    table: PublicTable,
    result: Result,
    standings: Mapping[int, Standing],
    words: Words,
    awards: Sequence[str] = (),
) -> Screen:
    games = table.games
    heading = f"{bold(game_name(games, result.kind, words))} · {result_name(games, result, words)}"
    weakened = words("game-weakened") if table.weakened else ""
    text = paragraphs([heading, *standing_lines(standings, table.settings.level, words)], weakened)
    text = paragraphs(text, achievements.own_news(table, awards, words))
    return Screen(text, [button_row(words, callbacks.MyRank())])


def unrated_news(table: PublicTable, awards: Sequence[str], words: Words) -> Screen:
    heading = bold(game_name(table.games, table.kind, words))
    text = paragraphs(heading, achievements.own_news(table, awards, words))
    return Screen(text, [button_row(words, callbacks.MyRank())])
