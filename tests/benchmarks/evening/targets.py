"""The evening as a part of the benchmark: which figure of which scenario is held to what."""

from collections.abc import Mapping

from tests.benchmarks.evening.play import play_all
from tests.benchmarks.evening.scenarios import PASSING, SCENARIOS, Scenario
from tests.benchmarks.evening.tally import VIEWS
from tests.benchmarks.results import Bound, Measure, Result

_MOST_POINTS = 5
_LEAST_POINTS_WHEN_OPEN = 15  # An observer who misses the open skip would miss anything.


async def measure(scenarios: Mapping[str, Scenario] = SCENARIOS) -> Result:
    figures = await play_all(scenarios)
    five, quiet, solo, hasty = (figures[name] for name in ("five", "five-quiet", "solo", "solo-no-thinking"))
    one_panel, panels = figures["five-1-panel"], figures["five-5-panels"]
    in_groups = [figures[name] for name, scenario in scenarios.items() if not scenario.solo]

    def most(figure: str) -> float:
        return max(one.get(figure, 0) for one in in_groups)

    def total(figure: str) -> float:
        return sum(one[figure] for one in figures.values())

    # fmt: off
    rows: list[tuple[str, str, float, Bound, float]] = [
        ("deal_minutes", "five people, minutes a deal, median",
            five["deal_seconds_median"] / 60, "at most", 4.4),
        ("panels_deal_minutes", "the same, all five on in-group panels",
            panels["deal_seconds_median"] / 60, "at most", 4.7),
        ("open_skip_deal_minutes", "five people with the open skip, minutes a deal, median",
            figures["five-open-skip"]["deal_seconds_median"] / 60, "at most", 4.4),
        ("open_skip_panels_deal_minutes", "the same, all five on in-group panels",
            figures["five-5-panels-open-skip"]["deal_seconds_median"] / 60, "at most", 4.7),
        ("panel_names_turn_percent", "% of the time that a panel names a turn",
            100 * most("panel_names_turn_share"), "at most", 0),
        ("turns_with_wrong_panel", f"turns shown beside a wrong panel, of {total('turns_with_panel'):,.0f}",
            total("turns_with_wrong_panel"), "at most", 0),
        ("refused_moves", "legal moves refused", total("refused_moves"), "at most", 0),
        ("one_panel_p90_seconds", "seconds from a play to its panel's edit, p90, with one panel",
            one_panel["play_to_panel_p90_seconds"], "under", 4),
        ("five_panels_p90_seconds", "the same, with five", panels["play_to_panel_p90_seconds"], "under", 12),
        ("panel_taps_a_move", "taps a move, from a panel", panels["taps_a_move_with_panel"], "at most", 1.3),
        ("buried_percent", "% of turns with the board five or more messages up",
            100 * five["buried_share"], "under", 10),
        ("quiet_new_messages", "new messages a deal, in a quiet group",
            quiet["new_messages_a_deal"], "at most", 3),
        ("new_messages", "the same, at four chat messages a minute",
            five["new_messages_a_deal"], "at most", 8),
        ("history_short_percent", "% of turns whose history does not reach the player's previous turn",
            100 * five["history_short_share"], "under", 2),
        ("dead_buttons", "dead buttons, the most on any board", most("dead_buttons_most"), "at most", 0),
        ("button_rows", "rows of buttons, the most on any board", most("button_rows_most"), "at most", 5),
        ("solo_waiting_percent", "solo: % of a deal spent waiting",
            100 * solo["waiting_share"], "at most", 45),
        ("solo_uploaded_mb", "solo: MB uploaded in a deal", solo["uploaded_mb_a_deal"], "at most", 1),
        ("solo_deal_seconds", "solo: seconds a deal, for a player who never thinks",
            hasty["deal_seconds"], "at most", 30),
    ]
    # fmt: on
    for name, own in figures.items():
        rows.append((f"429s_{name.replace('-', '_')}", f"429s in {name}", own["429s"], "at most", 0))
    measures = [Measure(f"evening_{row[0]}", *row[1:]) for row in rows]
    watched = [name for name in ("five", *PASSING) if name in figures]
    measures += [_tell(name, figures[name], "at most", _MOST_POINTS) for name in watched]
    measures.append(_tell("five-open-skip", figures["five-open-skip"], "at least", _LEAST_POINTS_WHEN_OPEN))
    paces = [
        f"{name}: {own['deal_seconds_median'] / 60:.2f} minutes a deal, median."
        for name, own in figures.items()
        if name.startswith(("fast", "truc"))
    ]
    return Result(measures, {"evening_scenarios": figures}, paces)


def _tell(name: str, figures: Mapping[str, float], bound: Bound, limit: float) -> Measure:
    """By whichever way of timing a pass tells more. One evening is too few for a figure."""
    key, label = f"evening_tell_{name.replace('-', '_')}", f"points gained by timing passes, in {name}"
    if "passes" not in figures:
        return Measure(key, label, None, bound, limit)
    points, margin = max((figures[f"tell_{view}_points"], figures[f"tell_{view}_margin"]) for view in VIEWS)
    return Measure(key, f"{label} (± {margin:.1f}, {figures['passes']:.0f} passes)", points, bound, limit)
