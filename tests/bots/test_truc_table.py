"""`hard`'s tables, the self-play that makes them and the best response that measures them."""

import shutil
from importlib.resources import files

import pytest

from bots.training.truc.tree import DEALER, NON_DEALER, decisions
from bots.truc import hard, table
from bots.truc.table import SCORES
from engine import truc
from engine.truc.moves import Call
from engine.truc.options import REMAINDER_REFUSALS

pytestmark = pytest.mark.slow


def view_after(moves, second="9s 10s Js", **options):
    state = truc.start(dealer=1, **options).deal([["Kh", "Qh", "Ah"], second.split()])
    for move in moves.split():
        state = state.play(move)
    return state.view(state.turn)


@pytest.fixture(scope="module")
def layout():
    pytest.importorskip("numpy")
    if not shutil.which("cc"):
        pytest.skip("self-play needs a C compiler")
    from bots.training.truc.walker import Layout

    return Layout(decisions("stake"))


def test_the_tables_stay_under_a_megabyte_together():
    sizes = [len((files("bots.truc") / table.file_name(rule)).read_bytes()) for rule in REMAINDER_REFUSALS]
    assert sum(sizes) < 1_000_000


@pytest.mark.parametrize("rule", REMAINDER_REFUSALS)
def test_a_shipped_table_is_laid_out_for_the_present_situations(rule, layout):
    assert table.shipped(rule).first_row == {decision.key: row for decision, row in layout.first_row.items()}
    assert len(table.shipped(rule).totals) == layout.rows * len(SCORES)


def test_a_table_is_silent_about_a_raise_it_was_not_made_for():
    moves = "raise accept Kh"
    assert table.shipped("stake").mix(view_after(moves, "7s 8s As"))
    assert not table.shipped("stake").mix(view_after(moves, "7s 8s As", ladder="2-6-8"))


def test_a_little_self_play_learns_which_hands_accept_a_remainder(layout):
    from bots.training.truc.regret import Solver
    from bots.training.truc.rounding import table_of

    solver = Solver(layout)
    solver.solve([(1, 4)], rounds=3)
    learned = table.unpack(table.pack(table_of(solver)))
    for cards, answer in (("7s 7d 7c", Call.ACCEPT), ("9s 9d 9c", Call.REFUSE)):
        state = truc.start(dealer=1, score=(11, 8)).deal([cards.split(), ["Kh", "Qh", "Ah"]])
        mix = learned.mix(state.play(cards[:2]).play("remainder").view(0))
        assert max(mix, key=mix.get) is answer


def test_a_best_response_gains_little_from_a_hand_of_hards_and_much_from_a_careless_one(layout):
    from bots.training.truc.regret import Solver
    from bots.training.truc.response import one_hand
    from bots.training.truc.rounding import mix_of

    solver, scores = Solver(layout), [(12, 12), (7, 10), (3, 5), (1, 4)]
    worth = {needs: hard.winning_chance(12 - needs[0], 12 - needs[1], False) for needs in solver.prospects}

    def gains(mix):
        first, second = (one_hand(layout, mix, seat, scores, worth) for seat in (NON_DEALER, DEALER))
        return [(first[needs] - second[needs]) / 2 for needs in scores]

    assert all(0 < gain < 0.01 for gain in gains(mix_of(table.shipped("stake"), solver)))
    assert all(gain > 0.05 for gain in gains(solver.average()))
