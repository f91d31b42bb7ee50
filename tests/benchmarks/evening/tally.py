"""What was counted and sampled in some evenings, and the figures made of it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from tests.benchmarks.evening import observer


class Pass(NamedTuple):
    """By a person, and not one that everyone could foresee."""

    forced: bool
    on_screen: float  # seconds for which an onlooker's screen showed that turn
    since_move: float  # seconds from the move before


VIEWS = ("on_screen", "since_move")


def _p90(values: list[float]) -> float:
    return sorted(values)[int(0.9 * len(values))]


def _standard_error(values: list[float]) -> float:
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else 0


# A figure is one total over another, or a statistic of some samples.
_RATIOS = {
    "waiting_share": ("solo seconds waiting", "solo seconds"),
    "uploaded_mb_a_deal": ("megabytes", "deals"),
    "sends_and_edits_a_deal": ("sends and edits", "deals"),
    "new_messages_a_deal": ("new messages", "deals"),
    "ringing_messages_a_deal": ("ringing messages", "deals"),
    "reminders_a_deal": ("reminders", "deals"),
    "moves_a_deal": ("moves", "deals"),
    "taps_a_move": ("taps", "moves"),
    "taps_a_move_with_panel": ("taps with panel", "moves with panel"),
    "moves_on_panel_share": ("moves on panel", "moves with panel"),
    "panel_above_board_share": ("panel above board", "moves with panel"),
    "panel_names_turn_share": ("seconds naming a turn", "seconds with panels"),
    "panel_wrong_share": ("seconds wrong", "seconds with panels"),
    "buried_share": ("buried", "turns"),
    "buried_when_shown_share": ("buried when shown", "turns"),
    "history_short_share": ("history short", "turns"),
    "history_short_of_last_tap_share": ("history short of last tap", "turns"),
}
_STATISTICS: dict[str, tuple[Callable[[list[float]], float], str]] = {
    "deal_seconds": (fmean, "deal"),
    "deal_seconds_error": (_standard_error, "deal"),
    "deal_seconds_median": (median, "deal"),
    "move_to_board_p90_seconds": (_p90, "move to board"),
    "play_to_panel_p90_seconds": (_p90, "play to panel"),
    "play_to_panel_most_seconds": (max, "play to panel"),
    "deal_to_panel_most_seconds": (max, "deal to panel"),
    "deal_to_panel_p90_seconds": (_p90, "deal to panel"),
    "dead_buttons_most": (max, "dead buttons"),
    "dead_buttons_mean": (fmean, "dead buttons"),
    "button_rows_most": (max, "rows"),
}
_TOTALS = {
    "deals": "deals",
    "turns_with_panel": "turns with a panel",
    "turns_with_wrong_panel": "turns with a wrong panel",
    "refused_moves": "refused moves",
    "429s": "429s",
}


@dataclass
class Tally:
    totals: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    samples: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    passes: list[list[Pass]] = field(default_factory=list)  # by evening

    def add(self, other: "Tally") -> None:
        for name, total in other.totals.items():
            self.totals[name] += total
        for name, values in other.samples.items():
            self.samples[name] += values
        self.passes += other.passes

    def figures(self) -> dict[str, float]:
        """Without those that the scenario gave no occasion for."""
        totals, samples = self.totals, self.samples
        return {
            **{key: of(samples[name]) for key, (of, name) in _STATISTICS.items() if samples[name]},
            **{key: totals[part] / totals[whole] for key, (part, whole) in _RATIOS.items() if totals[whole]},
            **{key: totals[name] for key, name in _TOTALS.items()},
            **self._pass_figures(),
        }

    def _pass_figures(self) -> dict[str, float]:
        evenings = list(filter(None, self.passes))
        if len(evenings) < 2:  # The observer learns on some and is scored on another.
            return {}
        every = [one for evening in evenings for one in evening]
        figures = {"passes": len(every), "forced_share": fmean(one.forced for one in every)}
        for view in VIEWS:
            timed = [[observer.Timed(getattr(one, view), one.forced) for one in own] for own in evenings]
            figures[f"tell_{view}_points"], figures[f"tell_{view}_margin"] = observer.edge(timed)
        return figures
