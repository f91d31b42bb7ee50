from io import BytesIO
from random import Random

import pytest
from PIL import Image

from telebot.features.championships import bracket, screens
from telebot.features.championships.championship import Championship, Stage
from telebot.features.championships.fixture import NOBODY, standings
from telebot.games import GAMES
from telebot.pictures.canvas import MOST_BYTES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.public_table import Person
from telebot.tables.public import TableSettings


def knockout(players):
    entrants = tuple(range(1, players + 1))
    fixed = {"group_id": 1, "kind": "truc", "organiser": 1, "sign_up_until": 0}
    drawn = Championship(TableSettings(), entrants=entrants, stage=Stage.RUNNING, **fixed)
    bracket.award_walkovers(drawn)
    return drawn


def test_the_best_seeds_get_the_byes_and_meet_last():
    assert bracket.pairings(knockout(8)) == {4: (1, 8), 5: (4, 5), 6: (2, 7), 7: (3, 6)}
    assert bracket.pairings(knockout(5)) == {5: (4, 5), 3: (2, 3)}
    assert bracket.pairings(knockout(6)) == {5: (4, 5), 7: (3, 6)}


@pytest.mark.parametrize("players", [4, 5, 7, 9, 16, 17, 31, 32])
def test_every_match_puts_one_out_and_the_top_two_meet_in_the_final(players):
    drawn, played = knockout(players), []
    while due := bracket.pairings(drawn):
        match, pair = next(iter(due.items()))
        played.append(pair)
        drawn.winners[match] = min(pair)
        bracket.award_walkovers(drawn)
        assert len(bracket.still_in(drawn)) == players - len(played)
    assert (len(played), played[-1], drawn.winners[1]) == (players - 1, (1, 2), 1)


def test_any_forfeits_and_withdrawals_still_end_it():
    rng = Random(1)
    for _ in range(200):
        drawn = knockout(rng.randint(4, 32))
        while due := bracket.pairings(drawn):
            match, pair = rng.choice(list(due.items()))
            assert NOBODY not in pair
            assert not set(pair) & set(drawn.withdrawn)
            drawn.winners[match] = rng.choice([*pair, NOBODY])
            drawn.withdrawn += tuple(rng.sample(drawn.entrants, rng.random() < 0.2))
            bracket.award_walkovers(drawn)
        assert set(bracket.still_in(drawn)) <= {drawn.winners[1]}


def test_an_evenings_tie_goes_to_most_first_places_and_then_to_the_last_deal():
    def order(*results, still_in=(1, 2, 3)):
        return [(one.player, one.points) for one in standings((1, 2, 3), results, still_in)]

    assert order((1, 2, 3), (3, 2, 1)) == [(3, 4), (1, 4), (2, 4)]
    assert order((1, 2, 3), (2, 1, 3)) == [(2, 5), (1, 5), (3, 2)]
    assert order((NOBODY, 2, 1, 3), (2, 1, NOBODY, NOBODY)) == [(2, 7), (1, 5), (3, 1)]
    assert order((1, 2, 3), still_in=(2, 3)) == [(2, 2), (3, 1), (1, 3)]


@pytest.mark.parametrize(("players", "language"), list(zip((4, 11, 32), LANGUAGES, strict=True)))
def test_the_draw_fits_a_photo_with_the_longest_names(players, language):
    people = {one: Person(f"{'W' * 14}{one:02}", one) for one in range(1, players + 1)}
    shown = screens.PublicChampionship(GAMES, knockout(players), people, True, 0)
    screen = screens.board(shown, words_in(language))
    assert all(person.name in screen.text for person in people.values())
    assert len(picture := screen.picture()) < MOST_BYTES
    assert max(Image.open(BytesIO(picture)).size) <= 1600
