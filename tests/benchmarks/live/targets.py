"""The live table as a part of the benchmark: under load, and for an evening beside the chat's."""

from typing import NamedTuple

from tests.benchmarks.evening.play import play_all
from tests.benchmarks.evening.scenarios import SCENARIOS, Scenario
from tests.benchmarks.live import load
from tests.benchmarks.results import Measure, Result
from tests.benchmarks.rig import Pace

_FIVE = SCENARIOS["five"]
_FIGURES = ("deal_seconds_median", "deal_seconds", "deal_seconds_error", "deals", "moves_a_deal", "429s")


class Plan(NamedTuple):
    tables: int
    rate: int  # moves a second, over all tables
    seconds: int
    spread: int  # moves, between the first table and the last
    evening: Scenario  # as it is played in the chat
    pace: Pace = Pace.TELEGRAM


# A game has about 32 moves, without its automatic passes.
FULL = Plan(tables=200, rate=60, seconds=60, spread=32, evening=_FIVE)
QUICK = Plan(tables=20, rate=6, seconds=10, spread=4, evening=_FIVE._replace(evenings=2, deals=1))


async def measure(plan: Plan = FULL) -> Result:
    loaded = await load.measure(plan.tables, plan.rate, plan.seconds, plan.spread, plan.pace)
    figures = await play_all({"chat": plan.evening, "live": plan.evening._replace(live=True)})
    chat, live = (figures[name]["deal_seconds_median"] / 60 for name in ("chat", "live"))
    label = f"five people on the live table, minutes a deal, median of {figures['live']['deals']:.0f}"
    means = (
        f"{own['deal_seconds'] / 60:.2f} ± {own['deal_seconds_error'] / 60:.2f}" for own in figures.values()
    )
    return Result(
        [*loaded.measures, Measure("live_deal_minutes", label, live, "at most", round(chat, 2))],
        {
            **loaded.details,
            "live_chat_deal_minutes": chat,
            "live_evenings": {name: {key: own[key] for key in _FIGURES} for name, own in figures.items()},
        },
        [
            *loaded.notes,
            "live: a deal's target is the same people's median in the chat. The means, with their standard "
            "errors, are {} minutes in the chat and {} on the live table.".format(*means),
        ],
    )
