"""Seating a table at a position, as other tests do."""

import pytest

from engine import IllegalMove
from telebot.features.ranks.rows import Result
from telebot.tables.public import Status
from tests.harness.reading import shows_hand


async def test_given_hands_and_moves_are_shown_stored_and_played_on(world):
    table = await world.lobby("truc", world.ane, world.ben)
    assert await table.deal("7h 7s 8d", "9c 10h Js", dealer=1) is world.ane
    assert await table.skip("raise accept 8d") is world.ben
    await world.restart()
    log = [step.text for step in (await table.get()).log]
    assert log == ["7h 7s 8d|9c 10h Js", "raise", "accept", "8d"]
    assert shows_hand((await table.tap(world.ben, "My cards")).text, "truc", await table.view_of(world.ben))
    await table.move("9c")


async def test_the_rest_of_the_deck_is_dealt_at_random(world):
    table = await world.solo("kakajale", world.ane)
    await table.deal("3o 2o", "", "Ko Kc Ke Kb")
    hands = [set(map(str, hand)) for hand in (await table.get()).state.hands]
    assert hands[0] >= {"3o", "2o"} and hands[2] >= {"Ko", "Kc", "Ke", "Kb"}
    assert len(set.union(*hands)) == 40


async def test_an_illegal_move_changes_nothing(world):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7h 7s 8d", "9c 10h Js", dealer=1)
    with pytest.raises(IllegalMove):
        await table.skip("8d 7h")
    assert (await table.get()).step == 1


async def test_a_skipped_game_ends_and_counts_as_a_played_one(world, ledger):
    table = await world.invitation("kakajale", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    await table.skip_to_end()
    assert (await table.get()).status is Status.OVER
    assert "President:" in (await table.board(world.ben)).text
    assert len(ledger.rows(Result)) == 2
