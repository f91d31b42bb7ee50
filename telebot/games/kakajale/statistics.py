"""Kakajale's statistics: what is counted, and how it reads."""

from collections import Counter
from collections.abc import Mapping

from engine.kakajale.options import Title, title_for
from telebot.games.kakajale.screens import TITLE_ICONS, title_name
from telebot.games.records import Verdict
from telebot.runtime.translations import Words
from telebot.store.game_log import Source
from telebot.tables.outcome import Outcome

# From each level's results against `normal`. A mean place of m counts as winning (4 - m) / 3 of the time.
BOT_RATINGS: Mapping[str, int] = {"easy": 830, "normal": 1000, "hard": 1060}


def count(totals: Counter[str], outcome: Outcome, verdict: Verdict) -> None:
    me, public = verdict.entrant, outcome.states[-1].public
    if verdict.own_seat:
        moves = [event for event in public.events if event.move is not None]
        totals["plosts"] += sum(
            move.plost and step.seat == me.seat and step.source is Source.PLAYER
            for move, step in zip(moves, outcome.log[1:], strict=True)
        )
    if verdict.placed:
        title = title_for(me.place, outcome.seats)
        totals[title.value] += 1
        if not outcome.is_one_off:  # Their title, and any run of it, are still those of their last table.
            totals["last-place"], totals["last-seats"] = me.place, outcome.seats
            totals["streak"] = totals["streak"] + 1 if title is Title.PRESIDENT else 0
        came_as_kakajale = verdict.own_seat and public.options.title(me.seat) is Title.KAKAJALE
        totals["escapes"] += came_as_kakajale and title is not Title.KAKAJALE


def headline(totals: Counter[str], words: Words) -> str:
    won = words("stat-won", won=totals[Title.PRESIDENT], count=totals["games"])
    if not totals["last-seats"]:
        return won
    return f"{place_name(totals['last-place'], totals['last-seats'], words)} · {won}"


def lines(totals: Counter[str], words: Words) -> list[str]:
    place, seats = totals["last-place"], totals["last-seats"]
    return [
        *([words("stat-title", title=place_name(place, seats, words))] if seats else []),
        words("stat-titles", titles=" · ".join(f"{TITLE_ICONS[title]} {totals[title]}" for title in Title)),
        words("stat-presidency", count=totals["best-streak"]),
        words("stat-escapes", count=totals["escapes"]),
        words("stat-plosts", count=totals["plosts"]),
    ]


def bars(totals: Counter[str], words: Words) -> list[tuple[str, int]]:
    return [(words(f"picture-title-{title}"), totals[title]) for title in Title]


def place_name(place: int, seats: int, words: Words) -> str:
    return title_name(title_for(place, seats), words)
