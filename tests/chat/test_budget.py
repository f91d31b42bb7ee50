from itertools import pairwise
from random import Random

import pytest

from telebot.chat.delivery.chat_queue import Budget


def spend_eagerly(budget, count, when, now=1000):
    times = []
    for _ in range(count):
        now = max(now, when())
        budget.spend(now)
        times.append(now)
    return times


def test_a_busy_group_gets_its_whole_minute_and_never_a_long_gap():
    budget = Budget(20)
    times = spend_eagerly(budget, 201, budget.paced_at)
    assert times[0] == times[2] < times[3]
    assert times[-1] - times[0] == pytest.approx(605)
    assert max(after - before for before, after in pairwise(times)) < 3.4


@pytest.mark.parametrize("per_minute", [1, 4, 20, 60])
def test_no_mix_of_messages_passes_the_limit(per_minute):
    budget, rng = Budget(per_minute), Random(per_minute)
    ways = [budget.limit_at, budget.steady_at, budget.paced_at, lambda: budget.paced_at(spare=True)]
    times = spend_eagerly(budget, 500, lambda: rng.choice(ways)())
    assert min(last - first for first, last in zip(times, times[per_minute:], strict=False)) > 60


def test_a_spare_message_never_holds_up_the_one_after_it():
    budget, now = Budget(20), 1000
    for _ in range(100):
        now = max(now, budget.paced_at(spare=True))
        budget.spend(now)
        assert budget.paced_at() <= now + 1e-6


def test_what_was_borrowed_slows_the_board_and_holds_back_the_rest():
    budget = Budget(20)
    assert set(spend_eagerly(budget, 7, budget.limit_at)) == {1000}
    assert budget.paced_at() > 1015
    times = spend_eagerly(budget, 40, budget.steady_at)
    assert max(after - before for before, after in pairwise([1000, *times])) < 4.4
