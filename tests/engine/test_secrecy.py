"""Changing the cards a seat cannot see changes neither its view nor the public state."""

from random import Random

import pytest

import engine
from engine.truc.moves import CARDS as TRUC_CARDS


def swap_between_rivals(hands, rng):
    first, second = rng.sample(hands[1:], 2)
    one, other = rng.randrange(len(first)), rng.randrange(len(second))
    first[one], second[other] = second[other], first[one]


def swap_with_the_stock(hands, rng):
    stock = [card for card in TRUC_CARDS.values() if card not in hands[0] + hands[1]]
    hands[1][rng.randrange(3)] = rng.choice(stock)


@pytest.mark.parametrize(
    ("game", "options", "disturb"),
    [
        ("kakajale", {}, swap_between_rivals),
        ("kakajale", {"players": 7, "reentry": False}, swap_between_rivals),
        ("kakajale", {"players": 5, "previous": (1, 2, 0, 3, 4)}, swap_between_rivals),
        ("kakajale", {"previous": (0, 1, 2, 3)}, swap_between_rivals),
        ("truc", {}, swap_with_the_stock),
    ],
)
def test_unseen_cards_leave_no_trace(game, options, disturb):
    rng, compared = Random(1), 0
    for _ in range(40):
        for state, twin in twin_games(engine.start(game, **options), disturb, rng):
            assert (state.public, state.view(0)) == (twin.public, twin.view(0))
            assert repr(state) == repr(twin)
            compared += state.hands != twin.hands
    assert compared > 100


def twin_games(state, disturb, rng):
    """Two games with the same moves, for as long as seat 0 is shown the same cards in both."""
    twin = state
    while state.result is None:
        if state.turn is None:
            hands = state.shuffle(rng)
            changed = [list(hand) for hand in hands]
            disturb(changed, rng)
            try:
                state, twin = state.deal(hands), twin.deal(changed)
            except ValueError:  # The change brought back a card that was put away.
                return
            if rightly_seen(state) != rightly_seen(twin):
                return
        else:
            move = rng.choice([move for move in state.moves() if move in twin.moves()])
            state, twin = state.play(move), twin.play(move)
        yield state, twin
        if state.turn is not None and not set(state.moves()) & set(twin.moves()):
            return


def rightly_seen(state):
    """The seat's own cards, tax included, and who holds the three of coins, since they open."""
    return state.hands[0], [seat for seat, hand in enumerate(state.hands) if "3o" in map(str, hand)]
