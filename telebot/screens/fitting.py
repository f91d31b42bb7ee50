"""Fits a screen's text to a phone. Its parts give way in a fixed order, into one folded quotation."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from telebot.runtime.translations import Words
from telebot.screens.phone import FOLDED_LINES, Room
from telebot.screens.screen import CAPTION_LIMIT, fits_caption, quote, shown_length
from telebot.screens.story import Line, Topic

_BLANK = "\n"


class Squeeze(IntEnum):
    """What gives way, from first to last."""

    NOTHING = auto()
    AIR = auto()  # blank lines, and a line for each seat
    HISTORY = auto()  # all but its last lines
    WORDS = auto()  # what can be said more briefly
    HEADING = auto()
    NEWS = auto()
    REPEATS = auto()  # what the picture shows too
    LAST = auto()


class Cut(NamedTuple):
    """What a part becomes under a squeeze. Lines are HTML, and empty ones are left out."""

    squeeze: Squeeze
    lines: Sequence[str] = ()  # in sight
    folded: Sequence[str] = ()
    leading: Sequence[str] = ()  # folded first, so still in sight. The last part's go before the others.


class Part(NamedTuple):
    lines: Sequence[str]
    cuts: Sequence[Cut] = ()  # ever harder

    def under(self, squeeze: Squeeze) -> Cut:
        cut = next((one for one in reversed(self.cuts) if one.squeeze <= squeeze), None)
        return cut or Cut(Squeeze.NOTHING, self.lines)


class History(NamedTuple):
    lines: Sequence[Line] = ()
    news: Sequence[str] = ()  # those of its lines that stay in sight for a while, if there is room
    is_over: bool = False  # Then whatever else is folded matters more.


GAP = Part([_BLANK], [Cut(Squeeze.AIR)])


def kept(*lines: str) -> Part:
    return Part(lines)


def folding(squeeze: Squeeze, *lines: str) -> Part:
    return Part(lines, [Cut(squeeze, (), lines)])


def leading(squeeze: Squeeze, *lines: str) -> Part:
    return Part(lines, [Cut(squeeze, leading=lines)])


def dropping(squeeze: Squeeze, *lines: str) -> Part:
    return Part(lines, [Cut(squeeze)])


def fitted(above: Sequence[Part], history: History, below: Sequence[Part], room: Room, words: Words) -> str:
    """Squeezes no harder than it must. The quotation stands between `above` and `below`."""
    told = [line.html for line in history.lines]
    for squeeze in Squeeze:
        cuts = [part.under(squeeze) for part in (*above, *below)]
        top, bottom = _in_sight(cuts[: len(above)]), _in_sight(cuts[len(above) :])
        first = [line for cut in reversed(cuts) for line in cut.leading if line]
        folded = [line for cut in cuts for line in cut.folded if line]
        quoted = sum(room.lines(line, quoted=True) for line in (*first, *told, *folded))
        is_folded = quoted > FOLDED_LINES and (squeeze >= Squeeze.HISTORY or bool(folded))
        latest = 0 if history.is_over and folded else _count_latest(told, room) if is_folded else len(told)
        if is_folded and squeeze < Squeeze.NEWS:
            bottom = [*(one for one in history.news if one not in told[len(told) - latest :]), *bottom]
        count = sum(map(room.lines, (*top, *bottom))) + (FOLDED_LINES if is_folded else quoted)
        if room.holds(count, (bottom or ([""] if quoted else top))[-1]):
            break

    # A folded quotation shows its first lines, so the latest come first.
    earlier, last = list(history.lines[: len(told) - latest]), told[len(told) - latest :]

    def text() -> str:
        past = [f"<i>{words('earlier')}</i>", *(line.html for line in earlier)] if earlier else []
        return "\n".join([*top, *filter(None, [quote([*first, *last, *folded, *past], is_folded)]), *bottom])

    if not fits_caption(whole := text()):
        _shorten(earlier, shown_length(whole) - CAPTION_LIMIT)
        whole = text()
    return whole


def _in_sight(cuts: Sequence[Cut]) -> list[str]:
    lines: list[str] = []
    for line in (line for cut in cuts for line in cut.lines if line):
        if line != _BLANK or (lines and lines[-1]):
            lines.append("" if line == _BLANK else line)
    return lines[:-1] if lines and not lines[-1] else lines


def _count_latest(told: Sequence[str], room: Room) -> int:
    """Says how many of the last lines a folded quotation has room to show."""
    used = 0
    for count, line in enumerate(reversed(told)):
        used += room.lines(line, quoted=True)
        if used > FOLDED_LINES:
            return max(1, count)
    return len(told)


def _shorten(lines: list[Line], excess: int) -> None:
    """The oldest moves go first, and who timed out, came or went goes last."""
    for line in sorted(lines, key=lambda one: one.topic is Topic.TABLE):
        if excess > 0:
            lines.remove(line)
            excess -= shown_length(line.html) + 1
