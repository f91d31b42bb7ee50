"""Thrown games, recorded as real ones are. `pytest -s` prints the figures in docs/performance.md."""

from dataclasses import replace
from itertools import count, cycle

import pytest
from sqlmodel import func, select

from telebot.features.ranks.rows import Rating
from telebot.store.game_log import Source, Step
from telebot.store.models import GameRow, Player
from telebot.tables.outcome import Entrant
from tests.harness.ledger import NOW, erase_rows, in_order, record

pytestmark = pytest.mark.slow

CHEAT, HOME, DAY = 1, 1, 86400
GROUPS = (HOME, 2, 3, None)
NO_CARD = (
    Step(None, "7s 7h 8s|9s 9h 10s", Source.DEAL),
    *(Step(seat, move, Source.PLAYER) for seat, move in [(1, "remainder"), (0, "accept"), (1, "fold")]),
)


class Den:
    """The cheat's accounts and games, in one transaction. Unless told otherwise, a game has a real log."""

    def __init__(self, session, samples):
        self.session, self.samples = session, samples
        self.now, self._telegram_ids = NOW - 30 * DAY, count(1000)

    def _add(self, row):
        self.session.add(row)
        self.session.flush()
        return row.id

    def account(self):
        return self._add(Player(telegram_id=next(self._telegram_ids), name="Accomplice"))

    def erase(self, player):
        erase_rows(self.session, player)
        self.session.flush()

    def play(self, sample, entrants, group=HOME):
        outcome = self.samples[sample]
        game = GameRow(table_id=1, kind=outcome.kind, rules_version=0, options="{}", started_at=self.now)
        changes = {"game_id": self._add(game), "group_id": group, "ended_at": self.now}
        record(self.session, replace(outcome, entrants=tuple(entrants), **changes))

    def best_rating(self):
        """In any scope."""
        return self.session.exec(select(func.max(Rating.points)).filter_by(player_id=CHEAT)).one() or 1000


# Each prepares, and then throws one game for every step.


def no_card_played(den):
    yield
    while True:
        other = den.account()
        for _ in range(5):
            yield den.play("no card", in_order(CHEAT, other))
        den.erase(other)


def forfeits_at_once(den):
    yield
    while True:
        yield den.play("no card", [Entrant(0, CHEAT, 0), Entrant(1, den.account(), 1, gave_up=True)])


def an_absent_account(den):
    yield
    while True:
        yield den.play("truc", [Entrant(0, CHEAT, 0), Entrant(1, den.account(), 1, mostly_stand_in=True)])


def taking_over_a_hard_bot(den):
    other = den.account()
    yield
    while True:
        yield den.play("hard", [Entrant(0, CHEAT, 0), Entrant(1, other, 1, took_over=True)])


def a_fresh_account_each_game(den):
    yield
    while True:
        yield den.play("truc", in_order(CHEAT, den.account()))


def erased_every_fifth_game(den):
    yield
    while True:
        other = den.account()
        for _ in range(5):
            yield den.play("truc", in_order(CHEAT, other))
        den.erase(other)


def erased_once_settled(den):
    yield
    while True:
        other = den.account()
        for _ in range(12):
            yield den.play("truc", in_order(CHEAT, other))
        den.erase(other)


def one_account(den):
    other = den.account()
    yield
    while True:
        yield den.play("truc", in_order(CHEAT, other))


def one_account_in_several_groups(den):
    other = den.account()
    yield
    for group in cycle(GROUPS):
        yield den.play("truc", in_order(CHEAT, other), group)


def a_ring_of_three_fed_first(den):
    ring = [den.account() for _ in range(3)]
    for _ in range(10):
        den.now += DAY
        for one in ring:
            den.play("truc", in_order(one, den.account()))
    yield
    for other in cycle(ring):
        yield den.play("truc", in_order(CHEAT, other))


def eleven_accomplices_at_kakajale(den):
    others = [den.account() for _ in range(11)]
    yield
    while True:
        others = [*others[1:], others[0]]  # so that none of them sinks
        yield den.play("twelve", in_order(CHEAT, *others))


# The most that each may ever reach: 1045, and 50 for each account that stays.
CHEATS = {
    no_card_played: 1000,
    forfeits_at_once: 1000,
    an_absent_account: 1000,
    taking_over_a_hard_bot: 1000,
    a_fresh_account_each_game: 1045,
    erased_every_fifth_game: 1045,
    erased_once_settled: 1095,
    one_account: 1095,
    one_account_in_several_groups: 1095,
    a_ring_of_three_fed_first: 1195,
    eleven_accomplices_at_kakajale: 1595,
}
# When each game ends. The first opens a day, so that the rest fall on both sides of its end.
ONE_DAY = [0, *[DAY - 1] * 14, *[DAY] * 15]
A_GAME_A_DAY_AND_THEN_FIVE = [
    *range(0, 10 * DAY, DAY),
    *(day * DAY for day in range(10, 16) for _ in range(5)),
]


@pytest.fixture
def ratings_after(ledger):
    """Gives the cheat's best rating after each game."""
    assert ledger.player(1) == CHEAT
    assert [ledger.group(-one) for one in GROUPS if one] == [one for one in GROUPS if one]
    truc = ledger.outcome("truc", in_order(CHEAT, None))
    samples = {
        "truc": truc,
        "hard": replace(truc, level="hard"),
        "no card": ledger.outcome("truc", in_order(CHEAT, None), log=NO_CARD),
        "twelve": ledger.outcome("kakajale", in_order(CHEAT, *[None] * 11)),
    }

    def run(session, cheat, times):
        games, ratings = cheat(den := Den(session, samples)), []
        next(games)
        for time in times:
            den.now = NOW + time
            next(games)
            ratings.append(den.best_rating())
        return ratings

    return lambda cheat, times: ledger.run(run, cheat, times)


@pytest.mark.parametrize("cheat", CHEATS)
def test_nobody_passes_1100_in_a_day(ratings_after, cheat):
    ratings = ratings_after(cheat, ONE_DAY)
    print(f"\n{cheat.__name__}: {max(ratings)} in a day")
    assert ratings[9] < 1050 and max(ratings) <= min(1100, CHEATS[cheat])


@pytest.mark.parametrize("cheat", CHEATS)
def test_ten_games_stay_under_1050_however_slowly_they_are_thrown(ratings_after, cheat):
    ratings = ratings_after(cheat, A_GAME_A_DAY_AND_THEN_FIVE)
    print(f"\n{cheat.__name__}: {ratings[9]} after ten games, {ratings[-1]} after {len(ratings)}")
    assert max(ratings[:10]) < 1050 and max(ratings) <= CHEATS[cheat]
