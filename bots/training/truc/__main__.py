"""Solves Le Truc by self-play and writes the table that `hard` plays from, or measures that table."""

import argparse
from pathlib import Path

from tqdm import tqdm

from bots.training.truc.regret import Solver, batches
from bots.training.truc.response import EVERY_SCORE, whole_games
from bots.training.truc.rounding import mix_of, table_of
from bots.training.truc.tree import DEALER, NON_DEALER, decisions
from bots.training.truc.walker import CompilerError, Layout
from bots.truc import table
from engine.truc.options import GOAL, REMAINDER_REFUSALS

ROUNDS = {"stake": 600, "game": 30}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.training.truc", description=__doc__)
    add = parser.add_argument
    usual = ", ".join(f"{rounds} for {rule}" for rule, rounds in ROUNDS.items())
    add("--remainder-refusal", choices=REMAINDER_REFUSALS, default="stake", help="the rule (default: stake)")
    add("--rounds", type=int, metavar="N", help=f"a few seconds each (default: {usual})")
    add("--output", type=Path, metavar="FILE", help="where to write (default: over the shipped table)")
    add("--best-response", action="store_true", help="only print what beats the shipped table most often")
    args = parser.parse_args()
    rule = args.remainder_refusal
    rounds = ROUNDS[rule] if args.rounds is None else args.rounds
    output = args.output or Path(table.__file__).with_name(table.file_name(rule))
    if rounds < 1:
        parser.error("--rounds must be 1 or more")
    if output.is_dir() or not output.parent.is_dir():
        parser.error(f"cannot write {output}")

    solver = Solver(Layout(decisions(rule)))
    try:
        if args.best_response:
            print(f"A best response wins {_best_response(solver, table.shipped(rule)):.2%} of games")
        else:
            print(f"Wrote {output} ({output.write_bytes(table.pack(_solved(solver, rounds))):,} bytes)")
    except CompilerError as error:
        parser.error(str(error))


def _solved(solver: Solver, rounds: int) -> table.Table:
    with tqdm(total=sum(count for _, count in batches(rounds)), unit="round", disable=None) as progress:
        for scores, count in batches(rounds):
            solver.solve(scores, count, progress.update)
    solver.settle()
    return table_of(solver)


def _best_response(solver: Solver, shipped: table.Table) -> float:
    """From 0-0, with either player as likely to deal first."""
    guess = {needs: shipped.prospects[GOAL - needs[0]][GOAL - needs[1]] for needs in EVERY_SCORE}
    prospects = whole_games(solver.layout, mix_of(shipped, solver), guess)
    return (prospects[NON_DEALER][GOAL, GOAL] + 1 - prospects[DEALER][GOAL, GOAL]) / 2


if __name__ == "__main__":
    main()
