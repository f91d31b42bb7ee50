"""The board's picture shows what must be beaten, and nothing else."""

from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageDraw

from engine import start
from engine.kakajale.cards import CARDS, RANKS, SPECIAL, THREE_OF_COINS, full_deck
from engine.kakajale.moves import MOVES, SETS
from engine.truc.moves import CARDS as TRUC_CARDS
from telebot.games import GAMES
from telebot.games.kakajale.pictures.cards import in_hand, on_table
from telebot.games.kakajale.pictures.table import Subject
from telebot.pictures import lettering, panel, table
from telebot.runtime.translations import LANGUAGES, words_in
from tests.benchmarks.samples.pictures import NAMES, random_game
from tests.engine.kakajale_positions import after, position
from tests.engine.test_kakajale_suits import with_suits_swapped

pytestmark = pytest.mark.slow

KAKAJALE, TRUC = GAMES["kakajale"].pictures, GAMES["truc"].pictures
EU = words_in("eu")
SUBJECTS = {
    "kakajale": [
        *(Subject(top, True) for top in (None, *SETS[0])),
        *(Subject(top, False) for top in (None, *(move for sets in SETS for move in sets))),
    ],
    "truc": [None, *TRUC_CARDS.values()],
}
STRIP_Y = 167  # above the letters, through the tiles


@pytest.mark.parametrize(("game", "language"), list(product(SUBJECTS, LANGUAGES)))
def test_every_subject_has_a_small_picture_of_its_own_with_no_word_cut_short(game, language, monkeypatch):
    lettering.lettering.cache_clear()
    written, write = [], ImageDraw.ImageDraw.text

    def note(draw, place, text, *style, **options):
        written.append(text)
        write(draw, place, text, *style, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    pictures = {table(GAMES[game].pictures, subject, words_in(language)) for subject in SUBJECTS[game]}
    assert written and not [text for text in written if text.endswith("…") and text != "…"]
    assert len(pictures) == len(SUBJECTS[game])
    assert max(map(len, pictures)) < 32_000
    assert {Image.open(BytesIO(data)).size for data in pictures} == {(800, 216)}


def lit_tiles(game, subject, words=EU):
    """`g` for a gold tile and `w` for a white one, from the left, and `|` for one at the picture's edge."""
    image = game.table.draw(subject, words).image
    row = [image.getpixel((x, STRIP_Y)) for x in range(image.width)]
    marks = "".join(" " if red < 250 else "g" if blue < 100 else "w" for red, _, blue in row)
    return "".join(run[len(run) // 2] for run in marks.split()) + "|" * bool((marks[:6] + marks[-6:]).strip())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("top", "lit"),
    [(None, "wwwwwwww"), ("5x2", "gwwwwwww"), ("10x1", "gwwwwww"), ("Kx1", "gwww"), ("2x3", "gw")],
)
def test_kakajale_lights_the_ranks_that_may_be_played(top, lit, language):
    assert lit_tiles(KAKAJALE, Subject(MOVES.get(top), False), words_in(language)) == lit


def test_kakajale_lights_only_the_three_for_the_opening():
    assert lit_tiles(KAKAJALE, Subject(None, True)) == "g"


@pytest.mark.parametrize(("led", "lit"), [(None, "wwwwwwww"), ("Ah", "gww"), ("8s", "gw"), ("7d", "g")])
def test_truc_lights_the_ranks_that_win(led, lit):
    assert lit_tiles(TRUC, TRUC_CARDS.get(led)) == lit


def test_trucs_subject_is_the_card_that_waits_for_an_answer():
    state = start("truc", dealer=1).deal([["7h", "Ks", "9d"], ["8c", "Kd", "10s"]])
    subjects = [TRUC.table.subject(after(state, moves).public) for moves in ("", "Ks", "Ks raise", "Ks 8c")]
    assert list(map(str, subjects)) == ["None", "Ks", "Ks", "None"]


@pytest.mark.parametrize(
    ("moves", "top", "opening"),
    [
        ("", None, True),
        ("3x1", "3x1", True),
        ("3x1 pass", "3x1", True),
        ("3x1 3x1", "3x1", False),
        ("3x1 pass pass", None, False),
        ("3x1 pass pass 3x1", "3x1", False),
    ],
)
def test_the_three_of_coins_is_shown_until_it_is_covered_or_cleared(moves, top, opening):
    state = after(position("3o 3c 5o", "3e 4o", "4c 4e", opening=True), moves)
    assert KAKAJALE.table.subject(state.public) == (MOVES.get(top), opening)
    if top:
        assert (THREE_OF_COINS in on_table(MOVES[top], opening)) == opening


@pytest.mark.parametrize(("game", "options"), [("kakajale", {"players": 7, "deck": 52}), ("truc", {})])
def test_games_stay_within_the_few_subjects(game, options):
    painter = GAMES[game].pictures.table
    seen = {
        painter.subject(state.public) for seed in range(10) for state in random_game(game, seed, **options)
    }
    assert len(seen) > 20
    assert seen <= set(SUBJECTS[game])


def test_swapping_suits_changes_neither_the_board_nor_any_panel():
    rng, undealt = Random(1), start("kakajale", previous=(0, 1, 2, 3))
    hands = undealt.shuffle(rng)
    games = [undealt.deal(hands), undealt.deal(with_suits_swapped(hands, rng))]
    for step in range(24):
        move = games[0].moves()[0]
        games = [state.play(move) for state in games]
        assert len({table(KAKAJALE, KAKAJALE.table.subject(state.public), EU) for state in games}) == 1
        assert len({panel(KAKAJALE, state.view(step % 4), NAMES[:4], EU) for state in games}) == 1


@pytest.mark.parametrize("rank", range(len(RANKS)))
def test_one_pack_never_shows_a_card_both_in_the_hand_and_on_the_table(rank):
    cards = [card for card in full_deck(52, 1) if card.rank == rank and card not in SPECIAL]
    for played in range(1, len(cards)):
        assert sorted([*on_table(SETS[rank][played - 1], False), *in_hand(cards[played:])]) == cards


def test_the_special_cards_are_themselves_in_the_hand():
    hand = in_hand([CARDS[text] for text in ("3o", "3c", "2o", "2b")])
    assert [card for card in hand if card in SPECIAL] == list(SPECIAL)
