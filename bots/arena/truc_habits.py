"""How often a Le Truc bot's hands end in a refusal, and how often it throws a hand away."""

import argparse
from random import Random

from bots.arena.contenders import ArenaError, find
from bots.arena.intervals import share_of
from bots.truc.habits import hand_endings, second_cards


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.arena.truc_habits", description=__doc__)
    parser.add_argument("bot", help="as in the arena; it plays itself")
    parser.add_argument("--games", type=int, default=500, metavar="N", help="for each measure (default: 500)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="(default: 1)")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be 1 or more")
    try:
        bot = find("truc", args.bot)
    except ArenaError as error:
        parser.error(str(error))
    rng, dealers = Random(args.seed), [game % 2 for game in range(args.games)]
    _report(
        "hands that end in a refusal", [each for seat in dealers for each in hand_endings(bot, seat, rng)]
    )
    _report(
        "second-trick cards that throw the hand away",
        [each for seat in dealers for each in second_cards(bot, bot, seat, rng)],
    )


def _report(title: str, hits: list[bool]) -> None:
    share = share_of(sum(hits), len(hits))
    print(f"{title}: {sum(hits):,} of {len(hits):,}, {share.value:.1%} ({share.low:.1%} to {share.high:.1%})")


if __name__ == "__main__":
    main()
