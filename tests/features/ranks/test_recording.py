"""Who is rated for what, and what is counted."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Rating, RatingCount, set_hidden
from telebot.features.ranks.standings import rated_in
from telebot.store.game_log import Source, Step
from telebot.tables.outcome import Entrant
from tests.harness.ledger import erase_rows, in_order, played, record

pytestmark = pytest.mark.lowest_versions

ANE, BEN, CRIS, DANI = PLAYERS = (1, 2, 3, 4)
HOME, AWAY = 1, 2


@pytest.fixture(autouse=True)
def _cast(ledger):
    assert [ledger.player(100 + one) for one in PLAYERS] == list(PLAYERS)
    assert [ledger.group(-one) for one in (HOME, AWAY)] == [HOME, AWAY]


def test_a_game_counts_once(ledger):
    outcome = ledger.record("truc", in_order(ANE, BEN), HOME)
    once = ledger.career(ANE)
    ledger.run(record, outcome)
    assert ledger.career(ANE) == once
    assert ledger.points(ANE) == ledger.points(ANE, HOME) > 1000 > ledger.points(BEN)


def test_each_group_rates_its_own_games_and_bots_are_apart(ledger):
    ledger.record("truc", in_order(ANE, BEN), HOME)
    ledger.record("truc", in_order(BEN, ANE), AWAY)
    ledger.record("truc", in_order(ANE, None), HOME)
    ledger.record("truc", in_order(ANE, None), level="hard")
    career = ledger.career(ANE)
    games = {scope: one.games for scope, one in career.standings.items()}
    assert games == {HOME: 1, AWAY: 1, OVERALL: 2, AGAINST_BOTS: 2}
    assert ledger.points(ANE, HOME) > 1000 > ledger.points(ANE, AWAY)
    assert (career.totals["ahead-normal"], career.totals["ahead-hard"]) == (1, 1)
    assert [(rival.games, rival.ahead) for rival in career.rivals] == [(2, 1)]


def test_people_who_meet_outside_any_group_are_rated_overall(ledger):
    game = ledger.record("kakajale", in_order(ANE, None, BEN)).game_id
    assert ledger.points(ANE) > 1000 > ledger.points(BEN)
    assert [one.scope for one in ledger.run(rated_in, game).values()] == [OVERALL] * 2
    assert [(rival.games, rival.ahead) for rival in ledger.career(ANE).rivals] == [(1, 1)]


def test_a_rating_is_provisional_for_ten_games(ledger):
    for _ in range(9):
        ledger.record("truc", in_order(ANE, None))
    assert ledger.career(ANE).standings[AGAINST_BOTS].provisional
    ledger.record("truc", in_order(ANE, None))
    assert not ledger.career(ANE).standings[AGAINST_BOTS].provisional


def test_a_hinted_game_can_lose_but_not_gain_and_counts_in_head_to_head(ledger):
    ledger.record("truc", in_order(ANE, None), hinted=True)
    ledger.record("truc", in_order(None, BEN), hinted=True)
    ledger.record("truc", in_order(None, CRIS))
    assert ledger.points(ANE, AGAINST_BOTS) == 1000
    assert ledger.points(BEN, AGAINST_BOTS) == ledger.points(CRIS, AGAINST_BOTS) < 1000
    assert ledger.career(ANE).totals["ahead-normal"] == ledger.career(BEN).totals["behind-normal"] == 1


def test_a_hand_taken_over_is_unrated(ledger):
    ledger.record("truc", [Entrant(0, BEN, 0, took_over=True), Entrant(1, CRIS, 1)], HOME)
    assert not ledger.career(BEN).standings
    assert list(ledger.career(CRIS).standings) == [AGAINST_BOTS]


def test_a_stand_in_gains_nothing_but_may_lose(ledger):
    ledger.record("truc", [Entrant(0, ANE, 0, mostly_stand_in=True), Entrant(1, BEN, 1)], HOME)
    ledger.record("truc", [Entrant(0, CRIS, 0), Entrant(1, DANI, 1, mostly_stand_in=True)], HOME)
    assert ledger.points(ANE) == ledger.points(ANE, HOME) == 1000 > ledger.points(DANI)


def test_a_leaver_is_last_even_if_their_seat_wins(ledger):
    leaver = Entrant(0, ANE, 2, gave_up=True)
    ledger.record("kakajale", [leaver, *in_order(None, BEN, CRIS)], HOME)
    assert ledger.points(ANE) == ledger.points(CRIS) < ledger.points(BEN)  # Each has lost twice.
    assert ledger.points(ANE) < 1000
    assert ledger.career(ANE).totals["kakajale"] == 1


def test_when_all_give_up_all_lose(ledger):
    ledger.record("truc", in_order(ANE, BEN), HOME)
    before = ledger.points(ANE), ledger.points(BEN)
    both = [Entrant(seat, one, 1, gave_up=True) for seat, one in enumerate((ANE, BEN))]
    ledger.record("truc", both, HOME, played_out=False)
    assert ledger.points(ANE) < before[0] and ledger.points(BEN) < before[1]


@pytest.mark.parametrize(("steps", "earned"), [(3, False), (30, True)])
def test_a_forfeit_pays_only_those_who_played_a_while(ledger, steps, earned):
    entrants = [Entrant(0, ANE, 0), Entrant(1, BEN, 1, gave_up=True)]
    ledger.record("truc", entrants, HOME, played_out=False, log=played("truc")[1][:steps])
    assert ledger.points(BEN) < 1000
    assert ledger.points(ANE) == (2000 - ledger.points(BEN) if earned else None)
    assert ledger.career(ANE).totals["won"] == earned


def test_titles_presidencies_escapes_and_plosts(ledger):
    options, log, state = played("kakajale", players=4, previous=(1, 2, 3, 0))
    ledger.record("kakajale", in_order(ANE, None, None, None), options=options, log=log)
    plosts = sum(event.plost for event in state.public.events if event.seat == 0)
    assert ledger.career(ANE).totals["plosts"] == plosts > 0
    for place in (0, 3, 0, 1):
        ledger.record("kakajale", in_order(*(ANE if one == place else None for one in range(4))))
    totals = ledger.career(ANE).totals
    assert [totals[one] for one in ("president", "vice-president", "kaka", "kakajale")] == [3, 1, 0, 1]
    assert (totals["best-streak"], totals["streak"], totals["escapes"], totals["last-place"]) == (2, 0, 1, 1)


def test_only_a_weak_raise_that_is_refused_is_a_bluff_that_worked(ledger):
    def hand(cards, *moves):
        return [Step(None, cards, Source.DEAL), *(Step(seat, move, Source.PLAYER) for seat, move in moves)]

    weak, strong = "9s 9h 10s", "7s 7h 8s"
    log = (
        *hand(f"{strong}|{weak}", (1, "raise"), (0, "refuse")),
        *hand(f"{strong}|{weak}", (0, "raise"), (1, "refuse")),
        *hand(f"{strong}|{weak}", (1, "raise"), (0, "accept"), (1, "fold")),
    )
    ledger.record("truc", in_order(ANE, BEN), HOME, log=log)
    names = ("raises", "raises-accepted", "raises-taken", "bluffs", "bluffs-worked", "hands-won", "hands")
    assert [ledger.career(ANE).totals[name] for name in names] == [1, 0, 1, 0, 0, 2, 3]
    assert [ledger.career(BEN).totals[name] for name in names] == [2, 1, 0, 2, 1, 1, 3]


def test_an_unrated_win_counts_in_the_statistics_and_raises_no_ceiling(ledger):
    ledger.record("truc", in_order(ANE, BEN), HOME, rated=False)
    career = ledger.career(ANE)
    assert (career.totals["won"], career.standings, career.rivals) == (1, {}, [])


def test_places_stay_true_through_games_hiding_and_erasing(ledger):
    """On PostgreSQL these run at once, sharing their players."""
    rng = Random(1)
    outcomes = [
        ledger.outcome("kakajale", in_order(*rng.sample(PLAYERS, 3)), rng.choice((HOME, AWAY)))
        for _ in range(40)
    ]
    work = [(record, one) for one in outcomes * 2]
    work += [(set_hidden, BEN, one % 2 == 0) for one in range(9)] + [(erase_rows, DANI)]
    rng.shuffle(work)
    with ThreadPoolExecutor(1 if ledger.database.is_sqlite else 8) as threads:
        list(threads.map(lambda job: ledger.run(*job), work))
    ledger.run(set_hidden, BEN, True)

    listed = [row for row in ledger.rows(Rating) if row["player_id"] in (ANE, CRIS)]
    crowd = {
        (row["scope"], row["points"]): row["players"] for row in ledger.rows(RatingCount) if row["players"]
    }
    assert crowd == Counter((row["scope"], row["points"]) for row in listed)
    for player in (ANE, BEN, CRIS):
        mine = ledger.career(player).standings[OVERALL]
        assert mine.games == sum(player in [one.player for one in game.entrants] for game in outcomes)
        assert mine.place == 1 + sum(ledger.points(other) > mine.points for other in (ANE, CRIS))
        assert mine.out_of == (3 if player == BEN else 2)


@pytest.mark.parametrize("won", [True, False])
def test_a_seat_that_a_bot_finished_is_one_opponent(ledger, won):
    ledger.run(erase_rows, BEN)
    leaver = Entrant(1, BEN, 1, gave_up=True)
    ledger.record("truc", [Entrant(0, ANE, int(not won)), leaver, Entrant(1, None, int(won))], HOME)
    career = ledger.career(ANE)
    assert (ledger.points(ANE) > 1000) == won == career.totals["won"]
    assert career.totals["ahead-normal"] + career.totals["behind-normal"] == (not won)
    assert [(one.games, one.ahead) for one in career.rivals] == [(1, 1)] * won


def test_what_a_ceiling_held_back_comes_with_later_wins_and_softens_no_loss(ledger):
    def stored():
        return next(row for row in ledger.rows(Rating) if row["player_id"] == ANE)

    for _ in range(4):
        ledger.record("truc", in_order(ANE, BEN))
    held = stored()
    assert (held["points"], held["limited_by"]) == (1045, "provisional") and held["withheld"] > 20
    ledger.record("truc", in_order(BEN, ANE))
    assert stored()["points"] < 1030 and stored()["withheld"] == pytest.approx(held["withheld"])
    ledger.record("truc", in_order(BEN, ANE))
    ledger.record("truc", in_order(ANE, BEN))
    assert stored()["withheld"] < held["withheld"]
    assert ledger.career(ANE).standings[OVERALL].change > -1.8 * ledger.career(BEN).standings[OVERALL].change
