"""Kakajale's real suits reach nobody but the seat that was dealt them."""

from collections import Counter
from random import Random

import pytest

import engine
from engine.kakajale.cards import RANKS, SPECIAL, stand_ins
from engine.kakajale.moves import MOST_OF_A_RANK, count_ranks

TABLES = [
    {},
    {"previous": (0, 1, 2, 3)},
    {"previous": (3, 2, 1, 0)},
    {"players": 3, "deck": 52, "packs": 3, "previous": (1, 2, 0)},
    {"players": 8, "previous": (7, 0, 1, 2)},
]


def with_suits_swapped(hands, rng):
    """Seat 0 keeps its cards, and the others their ranks."""
    pool = [card for hand in hands[1:] for card in hand if card not in SPECIAL]
    rng.shuffle(pool)

    def another(card):
        return pool.pop(next(index for index, other in enumerate(pool) if other.rank == card.rank))

    return [hands[0], *([card if card in SPECIAL else another(card) for card in hand] for hand in hands[1:])]


def positions(options, rng):
    state = engine.start("kakajale", **options)
    state = state.deal(state.shuffle(rng))
    while state.result is None:
        yield state
        state = state.play(rng.choice(state.moves()))


@pytest.mark.parametrize("options", TABLES)
def test_swapping_the_rivals_suits_changes_nothing_that_a_seat_sees(options):
    rng, undealt = Random(1), engine.start("kakajale", **options)
    for _ in range(20):
        hands = undealt.shuffle(rng)
        state, twin = undealt.deal(hands), undealt.deal(with_suits_swapped(hands, rng))
        assert state.hands != twin.hands
        while state.result is None:
            assert state.view(0) == twin.view(0)
            move = rng.choice(state.moves())
            state, twin = state.play(move), twin.play(move)
        assert state.public == twin.public


@pytest.mark.parametrize("rank", range(len(RANKS)))
def test_stand_ins_keep_the_rank_and_never_pass_for_a_special_card(rank):
    cards = stand_ins(rank, MOST_OF_A_RANK)
    assert {card.rank for card in cards} == {rank}
    assert not set(cards) & set(SPECIAL)
    assert len(set(cards[:3])) == 3


@pytest.mark.parametrize("options", TABLES[1:3])
def test_tax_received_is_in_the_hand_and_doubles_no_card_there(options):
    for seed in range(50):
        state = next(positions(options, Random(seed)))
        for view in map(state.view, range(4)):
            assert set(view.tax.received) <= set(view.hand)
            assert len(set(view.hand)) == len(view.hand)


@pytest.mark.parametrize("options", TABLES[1:])
def test_tax_paid_less_the_partners_plays_is_what_the_partner_surely_holds(options):
    for seed in range(20):
        for state in positions(options, Random(seed)):
            partner, paid, _ = state.view(0).tax
            played = tuple(card for one in state.public.events if one.seat == partner for card in one.cards)
            by_rank = (max(0, a - b) for a, b in zip(count_ranks(paid), count_ranks(played), strict=True))
            assert count_ranks(tuple((Counter(paid) - Counter(played)).elements())) == tuple(by_rank)
