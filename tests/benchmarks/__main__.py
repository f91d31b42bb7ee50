"""Runs the chosen parts of the benchmark, and prints what they found."""

import argparse
import asyncio
import gc
import json
import os
import platform
import signal
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from importlib import import_module
from time import perf_counter
from typing import Any

from tests.benchmarks import ratio
from tests.benchmarks.results import BenchError, Measure, Result, progress

PARTS = (
    "ratio",
    "load",
    "sync",
    "live",
    "memory",
    "scaling",
    "restart",
    "overload",
    "postgres",
    "uploads",
    "erasure",
    "pictures",
    "ranks",
    "evening",
)
QUICK_PARTS = ("ratio", "live")
_VERDICTS = {True: "met", False: "MISSED", None: "not measured"}


def main() -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only ratio and live, in shorter runs")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, metavar="NAME", help=f"some of: {', '.join(PARTS)}"
    )
    args = parser.parse_args()
    return bench(args.only, quick=args.quick, as_json=args.json)


def bench(only: Sequence[str] | None, *, quick: bool, as_json: bool) -> int:
    """A missed target is a finding. Only a part that cannot be measured is a failure."""
    results: list[Result] = []
    seconds: dict[str, float] = {}
    failures: dict[str, str] = {}
    for name in dict.fromkeys(only or (QUICK_PARTS if quick else PARTS)):
        start = perf_counter()
        try:
            results.append(_run_part(name, quick))
        except (BenchError, OSError) as error:
            failures[name] = str(error)
            progress(f"{name}: failed: {error}")
        except asyncio.CancelledError:
            return 128 + signal.SIGTERM
        except KeyboardInterrupt:
            return 128 + signal.SIGINT
        else:
            seconds[name] = perf_counter() - start
            progress(f"{name}: done in {seconds[name]:.0f} s")
    measures = [measure for result in results for measure in result.measures]
    notes = [note for result in results for note in result.notes]
    if as_json:
        report = {
            **{measure.key: measure.value for measure in measures},
            **{key: value for result in results for key, value in result.details.items()},
            "targets": {
                one.key: {"target": _target(one), "met": one.met} for one in measures if one.limit is not None
            },
            "notes": notes,
            "failures": failures,
            "seconds": seconds,
            "machine": _machine(),
        }
        print(json.dumps(report, indent=2))
    elif results:
        print(_table(measures), "", *notes, _machine(), sep="\n")
    return 1 if failures else 0


def _run_part(name: str, quick: bool) -> Result:
    if name == "pictures":
        from tests.benchmarks import pictures

        return pictures.measure()
    if name == "ranks":
        from tests.benchmarks import ranks

        return ranks.measure()
    if name == "evening":
        from tests.benchmarks.evening import targets

        return asyncio.run(_until_terminated(targets.measure()))
    if name == "ratio":
        return _run_sandbox(ratio.measure(ratio.QUICK if quick else ratio.FULL))
    if name == "live":
        from tests.benchmarks.live import targets as live

        return _run_sandbox(live.measure(live.QUICK if quick else live.FULL))
    return _run_sandbox(import_module(f"{__package__}.{name}").measure())


def _run_sandbox(part: Coroutine[Any, Any, Result]) -> Result:
    """As fast as it can go: a bot must not wait for it, and its pauses must not pass for the bot's."""
    thresholds = gc.get_threshold()
    gc.collect()
    gc.set_threshold(50_000, 20, 1000)
    try:
        if sys.platform == "win32":
            return asyncio.run(_until_terminated(part))
        import uvloop

        return uvloop.run(_until_terminated(part))
    finally:
        gc.set_threshold(*thresholds)


async def _until_terminated(part: Coroutine[Any, Any, Result]) -> Result:
    """SIGTERM unwinds the part as Ctrl-C does, which ends its bots."""
    task = asyncio.create_task(part)
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    return await task


def _target(measure: Measure) -> str:
    return "none" if measure.limit is None else f"{measure.bound} {measure.limit:g}"


def _verdict(measure: Measure) -> str:
    return "" if measure.limit is None else _VERDICTS[measure.met]


def _figure(measure: Measure) -> str:
    if measure.value is None:
        return "-"
    return f"{measure.value:,}" if isinstance(measure.value, int) else f"{measure.value:.2f}"


def _table(measures: Sequence[Measure]) -> str:
    rows = [
        ("measure", "figure", "target", ""),
        *((one.label, _figure(one), _target(one), _verdict(one)) for one in measures),
    ]
    width = max(len(row[0]) for row in rows)
    return "\n".join(
        f"{label:<{width}}  {figure:>8}  {target:<12} {verdict}".rstrip()
        for label, figure, target, verdict in rows
    )


def _machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"


if __name__ == "__main__":
    sys.exit(main())
