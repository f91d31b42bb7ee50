"""How far one game may lift a rating.

A thrown game can look exactly like a real one, so these limits hold for everybody.
"""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from telebot.features.ranks.rating import PROVISIONAL_GAMES, START, Duels, Skill
from telebot.games.records import Duel, Limit, Verdict

DAY_SECONDS = 24 * 3600
DAILY_GAIN = 45  # Twice this, across the end of a day, is still under 100.
NEWCOMERS_CEILING = START + DAILY_GAIN
CEILING_PER_RIVAL = 50
# What a ceiling holds back doubles later gains. Were it lost, an honest group's ratings would all sink.
MOST_WITHHELD = 100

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
