"""Shows what a championship's table has besides its game: the call, the standings, who goes through."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from telebot.features.championships.fixture import BREAK_SECONDS, turn_up_seconds
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.callbacks import AtTable
from telebot.screens.fitting import GAP, Cut, History, Part, Squeeze, fitted, folding, kept
from telebot.screens.names import CHAMPION_MARK, escape
from telebot.screens.phone import GROUP_WIDTH, Room
from telebot.screens.position import heading, mention, setting_lines, unusual_rule_names
from telebot.screens.public_table import Look, Person, PublicTable
from telebot.screens.screen import Button, Screen, bold, button, button_row, countdown, duration, paragraphs
from telebot.tables.public import Status


class Ready(AtTable, prefix="ready", may_deal=True): ...


class StandingLine(NamedTuple):
    name: str
    points: int
    is_out: bool


@dataclass
class MatchLook(Look):
    LEAVE_QUESTION = "ask-forfeit"
    AGAIN_LABEL = "button-next-deal"

    round_of: int
    deals: int
    played: int
    called: tuple[tuple[Person, bool], ...]  # those still seated, and whether each has turned up
    standings: tuple[StandingLine, ...]
    deadline: float  # of the call, or of the break
    is_forfeit: bool

    def name(self, usual: str, words: Words) -> str:
        return f"{usual} · {CHAMPION_MARK} {round_name(self.round_of, words)}"

    def progress(self, table: PublicTable) -> str:
        return f"{table.game_number}/{self.deals}" if self.deals > 1 and table.game_number else ""

    def live_tally(self, words: Words) -> tuple[str, list[tuple[str, str]]]:
        if self.round_of:
            return "", []
        title = words("standings-after", number=self.played, count=self.deals)
        return title, [(one.name, str(one.points)) for one in self.standings]

    def live_line(self, table: PublicTable, words: Words) -> str:
        if table.status is Status.LOBBY:
            return words("match-call-in-chat")
        if self.round_of > 2 and table.status is Status.OVER:
            return words("match-next-in-chat")  # Whoever waited here for it would forfeit.
        return words("match-next-deal-soon") if table.is_at_break else ""

    def end_buttons(self, table: PublicTable, usual: list[list[Button]], words: Words) -> list[list[Button]]:
        game, own = list(table.postscript.game_buttons), list(table.postscript.player_buttons)
        if not table.is_at_break:
            return [own + game]
        go_on = button(words(self.AGAIN_LABEL), callbacks.PlayAgain(table.id, table.game_number), "success")
        return [[go_on, *game], own + button_row(words, callbacks.Leave(table.id))]

    def lobby(self, table: PublicTable, words: Words) -> Screen:
        wait = duration(turn_up_seconds(table.settings.turn_seconds), words)
        here = [mention(person) for person, is_ready in self.called if is_ready]
        awaited = [mention(person) for person, is_ready in self.called if not is_ready]
        people = [f"{mark} {words.listed(names)}" for mark, names in (("⏳", awaited), ("✅", here)) if names]
        terms = setting_lines(table, [*unusual_rule_names(table), "turn_seconds"], words)
        above = [
            kept(heading(table, words)),
            GAP,
            Part(people, [Cut(Squeeze.NEWS, people[:1], people[1:]), Cut(Squeeze.LAST, (), people)]),
            GAP,
            folding(Squeeze.WORDS, *terms, words("match-misses") if self.round_of else ""),
        ]
        call = kept(words("match-call"), f"⏱ {countdown(self.deadline, wait)}")
        ready = button_row(words, Ready(table.id), style="success")
        rows = [ready + button_row(words, callbacks.Leave(table.id))]
        return Screen(fitted(above, History(), [call], Room(GROUP_WIDTH, rows=len(rows)), words), rows)

    def aftermath(self, table: PublicTable, words: Words) -> list[str]:
        if self.round_of:
            return self._who_goes_through(words)
        title = words("standings-after", number=self.played, count=self.deals)
        lines = [bold(title), *standing_lines(self.standings)]
        if table.is_at_break:
            wait = duration(max(BREAK_SECONDS, table.settings.turn_seconds or 0), words)
            lines.append(f"⏱ {words('match-next-deal')} {countdown(self.deadline, wait)}")
        return lines

    def closed(self, table: PublicTable, words: Words) -> Screen:
        if not self.is_forfeit:
            return Screen(paragraphs(heading(table, words), words(f"closed-{table.reason or 'stopped'}")))
        out = [escape(name) for name, _, is_out in self.standings if is_out]
        forfeit = words("match-forfeit", names=words.listed(out), count=len(out))
        onward = self._who_goes_through(words) if self.round_of else []
        return Screen(paragraphs(heading(table, words), forfeit, onward))

    def _who_goes_through(self, words: Words) -> list[str]:
        name, _, is_out = self.standings[0]
        if is_out or self.round_of == 2:
            return []
        onward = words("match-through", name=bold(escape(name)), round=round_name(self.round_of // 2, words))
        return [onward, words("match-final-next" if self.round_of == 4 else "match-call-next")]


def round_name(round_of: int, words: Words) -> str:
    """An evening has no rounds, and goes by the word for a championship."""
    return words(f"round-of-{round_of}" if round_of else "championship")


def standing_lines(standings: Iterable[StandingLine]) -> list[str]:
    return [
        f"– <s>{escape(name)}</s> · {points}" if is_out else f"{place}. {escape(name)} · {bold(str(points))}"
        for place, (name, points, is_out) in enumerate(standings, 1)
    ]
