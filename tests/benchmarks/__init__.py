"""`kakajale bench`: measures the real bot against its speed targets, on the sandbox."""

import argparse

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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quick", action="store_true", help="only ratio and live, in shorter runs")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, metavar="NAME", help=f"some of: {', '.join(PARTS)}"
    )


def run(args: argparse.Namespace) -> int:
    from tests.benchmarks.command import bench

    return bench(args.only, quick=args.quick, as_json=args.json)
