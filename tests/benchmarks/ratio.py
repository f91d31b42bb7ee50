"""Taps a second, ours over each peer's. Each table taps again once its board has been edited."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib.util import find_spec
from typing import NamedTuple

from tests.benchmarks.baseline import PEERS, Peer, peer_bots
from tests.benchmarks.players import KakajalePlayer, TrucPlayer
from tests.benchmarks.results import Measure, Result, progress
from tests.benchmarks.rig import our_bot
from tests.benchmarks.side import Side
from tests.benchmarks.table import open_tables, spread_over_a_game
from tests.benchmarks.tasks import together


class Plan(NamedTuple):
    tables: int
    concurrencies: tuple[int, ...]
    trials: int
    trial_seconds: float  # of one turn of one side
    rounds: int
    seconds: float


FULL = Plan(32, concurrencies=(1, 2, 4, 8, 16, 32), trials=2, trial_seconds=0.7, rounds=8, seconds=1.5)
QUICK = Plan(32, concurrencies=(2, 4, 8, 16, 32), trials=1, trial_seconds=0.2, rounds=4, seconds=0.5)
_FINALISTS = 2  # A short trial can be unlucky, so the runner-up is measured in full too.


async def measure(plan: Plan = FULL, peers: Sequence[Peer] = PEERS) -> Result:
    async with AsyncExitStack() as stack:
        installed = {
            peer: await stack.enter_async_context(peer_bots(peer, plan.concurrencies))
            for peer in peers
            if find_spec(peer.package)
        }
        rig = await stack.enter_async_context(our_bot())
        tables = await open_tables(rig, plan.tables, (KakajalePlayer, TrucPlayer))
        await spread_over_a_game(tables)
        ours = Side(rig, tables)
        share = rig.calls["editMessageMedia"] / rig.moves
        sides: dict[tuple[Peer, int], Side] = {}  # by peer and concurrency
        for peer, bots in installed.items():
            for n, copies in bots.copy_boards(tables, share).items():
                sides[peer, n] = Side(bots.rigs[n], copies)
        await together(side.rig.until_connected() for side in sides.values())
        await together(side.play(0) for side in sides.values())  # Opens their connections.

        progress(f"ratio: trying each peer at {', '.join(map(str, plan.concurrencies))} updates at a time")
        await _take_turns(list(sides.values()), plan.trials, plan.trial_seconds)
        trials = {peer: {n: sides[peer, n].rate for n in plan.concurrencies} for peer, _ in sides}
        finalists = {
            peer: {n: sides[peer, n] for n in sorted(rates, key=lambda n: -rates[n])[:_FINALISTS]}
            for peer, rates in trials.items()
        }

        progress(f"ratio: {plan.rounds} rounds against the best of each")
        rivals = [side for best in finalists.values() for side in best.values()]
        await _take_turns([ours, *rivals], plan.rounds, plan.seconds)

    result = Result([], ours.figures("our"), [ours.describe("our bot")])
    for peer in peers:
        _compare(result, ours, peer, finalists.get(peer, {}))
        result.details[f"{peer.key}_trials"] = trials.get(peer)
    return result


def _compare(result: Result, ours: Side, peer: Peer, finalists: dict[int, Side]) -> None:
    label, ratio = f"taps a second, ours ({ours.rate:.0f}) over {peer.title}", None
    if finalists:
        concurrency, best = max(finalists.items(), key=lambda finalist: finalist[1].rate)
        label, ratio = f"{label} ({best.rate:.0f})", ours.rate / best.rate
        label += ", which was STARVED" if best.starved else ""
        result.details.update({**best.figures(peer.key), f"{peer.key}_concurrency": concurrency})
        result.details[f"cpu_ratio_to_{peer.key}"] = best.cpu_ms_per_tap / ours.cpu_ms_per_tap
        result.notes.append(best.describe(peer.title))
    else:
        result.notes.append(f"{peer.title} was not measured: {peer.package} is not installed.")
    result.measures.append(Measure(f"ratio_to_{peer.key}", label, ratio, "at least", peer.target))


async def _take_turns(sides: Sequence[Side], rounds: int, seconds: float) -> None:
    """There and back again, so that a machine that speeds up or slows down favours nobody."""
    for side in sides:
        side.reset()
    for number in range(rounds):
        for side in reversed(sides) if number % 2 else sides:
            await side.play(seconds)
