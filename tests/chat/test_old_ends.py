"""An end stays in the chat when the next game begins, with only the buttons that still work."""

import pytest

from tests.harness.reading import labels


@pytest.mark.parametrize("is_solo", [False, True])
async def test_it_stops_offering_the_next_game_and_keeps_its_review(world, is_solo):
    table = await (world.solo("truc", world.ane) if is_solo else world.game("truc", world.ane, world.ben))
    await table.skip_to_end()
    end = await table.board()
    assert end.button("Play again")
    await table.play_again()
    await table.on_turn()
    assert await table.board() is not end and not end.deleted and end.photo
    assert end.button("Review") and not any("Play again" in one or "Leave" in one for one in labels(end))
