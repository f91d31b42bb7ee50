"""What holds for every kind of picture."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from telebot.features.ranks.chart import RankChart, grid_lines, rank_chart
from telebot.games import GAMES
from telebot.pictures import panel, podium, warm_up
from telebot.pictures.canvas import Canvas
from telebot.pictures.lettering import can_draw
from telebot.runtime.translations import LANGUAGES, words_in
from tests.benchmarks.samples.pictures import NAMES, ODD_NAMES, random_game, samples
from tests.screens.test_locales import variables

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]

EU = words_in("eu")


def messages(language):
    return {key: names for key, names in variables(language).items() if key.startswith("picture-")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sample_is_a_small_landscape_jpeg(language):
    for label, draw in samples(words_in(language)).items():
        data = draw()
        image = Image.open(BytesIO(data))
        assert image.format == "JPEG", label
        assert 10_000 < len(data) < 100_000, label
        assert image.width * 3 >= image.height * 4, label


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_word_and_the_font_can_draw_it(language):
    assert messages(language).keys() == messages("eu").keys()
    for key in messages(language):
        text = words_in(language)(key, number=1, stake=2, rank=5, count=2, cards="5")
        assert all(map(can_draw, text.replace(" ", ""))), key


@pytest.mark.parametrize("label", ["kakajale-51-cards", "kakajale-podium-4", "truc-typical", "rank-newcomer"])
def test_pictures_are_in_the_players_language(label):
    assert len({samples(words_in(language))[label]() for language in ("eu", "es", "en")}) == 3


def test_threads_and_warming_up_do_not_change_a_picture():
    pictures = list(samples(EU).values())[::2]
    alone = [draw() for draw in pictures]
    with ThreadPoolExecutor(4) as pool:
        warming = pool.submit(warm_up, [game.pictures for game in GAMES.values()])
        assert list(pool.map(lambda draw: draw(), pictures)) == alone
        warming.result()


def test_a_picture_that_compresses_badly_still_fits():
    noise = Image.frombytes("L", (200, 150), Random(0).randbytes(30_000)).resize((800, 600)).convert("RGB")
    assert len(Canvas(noise).jpeg()) < 100_000


@pytest.mark.parametrize("players", range(3, 13))
def test_every_table_size_has_a_panel_and_a_podium_that_names_everybody(players):
    states = list(random_game("kakajale", players, players=players))
    names, public = list(ODD_NAMES[:players]), states[-1].public
    assert (
        len(panel(GAMES["kakajale"].pictures, states[len(states) // 2].view(players - 1), names, EU))
        < 100_000
    )
    pictures = {podium(GAMES["kakajale"].pictures, public, names, EU)}
    for seat in range(players):
        pictures.add(
            podium(GAMES["kakajale"].pictures, public, [*names[:seat], "Ane", *names[seat + 1 :]], EU)
        )
    assert len(pictures) == players + 1


def test_an_unfinished_game_has_no_podium():
    with pytest.raises(ValueError, match="finished"):
        podium(GAMES["truc"].pictures, next(random_game("truc", 0)).public, NAMES[:2], EU)


@pytest.mark.parametrize("ratings", [[0], [1000, 1000], [-40, 3], [0, 3000], [1249, 1251], [1, 90_000]])
def test_the_grid_encloses_the_ratings_in_a_few_lines(ratings):
    lines = grid_lines(ratings)
    assert 2 <= len(lines) <= 4
    assert lines[0] <= min(ratings) and max(ratings) <= lines[-1]


def test_a_chart_shows_each_of_its_figures():
    chart = RankChart("Le Truc", [1000, 1040, 1020], [("A", 3), ("B", 1)])
    variants = [
        chart,
        chart._replace(heading="Kakajale"),
        chart._replace(ratings=[1040, 1000, 1020]),
        chart._replace(ratings=[1020]),
        chart._replace(ratings=[]),
        chart._replace(bars=[("A", 0), ("B", 0)]),
        chart._replace(bars=[]),
    ]
    assert len({rank_chart([variant], EU) for variant in variants}) == len(variants)


def test_a_rank_picture_holds_a_chart_for_each_game_played():
    chart = RankChart("Le Truc", [], [])
    assert len({rank_chart([chart] * count, EU) for count in (1, 2, 3)}) == 3
    with pytest.raises(ValueError, match="needs a chart"):
        rank_chart([], EU)
