"""A knockout's draw. Match 1 is the final, and match n is between the winners of 2n and 2n + 1."""

from telebot.features.championships.championship import Championship
from telebot.features.championships.fixture import NOBODY


def size(championship: Championship) -> int:
    """The places in the first round, byes included. Their numbers run from this to twice this."""
    return 1 << (len(championship.entrants) - 1).bit_length()


def round_of(match: int) -> int:
    return 1 << match.bit_length()


def seeding(places: int) -> list[int]:
    """From the top of the draw, with 0 the best: the best meet last, and get the byes."""
    seeds = [0]
    while len(seeds) < places:
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds


def holders(championship: Championship) -> dict[int, int]:
    """Who stands at each place of the draw that is settled: the seeds, and each match's winner."""
    places, entrants = size(championship), championship.entrants
    seeds = (entrants[seed] if seed < len(entrants) else NOBODY for seed in seeding(places))
    return dict(enumerate(seeds, places)) | championship.winners


def pairings(championship: Championship) -> dict[int, tuple[int, int]]:
    """The matches that can be played now, the earliest round first."""
    known = holders(championship)
    undecided = (match for match in range(1, size(championship)) if match not in known)
    ready = [match for match in undecided if 2 * match in known and 2 * match + 1 in known]
    ready.sort(key=lambda match: (-round_of(match), match))
    return {match: (known[2 * match], known[2 * match + 1]) for match in ready}


def award_walkovers(championship: Championship) -> None:
    """Byes too. A match that has a table is settled there."""
    while True:
        present = {
            match: [one for one in pair if one != NOBODY and one not in championship.withdrawn]
            for match, pair in pairings(championship).items()
            if match not in championship.tables
        }
        walkovers = {match: left[0] if left else NOBODY for match, left in present.items() if len(left) < 2}
        if not walkovers:
            return
        championship.winners = championship.winners | walkovers


def still_in(championship: Championship) -> list[int]:
    """Of any championship."""
    players = [one for one in championship.entrants if one not in championship.withdrawn]
    if not (championship.is_knockout and championship.winners):
        return players
    unbeaten = {one for place, one in holders(championship).items() if place // 2 not in championship.winners}
    return [one for one in players if one in unbeaten]
