"""What is noted of a player's own passes."""

import pytest

from tests.harness.reading import following


@pytest.mark.parametrize("turn_seconds, reminder", [(30, 15), (60, 20)])
async def test_passes_after_the_reminder_leave_no_one_length_to_imitate(make_world, turn_seconds, reminder):
    world = await make_world(turn_seconds=turn_seconds)
    table = await world.game("kakajale", *world.people[:4])
    for _ in range(3):
        await table.play_until(lambda now: following(now) and len(now.state.moves()) > 1)
        await world.wait(reminder + 2)
        await table.move("pass")
    await world.wait(0)
    players = [await world.parts.players.find(user.id) for user in world.people[:4]]
    slow = [seconds for one in players for seconds in one.settings.pass_seconds if seconds > reminder / 2]
    assert len(set(slow)) == 3 and max(slow) < 0.95 * reminder
