"""What holds for any text given as a move or as a card."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from tests.harness.strategies import games, made_of, positions

NEAR_MISSES = made_of("pass", "fold", "10", "x1", "x2", "x0", "x13", *"237JKAkoch x", most=3)

each_game = pytest.mark.parametrize("kind", engine.GAMES)


@each_game
@given(st.data(), st.lists(NEAR_MISSES, max_size=10))
def test_text_is_played_if_it_spells_a_legal_move_and_is_otherwise_illegal(kind, data, texts):
    state = data.draw(positions(kind))
    legal = {str(move): move for move in state.moves()}
    for text, move in legal.items():
        assert state.play(text) == state.play(move)
    for text in {*texts, *map(str.swapcase, legal), *(f"{one} " for one in legal)} - legal.keys():
        with pytest.raises(engine.IllegalMove):
            state.play(text)


@each_game
@given(st.data(), NEAR_MISSES)
def test_a_deal_holds_just_the_cards_that_were_written_or_is_refused(kind, data, text):
    undealt, log, _ = data.draw(games(kind))
    hands = [hand.split() for hand in log[0].text.split("|")]
    card = hands[0][0]
    for written in (card, text, card.swapcase(), f" {card}"):
        hands[0][0] = written
        try:
            dealt = undealt.deal(hands)
        except ValueError:
            assert written != card
        else:
            assert [sorted(map(str, hand)) for hand in dealt.hands] == list(map(sorted, hands))
