"""Kakajale's levels and baselines: legal everywhere, sensible, and in order."""

from functools import partial
from random import Random
from statistics import fmean

import pytest

import engine
from bots.arena.matches import Match, play_deal
from bots.kakajale import BASELINES, LEVELS, REASONS, explain, hard
from tests.engine.kakajale_positions import after, position

pytestmark = pytest.mark.slow

QUICK_HARD = partial(hard.play, effort=1)
SENSIBLE = {**LEVELS, "hard": QUICK_HARD, "lowest": BASELINES["lowest"]}
RIVALS = ("4e 5e 6e 7e Je Ke", "4b 5b 6b Jb Nb Ab 2b")
# The reason, seat 0's hand, its rivals' hands, the play it must follow, and its move.
EXPLAINED = [
    ("end_on_coins", "2o", RIVALS, "4x1", "2o"),
    ("only_move", "4o 5o", RIVALS, "Ax1", "pass"),
    ("go_out", "Ko Kc", RIVALS, "", "Kx2"),
    ("coins_in_time", "Ko 2o", RIVALS, "4x1", "2o"),
    ("run_out", "3c Ko Kc", RIVALS, "", "Kx2"),
    ("shed_low", "3c 4o 5o 5c 6o Ko", RIVALS, "5x1", "6x1"),
    ("block_rival", "3c 4o 4c 5o", ("Ke", "6b 6e Jb"), "", "4x2"),
    ("lead_low", "3c 4o 5o 5c Ko", RIVALS, "", "3x1"),
    ("keep_lead", "Jo Ne Ko Kc Kb", RIVALS, "", "Kx3"),
    ("lead_middle", "7b Jo Ae", RIVALS, "", "Jx1"),
    ("take_lead", "4o 6o Kc Ac", RIVALS, "Nx1", "Kx1"),
    ("split_low", "5o 5c 2e", RIVALS, "5x1", "5x1"),
    ("skip_next", "Jo Jc 2e", RIVALS, "Jx1", "Jx1"),
    ("split_to_follow", "Jo Jc Ko Kc", RIVALS, "6x1", "Jx1"),
    ("keep_sets", "3c 4o 5o Jo Jc", RIVALS, "6x1", "pass"),
    ("save_high", "3c 4o 5o 6o Ao", RIVALS, "Nx1", "pass"),
]


def view_of(hand, rivals=RIVALS, top=""):
    state = position(hand, *rivals)
    return after(state._replace(public=state.public._replace(turn=2 if top else 0)), top).view(0)


@pytest.mark.parametrize(("reason", "hand", "rivals", "top", "move"), EXPLAINED)
def test_normal_gives_the_reason_that_fits_the_position(reason, hand, rivals, top, move):
    chosen, given = explain(view_of(hand, rivals, top), Random(1))
    assert (str(chosen), given) == (move, reason)


@pytest.mark.parametrize("top", ["", "4x1"], ids=["leading", "following"])
@pytest.mark.parametrize(("card", "move"), [("2o", "2o"), ("2c", "2x1")])
def test_only_a_last_card_that_means_last_place_is_explained_as_such(card, move, top):
    chosen, reason = explain(view_of(card, top=top), Random(1))
    assert str(chosen) == move
    assert (reason == "end_on_coins") == (card == "2o")


@pytest.mark.parametrize(("short", "blocks"), [("Ke", False), ("Ke Je", True)])
def test_only_a_rival_who_could_follow_is_said_to_be_blocked(short, blocks):
    move, reason = explain(view_of("3c 4o Ko Kc Ao Ac", (short, "4b 5b 6b 7b 7e Jb"), "7x2"), Random(1))
    assert move.size == 2
    assert (reason == "block_rival") == blocks


def test_every_reason_has_a_position_above():
    assert tuple(reason for reason, *_ in EXPLAINED) == REASONS


@pytest.mark.parametrize(
    ("hand", "top", "move"),
    [
        ("4o 4c 5o", "", "4x2"),
        ("3c 6o 6c Ko 2o", "5x1", "6x1"),
        ("3c 4o 2o", "5x1", "2o"),
        ("3c 4o", "5x1", "pass"),
        ("Ko 2o", "5x1", "2o"),
        ("Ko Kc 2o", "", "2o"),
    ],
)
def test_the_lowest_baseline(hand, top, move):
    assert str(BASELINES["lowest"](view_of(hand, top=top), Random(1))) == move


@pytest.mark.parametrize("players", range(3, 13))
def test_bots_play_legally_and_never_strand_the_two_of_coins_at_any_table(players):
    rng = Random(players)
    for packs in (1, 2, 3):
        previous = rng.sample([*range(players), None], players)
        options = {"deck": rng.choice([40, 48, 52]), "reentry": rng.random() < 0.5, "previous": previous}
        state = engine.start("kakajale", players=players, packs=packs, **options)
        state = state.deal(state.shuffle(rng))
        table = [[*SENSIBLE.values()][seat % len(SENSIBLE)] for seat in range(players)]
        while state.result is None:
            state = state.play(table[state.turn](state.view(state.turn), rng))
        assert state.public.stranded is None


@pytest.mark.parametrize("name", SENSIBLE)
def test_bots_go_out_when_they_can(name):
    assert {str(SENSIBLE[name](view_of("Ko Kc"), Random(seed))) for seed in range(10)} == {"Kx2"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_the_same_generator_gives_the_same_deal(name):
    def events():
        rng, state = Random(1), engine.start("kakajale")
        state = state.deal(state.shuffle(rng))
        while state.result is None:
            state = state.play(SENSIBLE[name](state.view(state.turn), rng))
        return state.public.events

    assert events() == events()


@pytest.mark.parametrize(
    ("bot", "opponent", "deals"), [("easy", "random", 30), ("normal", "easy", 50), ("hard", "normal", 20)]
)
def test_the_levels_stay_in_order(bot, opponent, deals):
    players = {**BASELINES, **LEVELS, "hard": partial(hard.play, effort=hard.EFFORT // 3)}
    match = Match("kakajale", bot, opponent, deals, seed=7, options={})
    places = [play_deal(match, players[bot], players[opponent], number).score for number in range(deals)]
    assert fmean(places) < 2.4


def test_what_a_reason_says_is_true_of_the_move():
    rng, given = Random(1), set()
    for players in [3, 4, 4, 5, 8] * 6:
        state = engine.start("kakajale", players=players)
        state = state.deal(state.shuffle(rng))
        while state.result is None:
            view = state.view(state.turn)
            move, reason = explain(view, rng)
            top, splits = view.public.top, 0 < move.size < view.counts[move.rank]
            assert (move.size == 0) == (reason in ("keep_sets", "save_high")) or reason == "only_move"
            assert top is None or reason not in ("lead_low", "keep_lead", "lead_middle")
            assert top or reason not in ("shed_low", "take_lead", "split_low", "split_to_follow")
            assert splits or reason not in ("split_low", "split_to_follow")
            assert not splits or reason != "shed_low"
            if reason == "keep_sets":
                assert view.moves[0].size < view.counts[view.moves[0].rank]
            if reason == "block_rival":
                threats = [left for seat, left in enumerate(view.public.left) if seat != view.seat]
                assert any((top.size if top else 1) <= left <= 2 for left in threats)
            if reason == "skip_next":
                assert move.rank == top.rank
            given.add(reason)
            state = state.play(move)
    assert given >= set(REASONS) - {"end_on_coins"}
