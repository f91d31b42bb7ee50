"""Kakajale's achievements. All are public: they go by cards that were played."""

from collections.abc import Sequence

from engine.kakajale.cards import TWO
from engine.kakajale.moves import MOVES, Move
from engine.kakajale.options import Title
from telebot.games.records import Achievement, Performance, PublicAchievement, Turn
from telebot.tables.game import PASS

MANY_PLOSTS, LANDSLIDE_CARDS = 4, 5


def _plays(game: Performance) -> list[Turn]:
    return [turn for turn in game.turns if turn.move != PASS]


def _own_plays(game: Performance) -> list[tuple[Turn, Move]]:
    return [(turn, MOVES[turn.move]) for turn in _plays(game) if turn.own]


def _own_plosts(game: Performance) -> list[Turn]:
    return [turn for turn, _ in _own_plays(game) if turn.after.events[len(turn.before.events)].plost]


def president(game: Performance) -> bool:
    """Who made the passes does not matter: that could tell whether there was a play."""
    return game.end.result[0] == game.seat and game.from_the_deal and all(turn.own for turn in _plays(game))


def plost_chain(game: Performance) -> bool:
    return any(
        next(event for event in reversed(turn.before.events) if event.kind == "play").plost
        for turn in _own_plosts(game)
    )


def last_word(game: Performance) -> bool:
    return any(turn.after.left[game.seat] == 0 for turn in _own_plosts(game))


def plost_storm(game: Performance) -> bool:
    return len(_own_plosts(game)) >= MANY_PLOSTS


def four_of_a_kind(game: Performance) -> bool:
    return any(move.size >= 4 for _, move in _own_plays(game))


def re_elected(game: Performance) -> bool:
    return president(game) and game.end.options.title(game.seat) is Title.PRESIDENT


def revolution(game: Performance) -> bool:
    return president(game) and game.end.options.title(game.seat) is Title.KAKAJALE


def humble(game: Performance) -> bool:
    """A President has played every card, so the table has seen that there was no two."""
    return president(game) and all(move.rank < TWO for _, move in _own_plays(game))


def landslide(game: Performance) -> bool:
    return president(game) and all(
        cards >= LANDSLIDE_CARDS for seat, cards in enumerate(game.turns[-1].after.left) if seat != game.seat
    )


# The commonest first.
ACHIEVEMENTS: Sequence[Achievement] = (
    PublicAchievement("plost-chain", "🔗", plost_chain),
    PublicAchievement("president", "📜", president),
    PublicAchievement("re-elected", "🗳️", re_elected),
    PublicAchievement("landslide", "🌊", landslide),
    PublicAchievement("plost-storm", "⚡", plost_storm),
    PublicAchievement("last-word", "🎤", last_word),
    PublicAchievement("humble", "🌱", humble),
    PublicAchievement("four-of-a-kind", "🍀", four_of_a_kind),
    PublicAchievement("revolution", "🚀", revolution),
)
