"""Kakajale's cards, options, titles and tax: K1, K2 and K12 to K14."""

from collections import Counter
from random import Random

import pytest

import engine
from engine.kakajale.options import title_for

HANDS = [
    hand.split()
    for hand in (
        "3o 3b 4o 5o 6o 7o Jo No Ko Ao",
        "3c 3e 4c 5c 6c 7c Jc Nc Kc 2c",
        "4e 5e 6e 7e Je Ne Ke Ab Ae Ac",
        "4b 5b 6b 7b Jb Nb Kb 2b 2e 2o",
    )
]


def dealt(**options):
    return engine.start("kakajale", **options).deal(HANDS)


def shuffled(**options) -> Counter[str]:
    return Counter(
        str(card) for hand in engine.start("kakajale", **options).shuffle(Random(1)) for card in hand
    )


def lost_and_gained(state, seat: int) -> tuple[set[str], set[str]]:
    """The cards lost are the real ones, and those gained are stand-ins."""
    now = set(map(str, state.view(seat).hand))
    return set(HANDS[seat]) - now, now - set(HANDS[seat])


def test_k1_every_card_is_dealt_and_any_seat_may_get_the_extra():
    state = engine.start("kakajale", players=3)
    sizes = {tuple(map(len, state.shuffle(Random(seed)))) for seed in range(30)}
    assert sizes == {(14, 13, 13), (13, 14, 13), (13, 13, 14)}


@pytest.mark.parametrize(("deck", "middle"), [(40, ""), (48, "8 9"), (52, "8 9 10")])
def test_the_deck_option_chooses_the_ranks(deck, middle):
    ranks = f"3 4 5 6 7 {middle} J N K A 2".split()
    assert shuffled(deck=deck) == Counter(rank + suit for rank in ranks for suit in "oceb")


@pytest.mark.parametrize("packs", [1, 2, 3])
def test_k2_extra_packs_lack_the_three_and_two_of_coins(packs):
    cards = shuffled(packs=packs)
    assert cards.pop("3o") == cards.pop("2o") == 1
    assert list(cards.values()) == [packs] * 38


def test_the_default_table_is_four_players_with_forty_cards_and_reentry():
    assert engine.start("kakajale").public.options == (4, 40, 1, True, None)


def test_a_second_pack_is_the_default_from_seven_players():
    assert (shuffled(players=6).total(), shuffled(players=7).total()) == (40, 78)
    assert shuffled(players=12, packs=1).total() == 40


@pytest.mark.parametrize(
    ("players", "titles"),
    [
        (3, "president herria kakajale"),
        (4, "president vice-president kaka kakajale"),
        (6, "president vice-president herria herria kaka kakajale"),
    ],
)
def test_k12_titles(players, titles):
    assert [title_for(place, players) for place in range(players)] == titles.split()


def test_k13_a_first_deal_has_no_tax():
    state = dealt()
    assert all(lost_and_gained(state, seat) == (set(), set()) for seat in range(4))
    assert state.turn == 0


def test_k13_the_kakajale_swaps_two_with_the_president_and_the_kaka_one_with_the_vice_president():
    state = dealt(previous=(0, 1, 2, 3))
    assert lost_and_gained(state, 0) == ({"3o", "3b"}, {"2o", "2c"})
    assert lost_and_gained(state, 3) == ({"2o", "2e"}, {"3o", "3c"})
    assert lost_and_gained(state, 1) == ({"3c"}, {"Ab"})
    assert lost_and_gained(state, 2) == ({"Ac"}, {"3c"})


def test_k3_the_three_of_coins_opens_from_where_the_tax_put_it():
    assert dealt(previous=(0, 1, 2, 3)).turn == 3


def test_k13_cards_are_picked_as_dealt_and_the_two_of_coins_is_never_among_the_worst():
    hands = [[rank + suit for suit in "oceb"] for rank in "34567JNKA2"]
    state = engine.start("kakajale", players=10, packs=1, previous=(9, 5, 0)).deal(hands)
    # The President's worst are twos, which go although the threes coming in are worse still.
    assert set(map(str, state.view(9).hand)) == {"3c", "3e", "2o", "2b"}
    assert set(map(str, state.view(0).hand)) == {"3o", "3b", "2c", "2e"}


def test_k13_three_entries_make_one_swap_and_newcomers_pay_nothing():
    state = dealt(previous=(0, 1, 3))
    assert lost_and_gained(state, 0) == ({"3o", "3b"}, {"2o", "2c"})
    assert lost_and_gained(state, 1) == lost_and_gained(state, 2) == (set(), set())


@pytest.mark.parametrize("previous", [(None, 1, 2, 3), (0, 1, 2, None), (0, 1, 3, 2, None)])
def test_k13_a_swap_is_dropped_if_either_party_has_left(previous):
    state = dealt(previous=previous)
    assert lost_and_gained(state, 0) == lost_and_gained(state, 3) == (set(), set())
    assert lost_and_gained(state, 1) == ({"3c"}, {"Ab"})


def test_k13_only_the_two_concerned_see_the_tax():
    state = dealt(previous=(0, 1, 3))
    assert str(state.view(3).tax) == "Tax(partner=0, paid=(2o, 2c), received=(3o, 3c))"
    assert state.view(0).tax == (3, state.view(3).tax.received, state.view(3).tax.paid)
    assert state.view(1).tax is None
    assert state.public.events == ()


def test_k14_a_result_carries_the_titles_into_the_next_deal():
    state = dealt()
    while state.result is None:
        state = state.play(state.moves()[0])
    options = engine.start("kakajale", players=5, previous=state.result).public.options
    titles = [options.title(seat) for seat in (*state.result, 4)]
    assert titles == ["president", "vice-president", "kaka", "kakajale", "herria"]
    assert state.public.options.title(0) is None


@pytest.mark.parametrize(
    "hands",
    [
        pytest.param([], id="no hands"),
        pytest.param(None, id="not a sequence"),
        pytest.param(HANDS[:3], id="a seat missing"),
        pytest.param([*HANDS, []], id="a seat too many"),
        pytest.param([HANDS[0][1:], *HANDS[1:]], id="a card missing"),
        pytest.param([[*HANDS[0], "4c"], *HANDS[1:]], id="a card too many"),
        pytest.param([["4c", *HANDS[0][1:]], *HANDS[1:]], id="a card twice"),
        pytest.param([["8o", *HANDS[0][1:]], *HANDS[1:]], id="a card of another deck"),
        pytest.param([["7h", *HANDS[0][1:]], *HANDS[1:]], id="a card of another game"),
        pytest.param([HANDS[0][1:], [*HANDS[1], "3o"], *HANDS[2:]], id="uneven hands"),
    ],
)
def test_an_impossible_deal_is_refused(hands):
    with pytest.raises(ValueError, match="a deal"):
        engine.start("kakajale").deal(hands)


def test_one_state_is_one_deal():
    with pytest.raises(ValueError, match="already dealt"):
        dealt().deal(HANDS)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("players", [2, 13, "4", 4.0, None]),
        ("deck", [32, "40"]),
        ("packs", [0, 4, True]),
        ("reentry", [1, "false", None]),
        ("previous", [(), (0, 1), (0, 1, 1), (0, 1, 4), (0, 1, -1), (0, True, 2), "012", 3, (None,) * 13]),
        ("ladder", ["2-4-6"]),
    ],
)
def test_a_bad_option_is_refused_by_name(name, values):
    for value in values:
        with pytest.raises(ValueError, match=name):
            engine.start("kakajale", **{name: value})
