"""A panel shows what its seat knows, and nothing else."""

from io import BytesIO
from itertools import islice, pairwise
from random import Random

import pytest
from PIL import Image, ImageChops

from engine import start
from engine.kakajale.cards import CARDS, full_deck
from telebot.games import GAMES
from telebot.games.kakajale.pictures.cards import face
from telebot.pictures import panel
from telebot.pictures.art.card import blank
from telebot.pictures.canvas import Canvas, felt
from telebot.pictures.fan import arc, lay
from telebot.runtime.translations import words_in
from tests.benchmarks.samples.pictures import NAMES, random_game

pytestmark = pytest.mark.slow

EU = words_in("eu")
LEFT_OF_HAND, RIGHT_OF_HAND = (20, 250, 360, 368), (670, 250, 780, 368)


def picture(game, state, seat=0):
    return panel(GAMES[game].pictures, state.view(seat), NAMES[: len(state.hands)], EU)


def bright_share(data, box):
    area = Image.open(BytesIO(data)).convert("L").crop(box)
    return sum(area.histogram()[200:]) / (area.width * area.height)


def kakajale_deal(hand, rest_seed=0):
    """Seat 0 holds `hand`, and seat 3 opens with the three of coins."""
    rest = [str(card) for card in full_deck(40, 1) if str(card) not in (*hand.split(), "3o")]
    Random(rest_seed).shuffle(rest)
    return start("kakajale").deal([hand.split(), rest[:10], rest[10:20], ["3o", *rest[20:]]])


def truc_after(*moves, mine="7h Ks 9d", theirs="8c Kd 10s"):
    """Seat 0 leads."""
    state = start("truc", dealer=1).deal([mine.split(), theirs.split()])
    for move in moves:
        state = state.play(move)
        if state.turn is None:
            state = state.deal([["Ah", "As", "Ad"], ["Jh", "Js", "Jd"]])
    return state


def test_unplayable_cards_are_dimmed_on_the_players_turn_only():
    # Only the last card, the two of coins, can be played on a pair.
    state = kakajale_deal("4o 5o 6o 7o Jo No Ko Ao 2c 2o", rest_seed=1)
    assert "3x2" in map(str, state.moves())
    on_turn = state.play("3x2")
    assert bright_share(picture("kakajale", on_turn), LEFT_OF_HAND) < 0.01
    assert bright_share(picture("kakajale", on_turn), RIGHT_OF_HAND) > 0.3
    assert bright_share(picture("kakajale", state), LEFT_OF_HAND) > 0.4
    assert bright_share(picture("kakajale", state.play("3x1")), LEFT_OF_HAND) > 0.4


def test_a_kakajale_panel_does_not_depend_on_the_rivals_cards():
    one, other = (kakajale_deal("4o 4c 5e 6b 7o Jc Ne Kb Ao 2c", seed).play("3x1") for seed in (1, 2))
    assert picture("kakajale", one) == picture("kakajale", other)
    assert picture("kakajale", one, seat=1) != picture("kakajale", other, seat=1)


def test_a_truc_hand_is_drawn_by_strength_however_it_was_dealt():
    assert picture("truc", truc_after(mine="7h Ks 9d")) == picture("truc", truc_after(mine="9d 7h Ks"))


@pytest.mark.parametrize("game", ["kakajale", "truc"])
def test_with_no_names_a_panel_shows_only_the_hand(game):
    """So it stays true while others move."""
    states = islice(random_game(game, 3), 2)
    before = next(states)
    views = [
        state.view((before.turn + 1) % len(state.hands))._replace(moves=()) for state in (before, *states)
    ]
    assert len({panel(GAMES[game].pictures, view, (), EU) for view in views}) == 1


def test_a_truc_panel_does_not_depend_on_the_rivals_cards():
    one, other = (truc_after("7h", "8c", "raise", theirs=cards) for cards in ("8c Kd 10s", "7s 8c Qh"))
    assert picture("truc", one) == picture("truc", other)
    assert picture("truc", one, seat=1) != picture("truc", other, seat=1)


def test_a_hand_stacked_by_rank_still_tells_how_many_of_each():
    view = next(random_game("kakajale", 0, players=3, deck=52, packs=3)).view(0)
    middle = next(index for index in range(20, 40) if view.hand[index].rank == view.hand[index - 1].rank)
    shorter = view._replace(hand=view.hand[:middle] + view.hand[middle + 1 :])
    assert panel(GAMES["kakajale"].pictures, view, NAMES[:3], EU) != panel(
        GAMES["kakajale"].pictures, shorter, NAMES[:3], EU
    )


def test_every_spanish_card_differs_in_the_margin_that_a_fan_shows():
    assert len({face(card, EU).crop((0, 0, 50, 220)).tobytes() for card in CARDS.values()}) == 52


@pytest.mark.parametrize(("step", "radius"), [(44, 1900), (138, 1300), (40, -600)])
def test_leaving_out_the_covered_parts_of_a_fan_leaves_no_holes(step, radius):
    places = [place.moved(0, -16 * (index % 2)) for index, place in enumerate(arc(4, 400, 500, step, radius))]
    quick, whole = Canvas(felt()), Canvas(felt())
    lay(quick, [blank()] * 4, places)
    for place in places:
        lay(whole, [blank()], [place])
    difference = ImageChops.difference(quick.image, whole.image).convert("L")
    assert sum(difference.histogram()[110:]) < 20


@pytest.mark.parametrize("game", ["kakajale", "truc"])
def test_every_move_changes_the_picture(game):
    pictures = [picture(game, state) for state in islice(random_game(game, 3), 14)]
    assert all(before != after for before, after in pairwise(pictures))


def test_a_new_truc_hand_shows_how_the_last_one_ended():
    # Each costs seat 1 one point, so only the recap can tell them apart.
    endings = [("raise", "refuse"), ("7h", "fold"), ("7h", "8c", "Ks", "Kd"), ("7h", "8c", "Ks", "10s")]
    states = [truc_after(*moves) for moves in endings]
    assert {state.public.score for state in states} == {(1, 0)}
    assert len({picture("truc", state) for state in states}) == len(endings)
