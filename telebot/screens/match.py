"""What a championship's table shows besides its game: the call to play, the standings, who goes through."""

from collections.abc import Iterable

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.names import escape
from telebot.screens.position import heading, mention, round_name, setting_lines, unusual_rule_names
from telebot.screens.public_table import PublicFixture, PublicTable, StandingLine
from telebot.screens.screen import Button, Screen, bold, button, button_row, countdown, duration, paragraphs
from telebot.tables.fixture import BREAK_SECONDS, turn_up_seconds


def call(table: PublicTable, fixture: PublicFixture, words: Words) -> Screen:
    wait = duration(turn_up_seconds(table.settings.turn_seconds), words)
    people = [f"{'✅' if is_ready else '⏳'} {mention(person)}" for person, is_ready in fixture.called]
    unusual = [*unusual_rule_names(table), "turn_seconds"]
    text = paragraphs(
        heading(table, words),
        people,
        [words("match-call"), f"⏱ {countdown(fixture.deadline, wait)}"],
        [*setting_lines(table, unusual, words), words("match-misses") if fixture.round_of else ""],
    )
    ready = button_row(words, callbacks.Ready(table.id), style="success")
    return Screen(text, [ready + button_row(words, callbacks.Leave(table.id))])


def standing_lines(standings: Iterable[StandingLine]) -> list[str]:
    return [
        f"– <s>{escape(name)}</s> · {points}" if is_out else f"{place}. {escape(name)} · {bold(str(points))}"
        for place, (name, points, is_out) in enumerate(standings, 1)
    ]


def aftermath(table: PublicTable, fixture: PublicFixture, words: Words) -> list[str]:
    """Under a finished game."""
    if fixture.round_of:
        return _who_goes_through(fixture, words)
    title = words("standings-after", number=fixture.played, count=fixture.deals)
    lines = [bold(title), *standing_lines(fixture.standings)]
    if fixture.is_at_break:
        wait = duration(max(BREAK_SECONDS, table.settings.turn_seconds or 0), words)
        lines.append(f"⏱ {words('match-next-deal')} {countdown(fixture.deadline, wait)}")
    return lines


def _who_goes_through(fixture: PublicFixture, words: Words) -> list[str]:
    name, _, is_out = fixture.standings[0]
    if is_out or fixture.round_of == 2:
        return []
    onward = words("match-through", name=bold(escape(name)), round=round_name(fixture.round_of // 2, words))
    return [onward, words("match-final-next" if fixture.round_of == 4 else "match-call-next")]


def buttons_after(
    table: PublicTable, fixture: PublicFixture, review: list[Button], words: Words
) -> list[list[Button]]:
    rank = button_row(words, callbacks.MyRank())
    if not fixture.is_at_break:
        return [rank + review]
    go_on = button(words("button-next-deal"), callbacks.PlayAgain(table.id, table.game_number), "success")
    return [[go_on, *review], rank + button_row(words, callbacks.Leave(table.id))]


def closed(table: PublicTable, fixture: PublicFixture, words: Words) -> Screen:
    if not fixture.is_forfeit:
        return Screen(paragraphs(heading(table, words), words(f"closed-{table.reason or 'stopped'}")))
    out = [escape(name) for name, _, is_out in fixture.standings if is_out]
    forfeit = words("match-forfeit", names=", ".join(out), count=len(out))
    onward = _who_goes_through(fixture, words) if fixture.round_of else []
    return Screen(paragraphs(heading(table, words), forfeit, onward))
