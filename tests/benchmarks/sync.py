"""The wait for an answer on a disk that is slow to sync. strace stands in for the disk."""

import shutil
from pathlib import Path
from statistics import median

from tests.benchmarks.load import TURN_SECONDS, open_evening, tap_at_random
from tests.benchmarks.results import BenchError, Measure, Result, percentile_99, progress
from tests.benchmarks.rig import Pace, empty_rig

TARGETS = {5: 25, 30: 150}  # the 99th percentile by the time that a sync takes, both in ms
_SYNCS = "fsync,fdatasync"


async def measure(count: int = 300, rate: int = 27, seconds: int = 60) -> Result:
    result = Result([])
    if not (strace := shutil.which("strace")):
        result.notes.append("sync was skipped: strace is not installed.")
    for delay, limit in TARGETS.items():
        key, p99 = f"sync_{delay}_ms", None
        if strace:
            waits, syncs = await _play(strace, delay, count, rate, seconds)
            p99 = percentile_99(waits)
            result.details[f"{key}_answer_median_ms"] = median(waits)
            result.details[f"{key}_answer_worst_ms"] = max(waits)
            result.details[f"{key}_syncs_per_move"] = syncs / (rate * seconds)
        label = f"tap to answer in ms, 99th percentile, {rate} moves a second and {delay} ms a sync"
        result.measures.append(Measure(f"{key}_answer_p99_ms", label, p99, "under", limit))
    return result


async def _play(strace: str, delay: int, count: int, rate: int, seconds: int) -> tuple[list[float], int]:
    """Gives each tap's wait in ms, and how many syncs were held back meanwhile."""
    async with empty_rig() as rig:
        trace = rig.folder / "syncs"
        # With seccomp, no other system call stops for the tracer. `retval` leaves the real disk out.
        options = ["-f", "--seccomp-bpf", "-qq", f"--output={trace}", f"--trace={_SYNCS}"]
        rig.under = [strace, *options, f"--inject={_SYNCS}:retval=0:delay_exit={delay}ms"]
        async with rig.running(Pace.CHATS, TURN_SECONDS=TURN_SECONDS):
            progress(f"sync: {count} tables at {delay} ms a sync, then {rate} moves a second for {seconds} s")
            tables = await open_evening(rig, count)
            rig.answer_seconds.clear()
            before = _delayed(trace)
            await tap_at_random(rig, tables, rate, seconds)
            if not (syncs := _delayed(trace) - before):
                raise BenchError("no sync was held back")
    return [1000 * wait for wait in rig.answer_seconds], syncs


def _delayed(trace: Path) -> int:
    return trace.read_text(encoding="utf-8").count("(DELAYED)")
