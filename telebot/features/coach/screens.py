"""The coach's screens: the list of past games, one of them step by step, and its review."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from bots.review import Finding, Review
from engine import View
from telebot.features.ranks.rows import Result
from telebot.features.ranks.screens import RankPage, result_name
from telebot.games.card_game import CardGame, CardGames
from telebot.games.records import GameReview
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.game import game_name
from telebot.screens.names import escape
from telebot.screens.panel import hand_line
from telebot.screens.screen import Button, Screen, bold, button, button_row, paragraphs, quote, rows_of
from telebot.screens.story import Story

GAMES_A_PAGE = 8


class History(Callback, prefix="history"):
    page: int


class Replay(Callback, prefix="replay"):
    game_id: int
    step: int


class AskReview(Callback, prefix="review"):
    game_id: int


def review_button(game: CardGame, game_id: int, words: Words) -> list[Button]:
    return button_row(words, AskReview(game_id)) if game.review and game_id else []


def history(games: CardGames, results: Sequence[Result], page: int, zone: tzinfo, words: Words) -> Screen:
    """A result beyond the page's own tells that there is another page."""
    rows = [[button(_label(games, one, zone, words), Replay(one.game_id, one.first_step))] for one in results]
    newer = [button("◀️", History(page - 1))] if page else []
    older = [button("▶️", History(page + 1))] if len(results) > GAMES_A_PAGE else []
    text = words("history" if results else "history-empty")
    return Screen(text, [*rows[:GAMES_A_PAGE], [*newer, button(words("button-back"), RankPage()), *older]])


def date_of(result: Result, zone: tzinfo, words: Words) -> str:
    date = datetime.fromtimestamp(result.ended_at, zone)
    return words("history-date", day=f"{date:%d}", month=f"{date:%m}")


def _label(games: CardGames, result: Result, zone: tzinfo, words: Words) -> str:
    parts = date_of(result, zone, words), games[result.kind].screens.ICON, result_name(games, result, words)
    return " · ".join(parts)


def step(
    games: CardGames,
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
    story = Story(screens, public, names)
    since = story.last_turn(None if public.result else result.seat)
    text = paragraphs(
        f"{bold(game_name(games, result.kind, words))} · {date_of(result, zone, words)} · {progress}",
        (screens.final_places if public.result else screens.situation)(public, html, words),
        quote(story.recap(since, words)),
        [hand_line(games[result.kind], view, words), story.own_news(view, words) if number == 0 else ""],
        "" if public.turn is None else "▶️ " + words("turn", name=html[public.turn]),
        words("replay-left") if number == last and not public.result else "",
    )
    jumps = ("⏮", first), ("◀️", max(first, number - 1)), ("▶️", min(last, number + 1)), ("⏭", last)
    rows = jumps, [(words("button-next-own"), next_own)]
    buttons = [[button(label, Replay(result.game_id, to)) for label, to in row] for row in rows]
    review = review_button(games[result.kind], result.game_id, words)
    return Screen(text, [*buttons, button_row(words, History(0)) + review])


def review_page(
    games: CardGames, result: Result, review: Review, names: Sequence[str], zone: tzinfo, words: Words
) -> Screen:
    game, html = games[result.kind], [escape(name) for name in names]
    title = f"{bold(game_name(games, result.kind, words))} · {date_of(result, zone, words)}"
    blocks = [[f"{title} · {bold(words('review-title'))}"]]
    if not review.choices:
        return Screen(paragraphs(*blocks, words("review-no-choices")))
    if not review.mistakes:
        blocks.append([words("review-nothing")])
    findings = [*review.mistakes, *filter(None, [review.well_done])]
    blocks += (finding_lines(game, result.kind, n, one, html, words) for n, one in enumerate(findings, 1))
    if review.mistakes and not review.well_done and review.unfaulted:
        blocks.append([words("review-no-praise", count=review.unfaulted)])
    before = (max(result.first_step, one.decision.step - 1) for one in findings)
    positions = [
        button(words("button-review-position", number=number), Replay(result.game_id, step))
        for number, step in enumerate(before, 1)
    ]
    return Screen(paragraphs(*blocks, f"<i>{words('review-basis')}</i>"), rows_of(positions, 2))


def finding_lines(
    game: CardGame, kind: str, number: int, finding: Finding, names: Sequence[str], words: Words
) -> list[str]:
    part: GameReview | None = game.review
    assert part is not None
    (_, view, played), (code, facts) = finding.decision, finding.why
    moves = {"good": finding.good, "poor": finding.poor}
    labels = {name: bold(part.move_label(move, words)) for name, move in moves.items()}
    named = {
        name: part.move_name(fact, words) if isinstance(fact, str) else fact
        for name, fact in {**moves, **facts}.items()
    }
    is_mistake = played == finding.poor
    verdict = words("review-mistake" if is_mistake else "review-well-done", **labels)
    why = words(f"review-{kind}-{code}", **named) if code else words("review-played-out", **labels)
    why = why[0].upper() + why[1:]  # It may start with a card's name.
    return [
        f"{number}. {verdict}",
        quote([*part.position(view, names, words), hand_line(game, view, words)]),
        f"{part.cost(finding.gain, words)} {why}" if is_mistake else why,
    ]
