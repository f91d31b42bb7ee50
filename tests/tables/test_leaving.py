"""Nothing final happens without a question."""

import pytest

from telebot.features.ranks.standings import recent_results
from telebot.tables.public import Status
from tests.harness.reading import keys


async def results(world, user):
    return await world.parts.database.run(recent_results, await world.player_id(user), 9)


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_it_says_the_cost_and_waits_for_an_answer(world, command):
    table = await world.game("kakajale", world.ben, world.cris)
    question = await world.say(world.ben, command)
    assert "last place" in question.text
    await world.tap(world.cris, question, "Confirm")
    await world.tap(world.ben, question, "Cancel")
    assert question.deleted
    assert ((await table.get()).status, len((await table.get()).players)) == (Status.PLAYING, 2)


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_an_answer_about_one_game_does_not_give_up_the_next(world, command):
    table = await world.game("truc", world.ben, world.cris)
    question = await world.say(world.ben, command)
    await table.skip_to_end()
    await table.play_again()
    await world.tap(world.ben, question, "Confirm")
    assert ((await table.get()).status, (await table.get()).round.quitters) == (Status.PLAYING, ())


async def test_leave_on_the_previous_games_message_asks_first(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_to_end()
    end = await table.board()
    leave = end.button("Leave")
    await table.play_again()
    await world.tap(world.ben, end, data=leave.data)
    assert "last place" in world.last().text and await table.seat_of(world.ben) == 1


async def test_an_admin_whose_own_game_is_over_is_asked_which_table_to_stop(world):
    own = await world.game("truc", world.ane)
    await own.skip_to_end()
    other = await world.game("kakajale", world.ben)
    question = await world.say(world.ane, "/stop", reply_to=world.ben.say(world.group, "hello"))
    assert "Which table?" in question.text
    assert [(await one.get()).status for one in (own, other)] == [Status.OVER, Status.PLAYING]
    await world.tap(world.ane, question, data=f"stop:{own.id}")
    assert [(await one.get()).status for one in (own, other)] == [Status.CLOSED, Status.PLAYING]


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_stopping_solo_before_a_move_is_free_and_keeps_the_cards(world, game):
    table = await world.solo(game, world.ane)
    await table.on_turn()
    hand = (await table.view_of(world.ane)).hand
    assert "no cost" in (await world.whisper(world.ane, "/stop")).text
    assert "no game" in (await world.whisper(world.ane, "/table")).text
    await world.restart(down_for=30 * 86400)
    again = await world.solo(game, world.ane)
    assert (await again.view_of(world.ane)).hand == hand
    assert not await results(world, world.ane)
    await again.move()
    assert "loss" in (await world.whisper(world.ane, "/stop")).text


async def test_a_paused_board_and_an_end_both_let_an_outsider_join(world):
    table = await world.game("kakajale", world.ane)
    await world.wait(600)
    assert "tap Join" in (await table.tap(world.ben, "Resume")).text
    await table.tap(world.ben, "Join")
    await table.tap(world.ane, "My cards")
    await table.skip_to_end()
    assert "tap Join" in (await table.tap(world.cris, "Play again")).text
    assert "next game" in (await table.tap(world.cris, "Join")).text


async def test_erasing_ones_data_takes_the_solo_screen_away(world):
    await (await world.solo("kakajale", world.ane)).on_turn()
    menu = await world.whisper(world.ane, "/privacy")
    await world.tap(world.ane, menu, data=f"erase:{await world.player_id(world.ane)}")
    assert not any(keys(one) or "Your turn" in one.text for one in world.ane.private.messages)


async def test_only_whoever_was_asked_can_cancel(world):
    await world.game("kakajale", world.ane, world.ben)
    question = await world.say(world.ane, "/stop")
    assert "someone else" in (await world.tap(world.ben, question, "Cancel")).text
    await world.tap(world.ane, question, "Cancel")
    assert question.deleted


async def test_someone_who_has_gone_out_keeps_their_place_after_leaving(world):
    table = await world.game("kakajale", *world.people[:4])
    await table.skip_until(lambda now: now.state.public.finished)
    user = await table.user_at((await table.get()).state.public.finished[0])
    await world.say(user, "/leave")
    assert f"{user.name}\xa0🏁" in await table.text()
