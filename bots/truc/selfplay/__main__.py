"""Solves Le Truc by self-play and writes the table that `hard` plays from."""

import argparse
from pathlib import Path

from tqdm import trange

from bots.truc import table
from bots.truc.selfplay.regret import Solver
from bots.truc.selfplay.rounding import whole_weights
from bots.truc.selfplay.tree import decisions
from engine.truc.options import REMAINDER_REFUSALS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.truc.selfplay", description=__doc__)
    add = parser.add_argument
    add("--remainder-refusal", choices=REMAINDER_REFUSALS, default="stake", help="the rule (default: stake)")
    add("--rounds", type=int, default=70, metavar="N", help="about two seconds each (default: 70)")
    add("--output", type=Path, metavar="FILE", help="where to write (default: over the shipped table)")
    args = parser.parse_args()
    output = args.output or Path(table.__file__).with_name(table.file_name(args.remainder_refusal))
    if args.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if output.is_dir() or not output.parent.is_dir():
        parser.error(f"cannot write {output}")

    solver = Solver(decisions(args.remainder_refusal))
    for _ in trange(args.rounds, unit="round", disable=None):
        solver.improve()
    size = output.write_bytes(table.pack(whole_weights(solver)))
    print(f"Wrote {output} ({size:,} bytes)")


if __name__ == "__main__":
    main()
