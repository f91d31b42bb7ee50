"""The deal of the day: how a player did, a line to share, and how a group's members did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import quote, urlencode

from telebot.features.daily.rows import DailyReport
from telebot.games.card_game import CardGames
from telebot.runtime.dates import iso_date
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.callbacks import Callback
from telebot.screens.fitting import GAP, Cut, History, Part, Squeeze, fitted, kept
from telebot.screens.game import game_name
from telebot.screens.names import display_name, escape, told_apart
from telebot.screens.phone import GROUP_WIDTH, Room
from telebot.screens.public_table import Look, PublicTable
from telebot.screens.screen import Button, Screen, bold, button_row, countdown, duration, paragraphs

DESTINATION = "daily"  # of the link that leads to it
MOST_LISTED = 20
_ALWAYS_IN_SIGHT = 3  # of a group's results


class PlayDaily(Callback, prefix="daily", may_deal=True): ...


class Member(NamedTuple):
    name: str
    place: int | None
    streak: int


class NextDeal(NamedTuple):
    at: float
    in_seconds: float


@dataclass
class DailyLook(Look):
    STOP_QUESTION = "ask-stop-daily"

    games: CardGames
    report: DailyReport | None  # once the try has ended
    next_deal: NextDeal
    username: str

    def name(self, usual: str, words: Words) -> str:
        return f"📅 {words('daily')}"

    def introduction(self, words: Words) -> str:
        return f"<i>{words('daily-about')}</i>"

    def aftermath(self, table: PublicTable, words: Words) -> list[str]:
        return report_lines(self.games, table.kind, self.report, self.next_deal, words) if self.report else []

    def end_buttons(self, table: PublicTable, usual: list[list[Button]], words: Words) -> list[list[Button]]:
        if self.report is None:
            return usual
        return [[share_button(self.games, table.kind, self.report, self.username, words)], *usual]

    def closed(self, table: PublicTable, words: Words) -> Screen | None:
        if self.report is None:
            return None
        screen = own(self.games, table.kind, self.report, self.next_deal, self.username, words)
        return replace(screen, buttons=list(filter(None, [*screen.buttons, table.postscript.game_buttons])))

    def live_tally(self, words: Words) -> tuple[str, list[tuple[str, str]]]:
        return "", []


def _heading(games: CardGames, kind: str, day: int, words: Words) -> list[str]:
    return [bold(f"📅 {words('daily')}"), f"{game_name(games, kind, words)} · {iso_date(day)}"]


def _place(games: CardGames, kind: str, place: int | None, words: Words) -> str:
    if place is None:
        return words("daily-gave-up")
    return games[kind].statistics.place_name(place, games[kind].rules.USUAL_SEATS, words)


def _streak(days: int) -> str:
    return f" · 🔥 {days}" if days > 1 else ""


def _next(deal: NextDeal, words: Words) -> str:
    if deal.in_seconds <= 0:
        return words("daily-next-ready")
    return words("daily-next", time=countdown(deal.at, duration(deal.in_seconds, words)))


def report_lines(
    games: CardGames, kind: str, report: DailyReport, next_deal: NextDeal, words: Words
) -> list[str]:
    lines = []
    if report.par is not None:
        own = report.place
        how = "behind" if own is None or own > report.par else "level" if own == report.par else "ahead"
        lines.append(words(f"daily-hard-{how}", place=_place(games, kind, report.par, words)))
    if report.others:
        ahead, level, behind = report.ahead_of, report.level_with, report.behind
        lines.append(words("daily-others", ahead=ahead, level=level, behind=behind))
    else:
        lines.append(words("daily-first"))
    streak = words("daily-streak", days=report.streak) if report.streak else words("daily-no-streak")
    return [*lines, streak, _next(next_deal, words)]


def _share_line(games: CardGames, kind: str, report: DailyReport, words: Words) -> str:
    """Of the deal it tells nothing, not even how the `hard` bot did."""
    place = _place(games, kind, report.place, words)
    return f"📅 {words(f'game-{kind}')} {iso_date(report.day)} · {place}{_streak(report.streak)}"


def share_button(games: CardGames, kind: str, report: DailyReport, username: str, words: Words) -> Button:
    link, line = f"https://t.me/{username}?start={DESTINATION}", _share_line(games, kind, report, words)
    query = urlencode({"url": link, "text": line}, quote_via=quote)
    return Button(words("button-share"), url=f"https://t.me/share/url?{query}", style="primary")


def own(
    games: CardGames, kind: str, report: DailyReport, next_deal: NextDeal, username: str, words: Words
) -> Screen:
    text = paragraphs(
        _heading(games, kind, report.day, words),
        words("daily-you", place=bold(_place(games, kind, report.place, words))),
        report_lines(games, kind, report, next_deal, words),
        f"<code>{_share_line(games, kind, report, words)}</code>",
    )
    share = share_button(games, kind, report, username, words)
    return Screen(text, [[share, *button_row(words, callbacks.PickGame())]])


def spent(next_deal: NextDeal, words: Words) -> Screen:
    return Screen(paragraphs([words("daily-once"), _next(next_deal, words)]))


def in_group(
    games: CardGames, kind: str, day: int, members: Sequence[Member] | None, unlisted: int, words: Words
) -> Screen:
    """`members` is None where there is no group to speak of."""
    names = told_apart(display_name(one.name, words) for one in members or ())
    lines = [
        f"{_place(games, kind, one.place, words)} · {bold(escape(name))}{_streak(one.streak)}"
        for one, name in zip(members or (), names, strict=True)
    ]
    lines.append(words("daily-more", count=unlisted) if unlisted else "")
    best, rest = lines[:_ALWAYS_IN_SIGHT], lines[_ALWAYS_IN_SIGHT:]
    results = kept(words("daily-nobody")) if members == [] else Part(lines, [Cut(Squeeze.WORDS, best, rest)])
    above = [kept(*_heading(games, kind, day, words), words("daily-about")), GAP, results]
    text = fitted(above, History(), [], Room(GROUP_WIDTH, rows=1), words)
    return Screen(text, [button_row(words, PlayDaily(), style="primary")])
