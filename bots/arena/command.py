"""The `kakajale arena` command line."""

import argparse
import json
import os
import sys

import engine
from bots.arena import report, speed
from bots.arena.contenders import LEARNER, ArenaError, find, names
from bots.arena.duplicate import Match
from bots.arena.games import GAMES
from bots.arena.matches import TRAINING_GAMES, play_match, with_bluffs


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
    add("--speed", action="store_true", help="time the engine beside RLCard's UNO (needs rlcard)")
    add("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    """Prints the results and returns the exit status."""
    try:
        _check_counts(args)
        matches = [] if args.speed and args.game is None else _matches(args)
        for match in matches:
            _check_match(match, args.bluffs)
        engine_speed = speed.compare(args.seed) if args.speed else None
        results = [play_match(match, args.jobs, args.train) for match in matches]
        if args.bluffs:
            results = [with_bluffs(result) for result in results]
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print((report.as_json if args.json else report.as_text)(results, engine_speed))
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
