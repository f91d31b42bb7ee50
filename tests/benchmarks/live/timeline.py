"""When a page draws each snapshot. It mirrors `web/static/timeline.js`, in sight and never skipped."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Protocol

Frame = dict[str, Any]

_SCRIPT = (files("telebot.web") / "static" / "timeline.js").read_text("utf-8")
_SECONDS = {name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+)_MS = (\d+);", _SCRIPT)}
_BEAT, _BANNER, _PODIUM, _MOST_LAG = (_SECONDS[name] for name in ("BEAT", "BANNER", "PODIUM", "MOST_LAG"))
_CLEAR = 0.2
_TICK = 0.001  # A browser's timers are no finer.


class Time(Protocol):
    def now(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object]) -> None: ...


@dataclass
class _Cue:
    snapshot: Frame | None  # None for a happening
    before: float = 0
    after: float = 0


class Timeline:
    def __init__(self, time: Time, draw: Callable[[Frame], None]) -> None:
        self._time, self._draw = time, draw
        self._cues: deque[_Cue] = deque()
        self._ready_at = self._last_at = 0.0
        self._was_over = False
        self._timers = 0  # Only the newest counts.

    @property
    def is_busy(self) -> bool:
        return bool(self._cues)

    def add(self, table: Frame) -> None:
        is_news, is_over = not table["first"] or table["step"] <= 1, bool(table["podium"])
        is_dealt = (table["first"] or self._was_over) and table["step"] <= 1
        if is_dealt:
            self._cues.append(_Cue(table))
        for happening in table["happenings"] if is_news else ():
            if not is_dealt or happening["effect"] == "give":
                clears = happening["effect"] == "clear"
                after = _BANNER if happening["banner"] else _CLEAR if clears else _BEAT
                self._cues.append(_Cue(None, 2 * _BEAT if clears else 0, after))
        is_ending = is_news and is_over and not self._was_over
        last = _Cue(table, _BANNER if is_ending else 0)
        if is_news and not is_dealt and not is_over and table["happenings"]:
            last.after, self._cues[-1].after = self._cues[-1].after, 0
        self._cues.append(last)
        self._hurry()
        if is_ending:
            last.after = _PODIUM
        self._was_over = is_over
        self._next()

    def _hurry(self) -> None:
        haste = min(1, _MOST_LAG / (sum(cue.before + cue.after for cue in self._cues) or _TICK))
        for cue in self._cues:
            cue.before *= haste
            cue.after *= haste

    def _next(self) -> None:
        self._timers = timer = self._timers + 1
        while self._cues:
            cue, now = self._cues[0], self._time.now()
            if (wait := max(self._ready_at, self._last_at + cue.before) - now) >= _TICK:
                self._time.call_later(wait, lambda: self._next() if timer == self._timers else None)
                return
            self._cues.popleft()
            self._last_at, self._ready_at = now, now + cue.after
            if cue.snapshot:
                self._draw(cue.snapshot)
