"""Seeded pictures of every kind, typical and worst, for the tests and the benchmark."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate, count
from random import Random
from typing import Any

from engine import State, start
from engine.kakajale.options import Title
from telebot.features.ranks.chart import RankChart, rank_chart
from telebot.games import GAMES
from telebot.games.kakajale.pictures.cards import title_name
from telebot.pictures import panel, podium, table
from telebot.runtime.translations import Words

NAMES = ("Ane", "🤖 Otsoa", "Iñaki", "Maite", "🤖 Azeria", "Jon", "Nerea", "Koldo")
ODD_NAMES = (
    "W" * 64,
    "🔥🔥🔥",
    "山田太郎",
    "محمد",
    "\u200b\u2060\u3164",
    "Анастасия Владимировна",
    "Δημήτρης",
    "🤖 " + "Basajaun" * 7,
    "𝓜𝓲𝓻𝓮𝓷 ✨",
    "Z\u0334\u0321a\u0336\u0322lgo\u202e",
    "María de los Ángeles Goikoetxea",
    "Nguyễn\n<b>",
)
_TABLES = {
    "kakajale-table-typical": "kakajale-typical",
    "kakajale-table-opening": "kakajale-opening",
    "kakajale-table-big-set": "kakajale-big-set",
    "kakajale-table-empty": "kakajale-over-4",
    "truc-table-typical": "truc-typical",
    "truc-table-empty": "truc-over",
}


def samples(words: Words) -> dict[str, Callable[[], bytes]]:
    """The games are played beforehand, so each call only draws."""
    pictures: dict[str, Callable[[], bytes]] = {}
    for label, (game, state, names) in _positions().items():
        pictures[label] = partial(panel, GAMES[game].pictures, state.view(0), names, words)
        if state.result is not None:
            pictures[label.replace("over", "podium")] = partial(
                podium, GAMES[game].pictures, state.public, names, words
            )
    for label, position in _TABLES.items():
        game, state, _ = _positions()[position]
        painters = GAMES[game].pictures
        pictures[label] = partial(table, painters, painters.table.subject(state.public), words)
    for label, charts in _charts(words).items():
        pictures[label] = partial(rank_chart, charts, words)
    return pictures


def random_game(game: str, seed: int, **options: Any) -> Iterator[State]:
    """Every dealt position of a game between players who favour their first few moves."""
    rng, state = Random(seed), start(game, **options)
    while state.result is None:
        if state.turn is not None:
            moves = state.moves()
            state = state.play(rng.choice(moves[:2] if rng.random() < 0.7 else moves))
        if state.turn is None and state.result is None:
            state = state.deal(state.shuffle(rng))
        yield state


def _first(game: str, wanted: Callable[[Any], object], **options: Any) -> State:
    return next(state for seed in count() for state in random_game(game, seed, **options) if wanted(state))


def _to_beat(size: int, cards: int) -> Callable[[Any], object]:
    def wanted(state: Any) -> bool:
        top = state.public.top
        in_play = state.turn == 0 and top is not None and top.size >= size and top.rank > 1
        return in_play and len(state.hands[0]) >= cards and len(state.moves()) > 2

    return wanted


def _played_out(events: Any) -> bool:
    return [event.kind for event in events[-4:]] == ["trick", "hand", "deal", "move"]


@cache
def _positions() -> dict[str, tuple[str, State, tuple[str, ...]]]:
    def kakajale(wanted: Callable[[Any], object], players: int, **options: Any) -> Any:
        names = ODD_NAMES if players == 12 else NAMES
        return "kakajale", _first("kakajale", wanted, players=players, **options), names[:players]

    def truc(wanted: Callable[[Any], object], names: tuple[str, ...] = NAMES) -> Any:
        return "truc", _first("truc", lambda state: wanted(state.public)), names[:2]

    def over(state: Any) -> object:
        return state.result

    return {
        "kakajale-typical": kakajale(_to_beat(2, 8), 4, previous=(2, 0, 3, 1)),
        "kakajale-opening": kakajale(lambda state: state.turn == 0 and state.public.opening, 3),
        "kakajale-waiting": kakajale(lambda state: state.public.finished and state.turn, 5, deck=52),
        "kakajale-51-cards": kakajale(lambda state: len(state.hands[0]) == 51, 3, deck=52, packs=3),
        "kakajale-big-set": kakajale(_to_beat(5, 30), 3, deck=52, packs=3),
        "kakajale-12-players": kakajale(_to_beat(2, 12), 12, deck=52, packs=3, previous=range(12)),
        "kakajale-out": kakajale(lambda state: not state.hands[0] and state.public.top, 7),
        "kakajale-over-3": kakajale(over, 3),
        "kakajale-over-4": kakajale(over, 4),
        "kakajale-over-5": kakajale(over, 5),
        "kakajale-over-12": kakajale(over, 12),
        "truc-typical": truc(lambda p: p.tricks and p.led and p.request == "raise" and p.turn == 0),
        "truc-new-hand": truc(lambda p: p.led and not p.tricks and p.turn == 0 and _played_out(p.events)),
        "truc-third-trick": truc(
            lambda p: len(p.tricks) == 2 and p.led and p.request == "remainder" and p.turn, ODD_NAMES
        ),
        "truc-spoiled": truc(lambda p: p.remainder and p.tricks and p.tricks[0].winner is None),
        "truc-over": truc(lambda p: p.result and p.tricks and min(p.score) > 4),
    }


def _charts(words: Words) -> dict[str, list[RankChart]]:
    rng = Random(0)
    titles = [(title_name(title, words), rng.randrange(3, 20)) for title in Title]
    results = [(words("picture-winner"), 23), (words("picture-loser"), 14)]
    climb = list(accumulate((rng.randint(-22, 30) for _ in range(40)), initial=1200))
    noise = [rng.randrange(3000) for _ in range(200)]
    return {
        "rank-typical": [RankChart("Kakajale", climb, titles), RankChart("Le Truc", climb[::-3], results)],
        "rank-one-game": [RankChart("Kakajale", climb[:12], titles)],
        "rank-newcomer": [RankChart("Kakajale", [], titles), RankChart("Le Truc", [1000], results)],
        "rank-worst": [RankChart("W" * 64, noise, [(label * 3, 99_999) for label, _ in titles])] * 2,
    }
