"""The networks of Kakajale's levels, and their training."""

from random import Random

import pytest

import engine
from bots.kakajale import network
from bots.kakajale.features import Position, StudiedPosition
from bots.kakajale.network import ONE
from bots.kakajale.outlook import choices
from bots.training import kakajale as training
from bots.training.kakajale import fit, untrained
from tests.engine.kakajale_positions import after, position

pytestmark = pytest.mark.slow


def plain_cost(net, features):
    units = [
        sum(column) for column in zip(*(net.rows[one] for one in features if one in net.rows), strict=True)
    ]
    for layer in net.layers:
        units = [
            b + sum(w * max(0, unit) for w, unit in zip(ws, units, strict=True)) // ONE for b, ws in layer
        ]
    return units[0] / ONE


@pytest.mark.parametrize("level", training.SEES)
def test_packed_rows_give_the_costs_that_plain_sums_do(level):
    state = engine.start("kakajale")
    state = state.deal(state.shuffle(Random(1)))
    while state.public.opening or state.public.top:
        state = state.play(state.moves()[0])
    view, net = state.view(state.turn), network.load(level)
    seen = training.SEES[level](view)
    costs = net.costs(seen, choices(view))
    assert len({cost for _, cost in costs}) > 2
    assert costs == [(move, plain_cost(net, seen.table() + seen.after(move))) for move, _ in costs]


def test_only_hard_remembers_what_a_rival_passed_on():
    view = after(position("5o Ko Ao 2c", "3c 3e", "4b 6c 7c"), "5x1 pass 6x1").view(0)
    kinds = {kind for kind, *_ in StudiedPosition(view).table()} - {
        kind for kind, *_ in Position(view).table()
    }
    assert "single0" in kinds
    assert "single3" not in kinds


def test_training_learns_which_moves_ended_worse(monkeypatch):
    def error(net):
        return sum((plain_cost(net, b) - plain_cost(net, a) - loss) ** 2 for a, b, loss in lessons)

    monkeypatch.setattr(training, "GAMES_A_ROUND", 2)
    rng = Random(1)
    student = training.train(untrained((8, 4), rng), "normal", 1, 0.01, rng)
    lessons = [one for _ in range(6) for one in training.comparisons(network.load("normal"), Position, rng)]
    trained = network.from_bytes(fit(student, lessons * 20, 0.01, rng).to_bytes())
    assert error(trained) < error(student) / 2


def test_the_held_out_rivals_are_not_trained_against():
    assert not {"appraiser", "tallier", "spoiler"} & set(training.OPPONENTS)
