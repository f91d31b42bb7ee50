"""A chat's tries come further apart while Telegram keeps failing, and only then."""

from itertools import pairwise

from telegram.error import NetworkError

from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.errors import Unavailable

GATEWAY = NetworkError("Bad Gateway")


def queue(world, key, *outcomes):
    """Each try raises the next outcome, or gives it as whether it made a call. Gives the tries' times."""
    left, times = list(outcomes), []

    async def run(chat_id):
        times.append(world.clock.now())
        if isinstance(outcome := left.pop(0), Exception):
            raise outcome
        return outcome

    world.parts.outbox.add(world.group.id, key, SendJob(Priority.BOARD, run))
    return times


def gaps(times):
    return [round(later - earlier, 1) for earlier, later in pairwise(times)]


async def test_an_outage_of_the_database_does_not_count_against_the_chat(world):
    times = queue(world, "board", *[Unavailable()] * 4, GATEWAY, True)
    await world.wait(60)
    assert gaps(times) == [0.5, 1, 2, 4, 0.5]


async def test_nor_does_a_job_that_was_withdrawn(world):
    queue(world, "panel", *[GATEWAY] * 5)
    await world.wait(10)
    world.parts.outbox.withdraw(world.group.id, "panel")
    times = queue(world, "board", GATEWAY, True)
    await world.wait(60)
    assert gaps(times) == [0.5]


async def test_nor_one_that_in_the_end_had_nothing_to_send(world):
    queue(world, "panel", *[GATEWAY] * 4, False)
    await world.wait(10)
    times = queue(world, "board", GATEWAY, True)
    await world.wait(60)
    assert gaps(times) == [0.5]
