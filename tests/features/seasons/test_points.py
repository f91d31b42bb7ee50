"""The rule of the month, on results alone."""

from itertools import chain

from telebot.features.seasons.points import earnings, standings
from telebot.features.seasons.rows import Part

ANE, BEN, CRIS, DANI, BOT = 1, 2, 3, 4, None


def game(*order, gave_up=(), erased=(), played_out=True, steps=40):
    """From first to last."""
    return [
        (player, place, player in gave_up, steps, played_out)
        for place, player in enumerate(order)
        if player and player not in erased
    ]


def ranked(*games, away=(), erased=None):
    parts = [Part(number, "truc", number, *one) for number, rows in enumerate(games) for one in rows]
    earned = earnings(parts, {(0, one) for one in away}, erased or {})
    return standings(chain(*earned.values())).get("truc", [])


def points(*games, **others):
    return {one.player: one.points for one in ranked(*games, **others)}


def champion(*games):
    return next((one.player for one in ranked(*games) if one.qualifies), None)


def test_places_are_counted_among_the_people():
    assert points(game(ANE, BEN, CRIS, DANI)) == {ANE: 10, BEN: 3, CRIS: -3, DANI: -10}
    assert points(game(BOT, ANE, BOT, BEN, CRIS)) == {ANE: 10, BEN: 0, CRIS: -10}


def test_a_champion_needs_five_games_and_more_won_than_lost():
    steady = [game(ANE, BEN)] * 3 + [game(BEN, ANE)] * 2
    lucky = [game(CRIS, DANI)] * 4
    assert champion(*lucky) is None
    assert champion(*steady, *lucky) == ANE
    assert champion(*steady, game(BEN, ANE)) is None


def test_a_thrown_game_earns_nothing_and_giving_up_is_no_way_out():
    assert points(game(ANE, BEN, steps=3)) == {}
    assert points(game(ANE, BEN, gave_up=[BEN], played_out=False)) == {BEN: -20}
    assert points(game(ANE, BEN, gave_up=[BEN])) == {BEN: -20}  # A bot played it out.
    assert points(game(ANE, CRIS, BEN, gave_up=[BEN])) == {ANE: 10, CRIS: -10, BEN: -20}
    assert champion(*[game(ANE, BEN)] * 4, game(ANE, BEN, gave_up=[BEN])) is None


def test_a_game_left_to_a_stand_in_can_only_cost_and_is_no_rival_to_the_others():
    assert points(game(ANE, BEN, CRIS), away=[ANE]) == {BEN: 10, CRIS: -10}
    assert points(game(ANE, BEN, CRIS), away=[CRIS]) == {ANE: 10, BEN: -10, CRIS: -10}
    assert points(game(ANE, BEN), away=[ANE]) == {}
    assert [(one.player, one.games) for one in ranked(game(ANE, BEN), away=[BEN])] == [(BEN, 0)]


def test_a_tie_goes_to_fewer_games_and_then_to_whoever_got_there_first():
    anes, criss = [game(ANE, BEN)] * 5, [game(CRIS, DANI)] * 5
    assert champion(*anes, game(ANE, BEN), game(BEN, ANE), *criss) == CRIS
    assert (champion(*anes, *criss), champion(*criss, *anes)) == (ANE, CRIS)
    assert champion(*[game(ANE, BEN, CRIS), game(BEN, ANE, CRIS)] * 3) == BEN


def test_a_game_against_someone_since_erased_still_counts():
    games = game(ANE, BEN, erased=[BEN]), game(DANI, CRIS, erased=[DANI])
    assert points(*games, erased={0: [1], 1: [0]}) == {ANE: 10, CRIS: -10}
