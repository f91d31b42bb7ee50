"""What holds for any typed move, in any position."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import kakajale, truc
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.typed import meanings
from tests.harness.strategies import made_of, positions

MOVES = {"kakajale": kakajale.moves.MOVES, "truc": truc.moves.MOVES}
TYPED = made_of(
    *["10", "2o", "13", "pass", "paso", "bi", "tres", "txota", "kings", "bat", "raise", "yes", " → 4"],
    *"0123578jnkaqx×* ocsh♠🪙٣²İ",
    most=5,
)

each_game = pytest.mark.parametrize("kind", MOVES)


def view_on_turn(data, kind):
    state = data.draw(positions(kind))
    return state.view(state.turn)


@each_game
@given(st.data(), st.lists(TYPED, min_size=5, max_size=5))
def test_any_text_means_only_moves_that_exist(kind, data, texts):
    view = view_on_turn(data, kind)
    for text in texts:
        meant = meanings(GAMES[kind], text, view)
        assert set(meant) <= MOVES[kind].keys() and len(meant) == len(set(meant))


@each_game
@given(st.data(), st.sampled_from(LANGUAGES))
def test_a_legal_move_can_be_typed_as_its_button_spells_it(kind, data, language):
    view = view_on_turn(data, kind)
    for move in map(str, view.moves):
        label = GAMES[kind].screens.move_label(move, words_in(language), view.public)
        meant = meanings(GAMES[kind], label, view)
        # A bare rank may be several plays, and the player is then asked which.
        assert move in meant and set(meant) <= set(map(str, view.moves))


@each_game
@given(st.data(), st.sampled_from(["{}", " {} ", "¡{}!", "{}.", '"{}"']), st.sampled_from([str, str.upper]))
def test_case_spaces_and_punctuation_change_nothing(kind, data, dress, case):
    view = view_on_turn(data, kind)
    for move in map(str, view.moves):
        (meant,) = meanings(GAMES[kind], dress.format(case(move)), view)
        # `as` is also Spanish for any ace, and suits do not count in Le Truc.
        assert meant == move or (move == "As" and meant in ("Ah", "Ad", "Ac"))
