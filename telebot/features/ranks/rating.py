"""What one game does to one rating. The scale is Elo's: 100 points more wins about 64 times in 100.

A thrown game can look exactly like a real one, so the limits on a gain hold for everybody.
"""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from telebot.games.records import Duel, Limit, Verdict

START = 1000
PROVISIONAL_GAMES = 10

# Bots never tire, so each level can lift a rating only so far. From there on it counts neither way.
CEILINGS = {"easy": 1015, "normal": 1200, "hard": inf}

_BOT_SIGMA = 1


DAY_SECONDS = 24 * 3600
DAILY_GAIN = 45  # Twice this, across the end of a day, is still under 100.
NEWCOMERS_CEILING = START + DAILY_GAIN
CEILING_PER_RIVAL = 50
# What a ceiling holds back doubles later gains. Were it lost, an honest group's ratings would all sink.
MOST_WITHHELD = 100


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


# From a rating, its duels with people and those with bots, at this game's table.
Rate = Callable[[Skill, Duels, Sequence[bool]], Skill]


class Form(NamedTuple):
    """One rating, with what its limits depend on."""

    skill: Skill = Skill()
    games: int = 0
    beaten: int = 0  # different people, whose ratings in the same scope are settled
    day_began_at: float = 0
    day_began_with: int = START
    withheld: float = 0
    limit: Limit | None = None  # what held it back in its last game

    @property
    def settled(self) -> bool:
        return self.games >= PROVISIONAL_GAMES


def after_game(me: Form, rivals: Mapping[int, Form], verdict: Verdict, rate: Rate, now: float) -> Form:
    old = me.skill
    if abs(now - me.day_began_at) >= DAY_SECONDS:
        me = me._replace(day_began_at=now, day_began_with=round(old.mu))

    def after(duels: Sequence[Duel]) -> Skill:
        people = [(rivals[one.rival].skill, one.ahead) for one in duels if one.rival]
        return rate(old, people, [one.ahead for one in duels if not one.rival])

    skill, limit = after(verdict.duels), None

    def hold(held: Skill, why: Limit) -> None:
        nonlocal skill, limit
        skill, limit = held, limit if round(held.mu) == round(skill.mu) else why

    duels = [one for one in verdict.duels if one.played or not one.ahead]
    if duels != verdict.duels:
        hold(min(skill, after(duels)), Limit.UNPLAYED)

    ceilings = _ceilings(me) if verdict.rivals else {}
    of_settled = [one for one in duels if not one.rival or rivals[one.rival].settled]
    if me.settled and of_settled != duels and not verdict.entrant.gave_up:
        if round(old.mu) >= NEWCOMERS_CEILING:
            # As with an outgrown bot they count neither way, or teaching a friend could only cost points.
            hold(after(of_settled), Limit.NEWCOMERS)
        else:
            ceilings = {Limit.NEWCOMERS: max(after(of_settled).mu, NEWCOMERS_CEILING), **ceilings}
    if verdict.no_gain and skill.mu > old.mu:
        hold(old, verdict.no_gain)

    repaid = min(me.withheld, max(0, skill.mu - old.mu))
    skill = earned = skill._replace(mu=skill.mu + repaid)
    for why, ceiling in ceilings.items():  # None of them takes points away.
        hold(skill._replace(mu=min(skill.mu, max(old.mu, ceiling))), why)
    withheld = min(MOST_WITHHELD, me.withheld - repaid + earned.mu - skill.mu)
    return me._replace(skill=skill, games=me.games + 1, withheld=withheld, limit=limit)


def _ceilings(me: Form) -> dict[Limit, float]:
    return {
        Limit.PROVISIONAL: inf if me.settled else NEWCOMERS_CEILING,
        Limit.FEW_RIVALS: NEWCOMERS_CEILING + CEILING_PER_RIVAL * me.beaten,
        Limit.DAILY: me.day_began_with + DAILY_GAIN,
    }
