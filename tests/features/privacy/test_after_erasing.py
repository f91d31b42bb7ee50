"""After an erasure, the player gets only its confirmation, and nobody is shown their name again."""

import asyncio

import pytest

from telebot.features.privacy import feature as privacy
from tests.features.coach.test_chat import lost_game_of_truc, play_for_the_game
from tests.features.coach.test_chat import worker as worker
from tests.harness.championship import ChampionshipInChat
from tests.harness.privacy import erase
from tests.harness.stage import until

NAME = "Zurinetxo"


@pytest.fixture
def user(world):
    world.ben.name = NAME
    return world.ben


async def question(world, user):
    page = await world.whisper(user, "/privacy")
    await world.tap(user, page, "Erase")
    return page


def check_calls_since(world, made, user, page):
    for call in world.sandbox.calls[made:]:
        if call.method.startswith(("send", "edit")):
            assert NAME not in str(call.params), call.method
            if str(call.params.get("chat_id")) == str(user.id):
                assert call.params.get("message_id") == page.id, call.params
    assert "is erased" in page.text


async def erase_and_check(world, user):
    page, made = await question(world, user), len(world.sandbox.calls)
    await world.tap(user, page, "Confirm")
    await world.wait(5)
    check_calls_since(world, made, user, page)


async def test_a_review_and_an_export_in_the_making_are_not_sent(world, user, worker, monkeypatch):
    end, menu = await lost_game_of_truc(world, user), await world.whisper(user, "/privacy")
    page, export = await question(world, user), privacy.export

    async def slowly(*arguments):
        document = await export(*arguments)
        await worker.may_go.wait()
        return document

    monkeypatch.setattr(privacy, "export", slowly)
    worker.may_go.clear()
    made = len(world.sandbox.calls)
    await user.tap(menu, "Send me").answered()
    user.tap(end, "Review")
    await until(lambda: worker.given)
    await user.tap(page, "Confirm").answered()
    worker.may_go.set()
    await world.wait(5)
    check_calls_since(world, made, user, page)


async def test_no_news_comes_of_the_games_that_it_ends(world, user):
    await world.game("truc", user)
    await world.game("truc", user, world.cris)
    private = await world.invitation("truc", world.ane, user)
    await private.tap(world.ane, "Start")
    await erase_and_check(world, user)
    assert NAME not in (await private.board(world.ane)).text


async def test_replies_that_wait_are_dropped_or_drawn_again(world, user):
    await (await world.game("truc", world.ane, user)).skip_to_end()
    page, before = await question(world, user), await world.say(world.ane, "/ranking")
    assert NAME in before.text
    world.expected_errors.append("Too Many Requests")
    for chat, asker, command in (
        (user.private, user, "/my_rank"),
        (world.group, world.ane, "/ranking"),
        (world.ane.private, world.ane, "/my_rank"),
    ):
        world.sandbox.fail("sendMessage", chat, status=429)
        await world.say(asker, command, chat)
    made = len(world.sandbox.calls)
    await world.tap(user, page, "Confirm")
    await world.wait(30)
    check_calls_since(world, made, user, page)
    assert world.last() is not before and "leaderboard" in world.last().text
    assert "Player · you won" in world.last(world.ane.private).text


async def test_a_table_that_they_had_left_loses_the_name(world, user):
    table = await world.game("truc", world.ane, user)
    await play_for_the_game(table)
    await table.tap(user, "Leave")
    assert await world.player_id(user) not in (await table.get()).players and NAME in await table.text()
    await erase_and_check(world, user)
    assert NAME not in await table.text()


async def test_so_does_a_rivals_private_panel(world, user):
    await world.choose(world.ane, hand_place="private")
    table = await world.game("kakajale", world.ane, user, world.cris)
    await table.skip_until(lambda now: now.step > 4 and now.turn == 0)
    panel = world.last(world.ane.private)
    assert NAME in panel.text
    await erase_and_check(world, user)
    assert NAME not in panel.text


@pytest.mark.parametrize("has_withdrawn", [False, True])
async def test_a_championship_loses_the_name(world, user, has_withdrawn):
    cup = await ChampionshipInChat.start(world, "kakajale", world.ane, user, world.cris)
    table = (await cup.matches())[1]
    await table.skip_to_end()
    if has_withdrawn:
        await cup.confirm(user, "retire")
    assert NAME in cup.message.text and NAME in await table.text()
    await erase_and_check(world, user)
    assert NAME not in cup.message.text and NAME not in await table.text()


async def test_a_championship_that_it_ends_is_last_drawn_without_the_name(world, user):
    cup = await ChampionshipInChat.start(world, "kakajale", world.ane, user)
    await (await cup.matches())[1].skip_to_end()
    standings = cup.message
    await erase_and_check(world, user)
    assert "wins the txapela" in standings.text and NAME not in standings.text


async def test_a_call_that_fails_meanwhile_is_not_tried_again(world, user):
    await world.solo("truc", user)
    page = await question(world, user)
    world.expected_errors.append("Internal Server Error")
    world.sandbox.fail("sendMessage", user.private)
    world.sandbox.faults.planned[0].delay = answered = asyncio.Event()
    user.say(user.private, "/help")
    await until(lambda: not world.sandbox.faults.planned)
    await user.tap(page, "Confirm").answered()
    answered.set()
    await world.wait(5)
    assert world.last(user.private) is page and "is erased" in page.text


async def test_they_can_play_again_at_once(world, user):
    await world.solo("truc", user)
    await erase(world, user)
    table = await world.solo("truc", user)
    await table.skip_to_end()
    assert NAME in await table.text()


async def test_after_several_finished_games_there_is_one_confirmation_in_their_language(world, user):
    await world.choose(user, language="es", hand_place="private")
    for kind in ("kakajale", "truc"):
        await (await world.solo(kind, user)).skip_to_end()
        private = await world.invitation(kind, world.ane, user)
        await private.tap(world.ane, "Start")
        await private.skip_to_end()
    await (await world.game("truc", world.ane, user)).skip_to_end()
    await (await world.daily(user)).skip_to_end()
    page = await world.whisper(user, "/privacy")
    await world.tap(user, page, "Borrar")
    made = len(world.sandbox.calls)
    await world.tap(user, page, "Confirmar")
    await world.wait(3600)
    own = [one for one in world.sandbox.calls[made:] if str(one.params.get("chat_id")) == str(user.id)]
    assert {one.params.get("message_id") for one in own if one.method != "deleteMessage"} == {page.id}
    assert world.last(user.private) is page and page.text.startswith("He borrado tus datos")
