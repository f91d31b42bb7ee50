"""A group's leaderboards."""

from collections.abc import Callable, Mapping, Sequence
from html import escape

from telebot.ranks.leaderboard import Leader, Leaderboard
from telebot.ranks.rating import PROVISIONAL_GAMES
from telebot.runtime.translations import Words
from telebot.screens import callbacks, menus
from telebot.screens.game import Games, game_name
from telebot.screens.names import display_name, told_apart
from telebot.screens.screen import Screen, bold, button, button_row, paragraphs, quote
from telebot.screens.standings import change, points

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(games: Games, boards: Sequence[Leaderboard], words: Words) -> Screen:
    hiding = [
        button(words("button-hide"), callbacks.Hide(1)),
        button(words("button-show"), callbacks.Hide(0)),
    ]
    if not any(board.all_time for board in boards):
        invitation = menus.pick_game(games, words, "ranking-empty")
        return Screen(invitation.text, [*invitation.buttons, hiding])
    leaders = [one for board in boards for one in (*board.all_time, *board.this_month)]
    people = dict(sorted((one.player, one.name) for one in leaders))
    names = dict(zip(people, told_apart(display_name(name, words) for name in people.values()), strict=True))
    provisional = words("rank-provisional", count=PROVISIONAL_GAMES)
    text = paragraphs(
        bold(words("ranking-heading")),
        *(_game(games, board, names, words) for board in boards),
        f"<i>{provisional}</i>" if any(one.provisional for one in leaders) else "",
    )
    return Screen(text, [button_row(words, callbacks.MyRank()), hiding])


def in_private(words: Words) -> Screen:
    return Screen(words("ranking-in-groups"), [button_row(words, callbacks.MyRank())])


def _game(games: Games, board: Leaderboard, names: Mapping[int, str], words: Words) -> list[str]:
    heading = bold(game_name(games, board.kind, words))
    if not board.all_time:
        return [heading, words("ranking-unplayed")]
    all_time = _lines(board.all_time, names, lambda one: points(one.points, one.provisional), words)
    month = _lines(board.this_month, names, lambda one: change(one.points), words)
    month_lines = [words("ranking-month"), *(month or [words("ranking-unplayed")])]
    return [f"{heading} · {words('ranking-all-time')}", *all_time, quote(month_lines)]


def _lines(
    leaders: Sequence[Leader], names: Mapping[int, str], figure: Callable[[Leader], str], words: Words
) -> list[str]:
    places = [1 + sum(other.points > one.points for other in leaders) for one in leaders]
    return [
        f"{_MEDALS.get(place, f'{place}.')} {escape(names[one.player], quote=False)}"
        f" · {bold(figure(one))} · {words('rank-games', count=one.games)}"
        for place, one in zip(places, leaders, strict=True)
    ]
