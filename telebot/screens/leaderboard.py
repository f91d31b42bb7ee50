"""A group's leaderboards."""

from collections.abc import Mapping, Sequence

from telebot.ranks.leaderboard import Leaderboard
from telebot.ranks.rating import PROVISIONAL_GAMES
from telebot.runtime.translations import Words
from telebot.screens import menus
from telebot.screens.callbacks import HallOfFame, Hide, MyRank
from telebot.screens.game import Games, game_name
from telebot.screens.names import display_name, escape, marked, told_apart
from telebot.screens.screen import Screen, bold, button, button_row, paragraphs, quote
from telebot.screens.standings import change, points, provisional_note

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(games: Games, boards: Sequence[Leaderboard], champion: int | None, words: Words) -> Screen:
    hiding = [button(words("button-hide"), Hide(1)), button(words("button-show"), Hide(0))]
    if not any(board.all_time for board in boards):
        invitation = menus.pick_game(games, words, "ranking-empty")
        return Screen(invitation.text, [*invitation.buttons, button_row(words, HallOfFame(1)), hiding])
    leaders = [one for board in boards for one in (*board.all_time, *board.this_month)]
    people = dict(sorted((rating.player_id, name) for name, rating in leaders))
    provisional = any(one.games < PROVISIONAL_GAMES for board in boards for _, one in board.all_time)
    names = dict(zip(people, told_apart(display_name(name, words) for name in people.values()), strict=True))
    names = {player: marked(name, player == champion) for player, name in names.items()}
    lists = [_game(games, board, names, words) for board in boards]
    text = paragraphs(bold(words("ranking-heading")), *lists, provisional_note(words) if provisional else "")
    return Screen(text, [button_row(words, HallOfFame(1)), button_row(words, MyRank()), hiding])


def in_private(words: Words) -> Screen:
    return Screen(words("ranking-in-groups"), [button_row(words, MyRank())])


def _game(games: Games, board: Leaderboard, names: Mapping[int, str], words: Words) -> list[str]:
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
