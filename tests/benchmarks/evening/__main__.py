"""All the figures of some scenarios, at any size: for tuning the table without the whole benchmark."""

import argparse
import asyncio
import sys

from telebot.demo.sandbox import Call
from tests.benchmarks.evening.play import play_all, play_evening
from tests.benchmarks.evening.scenarios import SCENARIOS
from tests.benchmarks.results import BenchError


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def _print_call(call: Call) -> None:
    if call.method.startswith(("send", "edit", "delete", "answer")):
        shown = call.params.get("media", call.params)
        rows = call.params.get("reply_markup", {}).get("inline_keyboard", [])
        print(f"--- {call.at % 100_000:.2f} s: {call.method} {call.description or ''}")
        print(shown.get("text") or shown.get("caption", ""))
        for row in rows:
            print(" ".join(f"[{button['text']}]" for button in row))


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("names", nargs="+", choices=SCENARIOS, metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--evenings", type=_count, help="of each scenario (default: as in the benchmark)")
    parser.add_argument("--deals", type=_count, help="an evening")
    parser.add_argument("--show", action="store_true", help="play one evening, and print the bot's calls")
    args = parser.parse_args()
    sizes = {name: value for name in ("evenings", "deals") if (value := getattr(args, name))}
    scenarios = {name: SCENARIOS[name]._replace(**sizes) for name in args.names}
    if args.show:
        figures = {
            name: asyncio.run(play_evening(one, 1, _print_call)).figures() for name, one in scenarios.items()
        }
    else:
        figures = asyncio.run(play_all(scenarios))
    for name, own in figures.items():
        print(name, *(f"  {key:<32}{value:8.3f}" for key, value in own.items()), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(str(error))
