"""Results as a table for people, or as JSON."""

import json
from collections.abc import Sequence

from bots.arena.games import GAMES
from bots.arena.intervals import Estimate
from bots.arena.matches import Result
from bots.arena.speed import Speed


def as_json(results: Sequence[Result], speed: Speed | None) -> str:
    report: dict[str, object] = {"matches": [_fields(result) for result in results]}
    if speed:
        report["speed"] = {name: estimate._asdict() for name, estimate in speed._asdict().items()}
    return json.dumps(report, indent=2)


def as_text(results: Sequence[Result], speed: Speed | None) -> str:
    games = dict.fromkeys(result.match.game for result in results)
    tables = [_match_table([result for result in results if result.match.game == game]) for game in games]
    return "\n\n".join([*tables, *([_speed_table(speed)] if speed else [])])


def _fields(result: Result) -> dict[str, object]:
    return {
        **result.match._asdict(),
        "games": result.games,
        "measure": GAMES[result.match.game].measure,
        **result.score._asdict(),
        "par": result.par,
        "median_ms": result.median_ms,
        "slowest_ms": result.slowest_ms,
        **({"bluffs": result.bluffs._asdict()} if result.bluffs else {}),
    }


def _match_table(results: Sequence[Result]) -> str:
    match = results[0].match
    game = GAMES[match.game]
    settings = [f"seed {match.seed}", *(f"{name}={value}" for name, value in match.options.items())]
    title = f"{match.game} ({', '.join(settings)}): par is {results[0].par:{game.style}}"
    header = ["bot", "against", "games", game.measure, "95% interval", "median ms", "slowest ms"]
    if results[0].bluffs:
        header += ["bluffs", "95% interval"]
    rows = [
        [
            result.match.bot,
            result.match.opponent,
            f"{result.games:,}",
            *_cells(result.score, game.style),
            f"{result.median_ms:.3f}",
            f"{result.slowest_ms:.1f}",
            *(_cells(result.bluffs, ".1%") if result.bluffs else ()),
        ]
        for result in results
    ]
    return f"{title}\n{_aligned([header, *rows])}"


def _speed_table(speed: Speed) -> str:
    return _aligned(
        [
            ["random play", "moves a second", "95% interval"],
            ["Kakajale", *_cells(speed.kakajale, ",.0f")],
            ["RLCard UNO", *_cells(speed.uno, ",.0f")],
            ["ratio", *_cells(speed.ratio, ".2f")],
        ]
    )


def _cells(estimate: Estimate, style: str) -> tuple[str, str]:
    return f"{estimate.value:{style}}", f"{estimate.low:{style}} to {estimate.high:{style}}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
