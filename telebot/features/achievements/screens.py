"""Achievements: as news after a game, as a player's own list, and in a pop-up."""

from collections.abc import Iterator, Mapping, Sequence

from telebot.features.ranks.screens import RankPage
from telebot.features.ranks.standings import Career
from telebot.games.card_game import CardGames
from telebot.games.records import Achievement, PrivateAchievement
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.game import game_name
from telebot.screens.names import escape
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import POPUP_LIMIT, Button, Screen, bold, button, length, paragraphs, quote

_MOST_EXPLAINED = 3  # More would push the podium off a phone's screen.


class ShowAchievements(Callback, prefix="achievements"): ...


def _title(kind: str, one: Achievement, words: Words) -> str:
    return f"{one.icon} {words(f'achievement-{kind}-{one.name}')}"


def _explained(kind: str, one: Achievement, words: Words, who: str = "") -> str:
    about = words(f"achievement-{kind}-{one.name}-about")
    secret = " 🤫" if isinstance(one, PrivateAchievement) else ""
    return f"{bold(_title(kind, one, words))}{secret}{who}\n<i>{about}</i>"


def news(games: CardGames, table: PublicTable, words: Words, own: Sequence[str] = ()) -> Iterator[list[str]]:
    """Ever shorter ways to tell the table's, down to none. `own` are for the reader's eyes alone."""
    earners = {
        one: ", ".join(escape(who) for who, name in table.awards if name == one.name)
        for one in games[table.kind].achievements
        if one.name in own or any(name == one.name for _, name in table.awards)
    }
    if earners:
        heading = words("achievements-new", count=len(earners))
        who = {one: f": {names}" if names and not table.solo else "" for one, names in earners.items()}
        if len(earners) <= _MOST_EXPLAINED:
            yield [heading, *(_explained(table.kind, one, words, who[one]) for one in earners)]
        yield [heading, *(_title(table.kind, one, words) + who[one] for one in earners)]
        yield [words("achievements-see")]
    yield []


def own_news(games: CardGames, table: PublicTable, own: Sequence[str], words: Words) -> list[str]:
    return next(news(games, table._replace(awards=()), words, own))


def _times(careers: Sequence[Career], kind: str) -> Mapping[str, float]:
    return next((one.achievements for one in careers if one.kind == kind), {})


def _earned(games: CardGames, careers: Sequence[Career]) -> list[tuple[str, Achievement]]:
    """With the kind of each one's game, the latest first."""
    found = [
        (kind, one) for kind in games for one in games[kind].achievements if one.name in _times(careers, kind)
    ]
    return sorted(found, key=lambda pair: _times(careers, pair[0])[pair[1].name])[::-1]


def _score(games: CardGames, careers: Sequence[Career]) -> str:
    return f"{len(_earned(games, careers))}/{sum(len(game.achievements) for game in games.values())}"


def open_button(games: CardGames, careers: Sequence[Career], words: Words) -> Button:
    count = len(_earned(games, careers))
    return button(words("button-achievements") + (f" ({count})" if count else ""), ShowAchievements())


def page(games: CardGames, careers: Sequence[Career], words: Words) -> Screen:
    lists = [
        _of_game(games, kind, _times(careers, kind), words) for kind in games if games[kind].achievements
    ]
    heading = f"{bold(words('button-achievements'))} · {_score(games, careers)}"
    buttons = [button(words("button-rank"), RankPage())]
    return Screen(paragraphs(heading, *lists, f"<i>{words('achievements-terms')}</i>"), [buttons])


def _of_game(games: CardGames, kind: str, times: Mapping[str, float], words: Words) -> list[str]:
    every = games[kind].achievements
    won = [_explained(kind, one, words) for one in every if one.name in times]
    left = [_explained(kind, one._replace(icon="•"), words) for one in every if one.name not in times]
    heading = f"{bold(game_name(games, kind, words))} · {len(won)}/{len(every)}"
    return [heading, *won, quote([words("achievements-left"), *left], folded=True) if left else ""]


def popup(games: CardGames, careers: Sequence[Career], words: Words) -> str:
    """Plain text, which only whoever tapped sees. The oldest give way."""
    heading = f"{words('button-achievements')} · {_score(games, careers)}"
    titles = [_title(kind, one, words) for kind, one in _earned(games, careers)]
    if not titles:
        return paragraphs(heading, words("achievements-none"))
    lists = (titles[:most] + ["…"] * (most < len(titles)) for most in range(len(titles), -1, -1))
    return next(text for shown in lists if length(text := paragraphs(heading, shown)) <= POPUP_LIMIT)
