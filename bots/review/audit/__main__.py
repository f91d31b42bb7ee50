"""`python -m bots.review.audit GAME`"""

import argparse
from itertools import islice
from statistics import fmean, median

from tqdm import tqdm

from bots.arena.intervals import share_of
from bots.review.audit.measure import SUBJECTS, Audit


def _share(hits: list[bool]) -> str:
    value, low, high = share_of(sum(hits), len(hits))
    return f"{value:.0%} ({low:.0%} to {high:.0%}), {sum(hits)} of {len(hits)}"


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.review.audit", description="Measure the review.")
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--blunders", type=_positive, default=100, metavar="N", help="to plant (100)")
    parser.add_argument("--careless", type=_positive, default=30, metavar="N", help="games (30)")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    args = parser.parse_args(argv)
    audit = Audit(args.game, args.seed)
    for games, wanted in ((audit.plant_blunders(), args.blunders), (audit.play_carelessly(), args.careless)):
        list(tqdm(islice(games, wanted), total=wanted, disable=None, leave=False))
    print(f"planted blunders found: {_share(audit.found)}")
    print(f"suggested moves that are better: {_share([gain > 0 for gain in audit.gains])}")
    print(f"their mean gain: {fmean(audit.gains or [0]):.2f}")
    print(f"CPU seconds for a review: median {median(audit.seconds):.1f}, most {max(audit.seconds):.1f}")


if __name__ == "__main__":
    main()
