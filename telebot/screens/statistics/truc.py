"""Le Truc's statistics in words."""

from collections import Counter

from telebot.runtime.translations import Words


def headline(totals: Counter[str], words: Words) -> str:
    return words("stat-won", won=totals["won"], count=totals["games"])


def lines(totals: Counter[str], words: Words) -> list[str]:
    return [
        words("stat-games-won", won=totals["won"], count=totals["won"] + totals["lost"]),
        words("stat-hands-won", won=totals["hands-won"], count=totals["hands"]),
        words("stat-streak", count=totals["streak"], best=totals["best-streak"]),
        words("stat-raises", count=totals["raises"], accepted=totals["raises-accepted"]),
        words("stat-raises-taken", count=totals["raises-taken"]),
        words("stat-bluffs", worked=totals["bluffs-worked"], count=totals["bluffs"]),
    ]


def bars(totals: Counter[str], words: Words) -> list[tuple[str, int]]:
    return [(words("chart-won"), totals["won"]), (words("chart-lost"), totals["lost"])]


def place_name(place: int, seats: int, words: Words) -> str:
    return words("result-lost" if place else "result-won")
