"""Ratings, places and results in a few words. All plain text."""

from collections.abc import Iterable, Mapping

from telebot.features.ranks import limits
from telebot.features.ranks.rating import CEILINGS, PROVISIONAL_GAMES, has_outgrown
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Result
from telebot.features.ranks.standings import Standing
from telebot.games.card_game import CardGames
from telebot.runtime.translations import Words
from telebot.screens.names import tidy

_LONGEST_TITLE = 20
_LEVELS = list(CEILINGS)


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
    gain, ceiling = limits.DAILY_GAIN, str(limits.NEWCOMERS_CEILING)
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
