"""Past games: the list, and one of them step by step from the player's own seat."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from engine import View
from telebot.runtime.translations import Words
from telebot.screens.callbacks import History, RankPage, Replay
from telebot.screens.game import Games, game_name, review_button
from telebot.screens.names import escape
from telebot.screens.position import history_start
from telebot.screens.screen import Screen, bold, button, button_row, paragraphs, quote
from telebot.screens.standings import change, result_name
from telebot.store.rank_models import Result

GAMES_A_PAGE = 8


def history(games: Games, results: Sequence[Result], page: int, zone: tzinfo, words: Words) -> Screen:
    """A result beyond the page's own tells that there is another page."""
    rows = [[button(_label(games, one, zone, words), Replay(one.game_id, one.first_step))] for one in results]
    newer = [button("◀️", History(page - 1))] if page else []
    older = [button("▶️", History(page + 1))] if len(results) > GAMES_A_PAGE else []
    text = words("history" if results else "history-empty")
    return Screen(text, [*rows[:GAMES_A_PAGE], [*newer, button(words("button-back"), RankPage()), *older]])


def date_of(result: Result, zone: tzinfo, words: Words) -> str:
    date = datetime.fromtimestamp(result.ended_at, zone)
    return words("history-date", day=f"{date:%d}", month=f"{date:%m}")


def _label(games: Games, result: Result, zone: tzinfo, words: Words) -> str:
    parts = date_of(result, zone, words), games[result.kind].screens.ICON, result_name(games, result, words)
    return " · ".join(parts) + ("" if result.scope is None else f" {change(result.change)}")


def step(
    games: Games,
    result: Result,
    view: View,
    number: int,
    next_own: int,
    names: Sequence[str],
    zone: tzinfo,
    words: Words,
) -> Screen:
    """The position after step `number` of the log. `next_own` is the next one with the player on turn."""
    screens, public = games[result.kind].screens, view.public
    first, last = result.first_step, result.last_step
    html = [escape(name) for name in names]
    progress = words("replay-step", number=number - first, count=last - first)
    hand = " · ".join(screens.hand(view, words)) or words("no-cards")
    since = history_start(public, None if public.result else result.seat)
    text = paragraphs(
        f"{bold(game_name(games, result.kind, words))} · {date_of(result, zone, words)} · {progress}",
        (screens.final_places if public.result else screens.situation)(public, html, words),
        quote(screens.history(public, lambda seat, _: html[seat], since, words, False)),
        [f"{words('your-cards')} {bold(hand)}", screens.private_news(view, words) if number == 0 else ""],
        "" if public.turn is None else "▶️ " + words("turn", name=html[public.turn]),
        words("replay-left") if number == last and not public.result else "",
    )
    jumps = ("⏮", first), ("◀️", max(first, number - 1)), ("▶️", min(last, number + 1)), ("⏭", last)
    rows = jumps, [(words("button-next-own"), next_own)]
    buttons = [[button(label, Replay(result.game_id, to)) for label, to in row] for row in rows]
    review = review_button(games[result.kind], result.game_id, words)
    return Screen(text, [*buttons, button_row(words, History(0)) + review])
