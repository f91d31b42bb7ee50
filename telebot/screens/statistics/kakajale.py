"""Kakajale's statistics in words."""

from collections import Counter

from engine.kakajale.options import Title, title_for
from telebot.runtime.translations import Words
from telebot.screens.kakajale import TITLE_ICONS, title_name


def headline(totals: Counter[str], words: Words) -> str:
    won = words("stat-won", won=totals[Title.PRESIDENT], count=totals["games"])
    if not totals["last-seats"]:
        return won
    return f"{place_name(totals['last-place'], totals['last-seats'], words)} · {won}"


def lines(totals: Counter[str], words: Words) -> list[str]:
    plosts = words("stat-plosts", count=totals["plosts"])
    if not totals["last-seats"]:
        return [plosts]
    return [
        words("stat-title", title=place_name(totals["last-place"], totals["last-seats"], words)),
        words("stat-titles", titles=" · ".join(f"{TITLE_ICONS[title]} {totals[title]}" for title in Title)),
        words("stat-presidency", count=totals["best-streak"]),
        words("stat-escapes", count=totals["escapes"]),
        plosts,
    ]


def bars(totals: Counter[str], words: Words) -> list[tuple[str, int]]:
    return [(words(f"picture-title-{title}"), totals[title]) for title in Title]


def place_name(place: int, seats: int, words: Words) -> str:
    return title_name(title_for(place, seats), words)
