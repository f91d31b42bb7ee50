"""`hard`'s tables, and the self-play that makes them."""

from importlib.resources import files

import pytest

from bots.truc import table
from bots.truc.odds import hands_of
from bots.truc.selfplay.tree import decisions
from bots.truc.situation import SCORES, situation
from engine import truc
from engine.truc.moves import Call
from engine.truc.options import REMAINDER_REFUSALS


def view_after(moves, second="9s 10s Js", **options):
    state = truc.start(dealer=1, **options).deal([["Kh", "Qh", "Ah"], second.split()])
    for move in moves.split():
        state = state.play(move)
    return state.view(state.turn)


def test_the_tables_stay_under_a_megabyte_together():
    sizes = [len((files("bots.truc") / table.file_name(rule)).read_bytes()) for rule in REMAINDER_REFUSALS]
    assert sum(sizes) < 1_000_000


@pytest.mark.parametrize("rule", REMAINDER_REFUSALS)
def test_a_shipped_table_is_laid_out_for_the_present_situations(rule):
    starts, end = {}, 0
    for decision in decisions(rule):
        size = decision.hand_sizes[decision.seat]
        starts[decision.key] = end
        end += (len(decision.calls) + size * bool(decision.cards)) * len(hands_of(size)) * len(SCORES)
    assert table.shipped(rule).starts == starts
    assert len(table.shipped(rule).weights) == end


def test_a_table_is_silent_about_a_raise_it_was_not_made_for():
    moves = "raise accept Kh"
    assert table.shipped("stake").mix(view_after(moves, "7s 8s As"))
    assert not table.shipped("stake").mix(view_after(moves, "7s 8s As", ladder="2-6-8"))


def test_a_little_self_play_learns_which_hands_accept_a_remainder():
    pytest.importorskip("numpy")
    from bots.truc.selfplay import regret, rounding

    solver = regret.Solver(decisions("stake"))
    solver.improve()
    solver.improve()
    key = situation(view_after("remainder").public)
    learned = table.unpack(table.pack({key: rounding.whole_weights(solver)[key]}))
    for cards, answer in (("7s 7d 7c", Call.ACCEPT), ("9s 9d 10s", Call.REFUSE)):
        mix = learned.mix(view_after("remainder", cards))
        assert max(mix, key=mix.get) is answer
