"""What one game does to one rating. The scale is Elo's: 100 points more wins about 64 times in 100."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from openskill.models import BradleyTerryFull

START = 1000
PROVISIONAL_GAMES = 10

# Bots never tire, so each level can lift a rating only so far. From there on it counts neither way.
CEILINGS = {"easy": 1015, "normal": 1200, "hard": inf}

_BOT_SIGMA = 1


class Skill(NamedTuple):
    mu: float = START
    sigma: float = 90


# Bradley-Terry compares every pair, so a place in the middle counts as much as first or last.
_MODEL = BradleyTerryFull(*Skill(), beta=120, tau=3)

Duels = Sequence[tuple[Skill, bool]]  # each opponent, and whether the player finished ahead of them


def rate(
    skill: Skill, people: Duels, bots: Sequence[bool], bot_ratings: Mapping[str, int], level: str, seats: int
) -> Skill:
    """`bots` says, for each bot, whether the player finished ahead of it."""
    # One hand of cards decides all of a player's duels, so at a big table each tells less.
    weight = 3 / (max(seats, len(people) + len(bots) + 1) + 1)
    without_bots = _after(skill, people, weight)
    if not bots or has_outgrown(round(skill.mu), level):
        return without_bots
    bot = Skill(bot_ratings[level], _BOT_SIGMA)
    with_bots = _after(skill, [*people, *((bot, ahead) for ahead in bots)], weight)
    return with_bots._replace(mu=min(with_bots.mu, without_bots.mu + CEILINGS[level] - skill.mu))


def has_outgrown(points: int, level: str) -> bool:
    return points >= CEILINGS[level]


def _after(skill: Skill, duels: Duels, weight: float) -> Skill:
    if not duels:
        return skill
    teams = [[_MODEL.rating(*one)] for one in (skill, *(other for other, _ in duels))]
    rated = _MODEL.rate(teams, ranks=[1, *(2 if ahead else 0 for _, ahead in duels)])[0][0]
    mu, sigma = skill
    return Skill(mu + weight * (rated.mu - mu), sigma + weight * (rated.sigma - sigma))
