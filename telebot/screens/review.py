"""A player's review of a finished game."""

from collections.abc import Sequence
from datetime import tzinfo

from bots.review import Finding, Review
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.game import GameReview, Games, ScreenGame, game_name
from telebot.screens.names import escape
from telebot.screens.replay import date_of
from telebot.screens.screen import Screen, bold, button, paragraphs, quote, rows_of
from telebot.store.rank_models import Result


def screen(
    games: Games, result: Result, review: Review, names: Sequence[str], zone: tzinfo, words: Words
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
        button(words("button-review-position", number=number), callbacks.Replay(result.game_id, step))
        for number, step in enumerate(before, 1)
    ]
    return Screen(paragraphs(*blocks, f"<i>{words('review-basis')}</i>"), rows_of(positions, 2))


def finding_lines(
    game: ScreenGame, kind: str, number: int, finding: Finding, names: Sequence[str], words: Words
) -> list[str]:
    part: GameReview | None = game.review
    assert part is not None
    (_, view, played), (code, facts) = finding.decision, finding.why
    told = {
        name: bold(part.move_label(fact, words)) if isinstance(fact, str) else fact
        for name, fact in {"good": finding.good, "poor": finding.poor, **facts}.items()
    }
    is_mistake = played == finding.poor
    verdict = words("review-mistake" if is_mistake else "review-well-done", **told)
    hand = f"{words('your-cards')} {bold(' · '.join(game.screens.hand(view, words)) or words('no-cards'))}"
    why = words(f"review-{kind}-{code}" if code else "review-played-out", **told)
    return [
        f"{number}. {verdict}",
        quote([*part.position(view, names, words), hand]),
        f"{why} {part.cost(finding.gain, words)}" if is_mistake else why,
    ]
