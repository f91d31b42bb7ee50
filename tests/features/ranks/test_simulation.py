"""Players of known strengths. `pytest -s` prints the figures in docs/performance.md."""

from collections import defaultdict
from functools import partial
from itertools import combinations
from math import log
from random import Random
from statistics import mean

import pytest

from telebot.features.ranks.rating import DAY_SECONDS, START, Form, Skill, after_game, rate
from telebot.games import GAMES
from telebot.games.records import Duel, Verdict
from telebot.tables.outcome import Entrant
from tests.harness.ledger import NOW

pytestmark = pytest.mark.slow

STRENGTHS = (800, 900, 1000, 1100, 1200)
TABLES = [("truc", 2), ("kakajale", 4)]
LEAGUES = 10
GAMES_AN_EVENING = 5  # for each player
BOT_RATINGS = {kind: game.statistics.BOT_RATINGS for kind, game in GAMES.items()}


def finishing_order(strengths, rng):
    """Gumbel luck, so that 100 points more finishes ahead 64 times in 100."""
    return sorted(strengths, key=lambda one: -(one - 400 / log(10) * log(rng.expovariate(1))))


def play(forms, beaten, order, kind, seats, now):
    """One game, under every limit."""
    before, rate_here = dict(forms), partial(rate, bot_ratings=BOT_RATINGS[kind], level="normal", seats=seats)
    for place, one in enumerate(order):
        duels = [Duel(other, place < n) for n, other in enumerate(order) if other != one]
        beaten[one].update(order[place + 1 :])
        me = before[one]._replace(beaten=sum(before[other].settled for other in beaten[one]))
        forms[one] = after_game(me, before, Verdict(one, Entrant(place, one, place), duels), rate_here, now)


def league(kind, seats, games_each, rng):
    forms, beaten = dict.fromkeys(STRENGTHS, Form()), defaultdict(set)
    for number in range(games_each * len(STRENGTHS) // seats):
        evening = number * seats // (GAMES_AN_EVENING * len(STRENGTHS))
        order = finishing_order(rng.sample(STRENGTHS, seats), rng)
        play(forms, beaten, order, kind, seats, NOW + evening * DAY_SECONDS)
    return [forms[one].skill.mu for one in STRENGTHS]


@pytest.mark.parametrize(("kind", "seats"), TABLES)
def test_players_end_in_the_order_of_their_strengths(kind, seats):
    leagues = [league(kind, seats, 100, Random(seed)) for seed in range(LEAGUES)]
    right = mean(weaker < stronger for one in leagues for weaker, stronger in combinations(one, 2))
    means = [round(mean(column)) for column in zip(*leagues, strict=True)]
    print(f"\n{kind}: mean ratings {means}, pairs in order {right:.0%}")
    assert right >= 0.95
    assert all(abs(found - true) < 50 for found, true in zip(means, STRENGTHS, strict=True))


@pytest.mark.parametrize("gap", [100, 200])
def test_two_friends_who_play_only_each_other_end_in_the_right_order(gap):
    """Luck alone upsets some pairs, so the same games are also rated with no limits."""
    friends, limited, free = (START, START + gap), [], []
    for seed in range(100):
        rng, forms, beaten = Random(seed), dict.fromkeys(friends, Form()), defaultdict(set)
        skills = dict.fromkeys(friends, Skill())
        for number in range(60):
            winner, loser = order = finishing_order(friends, rng)
            play(forms, beaten, order, "truc", 2, NOW + number // GAMES_AN_EVENING * DAY_SECONDS)
            skills = {
                one: rate(skills[one], [(skills[other], one == winner)], [], {}, "normal", 2)
                for one, other in (order, (loser, winner))
            }
        limited.append([round(forms[one].skill.mu) for one in friends])
        free.append([round(skills[one].mu) for one in friends])
    right, at_best = (sum(weaker < stronger for weaker, stronger in pairs) for pairs in (limited, free))
    means = [round(mean(column)) for column in zip(*limited, strict=True)]
    print(f"\n{gap} points apart: mean ratings {means}, {right} pairs in order, {at_best} with no limits")
    assert right >= max(90, at_best - 1)


def after_winning(games, kind, level, seats):
    skill = Skill()
    for _ in range(games):
        skill = rate(skill, [], [True] * (seats - 1), BOT_RATINGS[kind], level, seats)
    return round(skill.mu) - START


@pytest.mark.parametrize(("kind", "seats"), [*TABLES, ("kakajale", 12)])
def test_beating_easy_all_night_earns_less_than_one_win_over_normal(kind, seats):
    night, once = after_winning(200, kind, "easy", seats), after_winning(1, kind, "normal", seats)
    print(f"\n{kind}, {seats} seats: 200 wins over easy +{night}, one over normal +{once}")
    assert 0 < night < once


@pytest.mark.parametrize("kind", BOT_RATINGS)
def test_a_harder_bot_is_worth_more(kind):
    assert (
        after_winning(1, kind, "easy", 2)
        < after_winning(1, kind, "normal", 2)
        < after_winning(1, kind, "hard", 2)
    )


def test_outgrown_bots_at_a_table_of_people_count_neither_way():
    strong, friend = Skill(1100), [(Skill(), True)]
    alone = rate(strong, friend, [], BOT_RATINGS["kakajale"], "easy", 4)
    assert alone.mu > strong.mu
    assert rate(strong, friend, [True, True], BOT_RATINGS["kakajale"], "easy", 4) == alone
    assert rate(strong, friend, [False, False], BOT_RATINGS["kakajale"], "easy", 4) == alone
