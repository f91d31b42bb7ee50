"""A round's story: the game's events, the table's notes between them, and what only the reader saw.

The caption, the panels, the replay and the live table each pick their lines from it. Nothing is worded until
it is asked for, since most screens show only the last few.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from telebot.runtime.translations import Words
from telebot.screens.names import escape
from telebot.screens.screen import plain
from telebot.tables.public import News, Note

START = -1  # in place of an event's number, takes in what came before the first

_LEAST_EVENTS = 3
_UNWORDED = (News.HANDED_OVER, News.CHALLENGED, News.WAITING)  # Other lines of a screen show these.


class Narrator(Protocol):
    """How a game words its own part. Names are escaped, and lines are HTML."""

    def prologue(self, public: Any, name_of: Callable[[int], str], words: Words) -> list[str]:
        """What everyone saw before the first event."""

    def private_news(self, view: Any, words: Words) -> str:
        """What only this seat saw before its first move. It is plain text."""

    def event_line(self, events: Sequence[Any], names: Sequence[str], words: Words) -> str:
        """Tells one event, or one of the `passages`. Each has a name, which is empty if it has no seat."""

    def passages(self, public: Any, since: int, merged: bool) -> Iterable[Sequence[int]]:
        """Groups events' numbers into a caption's lines, with how the game ended. `merged` makes fewer."""


class Topic(Enum):
    GAME = auto()
    TABLE = auto()  # timeouts and seat changes
    OWN = auto()  # the reader's secret


class Line(NamedTuple):
    topic: Topic
    html: str
    event: int  # the one that it tells, or comes before. A prologue's lines count up to -1.
    note: Note | None = None

    @property
    def text(self) -> str:
        return plain(self.html)


def latest(notes: Iterable[Note], step: int, seats: int) -> list[Note]:
    """The notes that are still news: the last about each of two players, for one turn of the table."""
    kept: list[Note] = []
    for note in notes:
        if note.kind is News.CHALLENGED:
            kept = []
        elif note.kind is not News.HANDED_OVER:
            others = [one for one in kept if one.player != note.player]
            kept = others if note.kind is News.WAITING else [*others[-1:], note]
    return [note for note in kept if step - note.step <= seats]


@dataclass(slots=True)
class Story:
    """Names are tidy plain text."""

    narrator: Narrator
    public: Any  # None before the first deal
    names: Sequence[str]  # by seat
    notes: Sequence[Note] = ()
    noted: Mapping[int, str] = field(default_factory=dict)  # the name of each note's player
    step: int = 0

    def lines(self, since: int, words: Words, view: Any = None) -> list[Line]:
        """Tells everything from the event of that number, in order. A `view` adds its seat's own."""
        count = len(self.public.events) if self.public else 0
        return self._told(since, ([number] for number in range(max(since, 0), count)), words, view)

    def recap(self, since: int, words: Words, merged: bool = False) -> list[str]:
        """Tells the game's part in as few lines of HTML as a caption needs."""
        lines = self._told(since or START, self.narrator.passages(self.public, since, merged), words)
        return [line.html for line in lines if line.topic is Topic.GAME]

    def history(self, since: int, words: Words) -> list[Line]:
        """Gives a caption's: the game's part from that event, and all the table's notes."""
        passages = self.narrator.passages(self.public, since, True)
        return self._told(since or START, passages, words, first_noted=START)

    def headlines(self, words: Words) -> list[Line]:
        """Tells the table's latest notes, oldest first."""
        return [self._note_line(note, words) for note in latest(self.notes, self.step, len(self.names))]

    def own_news(self, view: Any, words: Words) -> str:
        """Tells, as plain text, what the view's seat gave and got before play."""
        return self.narrator.private_news(view, words)

    def last_turn(self, seat: int | None, turns: int = 1) -> int:
        """Gives the number of the event where the seat moved, so many turns ago. It leaves a few to tell."""
        events = self.public.events
        own = [number for number, event in enumerate(events) if event.seat == seat and event.move is not None]
        first = len(events) if seat is None else own[-turns] if len(own) >= turns else 0
        return max(0, min(first, len(events) - _LEAST_EVENTS))

    def name_at(self, seat: int, event: int) -> str:
        """Names who had the seat at that event, since the past stays under the name that made it."""
        earlier = (self.noted[note.player] for note in self.notes if note.seat == seat and event < note.event)
        return next(earlier, self.names[seat])

    def _told(
        self,
        since: int,
        passages: Iterable[Sequence[int]],
        words: Words,
        view: Any = None,
        first_noted: int | None = None,
    ) -> list[Line]:
        opening = self._opening(words, view) if since <= START and self.public else []
        first = since if first_noted is None else first_noted
        notes = [note for note in self.notes if note.event >= first and note.kind not in _UNWORDED]
        lines = [self._note_line(note, words) for note in notes]
        lines += [self._event_line(numbers, words) for numbers in passages]
        return opening + sorted(lines, key=lambda line: line.event)  # A note stays ahead of its event.

    def _opening(self, words: Words, view: Any) -> list[Line]:
        prologue = self.narrator.prologue(self.public, lambda seat: escape(self.name_at(seat, START)), words)
        lines = [Line(Topic.GAME, html, number) for number, html in enumerate(prologue, -len(prologue))]
        own = self.own_news(view, words) if view else ""
        return [*lines, Line(Topic.OWN, escape(own), 0)] if own else lines

    def _event_line(self, numbers: Sequence[int], words: Words) -> Line:
        events = [self.public.events[number] for number in numbers]
        seats = zip((event.seat for event in events), numbers, strict=True)
        names = ["" if seat is None else escape(self.name_at(seat, number)) for seat, number in seats]
        return Line(Topic.GAME, self.narrator.event_line(events, names, words), numbers[-1])

    def _note_line(self, note: Note, words: Words) -> Line:
        html = words(f"notice-{note.kind}", name=escape(self.noted[note.player]))
        return Line(Topic.TABLE, html, note.event, note)
