"""The `kakajale arena` command line, and its results as a table or as JSON."""

import argparse
import json
import os
import sys
from collections.abc import Sequence

import engine
from bots.arena.contenders import GAMES, LEARNER, ArenaError, find, names
from bots.arena.intervals import Estimate
from bots.arena.matches import TRAINING_GAMES, Match, Result, play_match, with_bluffs
from bots.arena.speed import moves_a_second


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    bots = "; ".join(f"{game}: {', '.join(names(game))}" for game in GAMES)
    deals = ", ".join(f"{game.deals} of {name}" for name, game in GAMES.items())
    add("game", nargs="?", help=f"{' or '.join(GAMES)} (default: a short overview of both)")
    add("bot", nargs="?", help=f"the bot to measure: your own module:function, or one of these. {bots}")
    add("opponents", nargs="*", metavar="opponent", help="a match against each (default: normal)")
    add("--deals", type=int, metavar="N", help=f"each is played once from every seat (default: {deals})")
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same results (default: 1)")
    add("--jobs", type=int, default=_cores(), metavar="N", help="processes (default: all cores)")
    add(
        "-o",
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an engine option, such as players=5, reentry=false, previous=0,1,2,3 or ladder=2-6-8",
    )
    add(
        "--train",
        type=int,
        default=TRAINING_GAMES,
        metavar="N",
        help=f"games that the {LEARNER} first trains for (default: {TRAINING_GAMES})",
    )
    add("--bluffs", action="store_true", help="also measure the share of the bot's requests that are bluffs")
    add("--speed", action="store_true", help="time the engine at random Kakajale")
    add("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    """Prints the results and returns the exit status."""
    try:
        _check_counts(args)
        matches = [] if args.speed and args.game is None else _matches(args)
        for match in matches:
            _check_match(match, args.bluffs)
        speed = moves_a_second(args.seed) if args.speed else None
        results = [play_match(match, args.jobs, args.train) for match in matches]
        if args.bluffs:
            results = [with_bluffs(result) for result in results]
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print((_as_json if args.json else _as_text)(results, speed))
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _check_counts(args: argparse.Namespace) -> None:
    for name in ("deals", "jobs", "train"):
        count = getattr(args, name)
        if count is not None and count < 1:
            raise ArenaError(f"--{name} must be 1 or more, not {count}")


def _matches(args: argparse.Namespace) -> list[Match]:
    if args.game is None and (args.option or args.bluffs):
        raise ArenaError(f"--option and --bluffs need a game: {' or '.join(GAMES)}")
    if args.game is not None and args.game not in GAMES:
        raise ArenaError(f"unknown game {args.game!r}: choose from {', '.join(GAMES)}")
    options = dict(map(_read_option, args.option))
    if args.bot is None:
        games = GAMES if args.game is None else [args.game]
        lineup = [(game, *pairing) for game in games for pairing in GAMES[game].overview]
    else:
        opponents = args.opponents or ["normal"]
        lineup = [(args.game, args.bot, opponent, GAMES[args.game].deals) for opponent in opponents]
    return [
        Match(game, bot, opponent, args.deals or deals, args.seed, options)
        for game, bot, opponent, deals in lineup
    ]


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise ArenaError(f"an option is NAME=VALUE, not {text!r}")
    as_json = value.lower().replace("none", "null").strip("[]()")
    try:
        return name, json.loads(f"[{as_json}]" if "," in value else as_json)
    except ValueError:
        return name, value


def _check_match(match: Match, bluffs: bool) -> None:
    """Finds every mistake before the first match has kept anyone waiting."""
    try:
        engine.start(match.game, **match.options)
    except (TypeError, ValueError) as error:
        raise ArenaError(str(error)) from error
    find(match.game, match.opponent)
    is_learner = match.bot == LEARNER and LEARNER in names(match.game)
    if not is_learner:
        find(match.game, match.bot)
    if bluffs and GAMES[match.game].count_bluffs is None:
        raise ArenaError(f"there is no bluffing to measure in {match.game}")
    if bluffs and (is_learner or match.options):
        raise ArenaError(f"--bluffs is measured under the default options, and not for the {LEARNER}")


def _as_json(results: Sequence[Result], speed: Estimate | None) -> str:
    report: dict[str, object] = {"matches": [_fields(result) for result in results]}
    if speed:
        report["speed"] = {"kakajale": speed._asdict()}
    return json.dumps(report, indent=2)


def _as_text(results: Sequence[Result], speed: Estimate | None) -> str:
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


def _speed_table(speed: Estimate) -> str:
    return _aligned(
        [
            ["random play", "moves a second", "95% interval"],
            ["Kakajale", *_cells(speed, ",.0f")],
        ]
    )


def _cells(estimate: Estimate, style: str) -> tuple[str, str]:
    return f"{estimate.value:{style}}", f"{estimate.low:{style}} to {estimate.high:{style}}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
