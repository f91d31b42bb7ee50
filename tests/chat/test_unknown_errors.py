"""Refusals that we have no phrase for, and sends that are slow."""

import asyncio
import logging

import pytest

from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.demo.sandbox import Message
from telebot.tables.public import Status
from tests.harness.reading import calls_in, keys, labels, timeouts

RESTRICTED = {"status": 400, "description": "Bad Request: CHAT_RESTRICTED"}
ODD = [
    RESTRICTED,
    {"status": 400, "description": "Bad Request: have no write access to the chat"},
    {"status": 403, "description": "Forbidden: something new"},
    {"status": 404, "description": "Not Found"},
    {"status": 413, "description": "Request Entity Too Large"},
]


def warnings(caplog):
    return "\n".join(one.getMessage() for one in caplog.records if one.levelno == logging.WARNING)


def refused(world):
    return sum(call.injected for call in world.sandbox.calls)


@pytest.mark.parametrize("error", ODD, ids=lambda error: error["description"])
async def test_a_refused_board_is_logged_and_posted_afresh(world, caplog, error):
    table = await world.game("truc", world.ane, world.ben)
    user, old = await table.on_turn(), await table.board()
    world.sandbox.fail(chat=world.group, **error)
    await table.press(user, "low")
    assert error["description"].removeprefix("Bad Request: ").lower() in warnings(caplog).lower()
    assert old.deleted and await table.is_drawn()
    await table.play_on()


async def test_a_second_refusal_pauses_the_table_where_people_see_it(world):
    table = await world.game("truc", world.ane, world.ben)
    user, board = await table.on_turn(), await table.board()
    world.sandbox.fail(chat=world.group, times=2, **RESTRICTED)
    await table.press(user, "low")
    assert "I couldn't write here" in board.text
    await world.tap(user, board, "Resume")
    await table.play_on()


@pytest.mark.parametrize("error", [RESTRICTED, {"status": 400, "description": "MESSAGE_ID_INVALID"}])
@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("what", ["game", "lobby", "end", "solo"])
async def test_a_board_that_is_always_refused_rests_until_it_is_tapped(world, what, restarts, error):
    opening = {"solo": world.solo, "lobby": world.lobby}.get(what, world.game)
    table = await opening("truc", world.ane, *[world.ben] * (what in ("game", "end")))
    user = world.ben if what == "lobby" else await table.on_turn()
    if what == "end":
        for move in ("remainder", "accept"):
            await table.move(move)
        await table.press(user := await table.on_turn(), "fold")
    board = await table.board()
    world.sandbox.fail(chat=table.chat, times=1000, **error)
    await world.tap(user, board, await table.key("fold") if what == "end" else board.buttons[0][0])
    await world.wait(600)
    assert refused(world) == 3 and timeouts(await table.get()) == 0
    world.sandbox.faults.planned.clear()
    if restarts:
        await world.restart()
    await world.tap(user, board, board.buttons[0][0])
    assert world.last(table.chat) is await table.board() is not board
    assert (await table.get()).status is {"lobby": Status.LOBBY, "end": Status.OVER}.get(what, Status.PLAYING)


async def test_a_picture_that_is_always_refused_leaves_its_text(world):
    world.sandbox.fail("sendPhoto", status=400, description="Bad Request: IMAGE_PROCESS_FAILED", times=1000)
    for table in (await world.game("truc", world.ane), await world.solo("truc", world.ben)):
        await table.play_on()
    made = refused(world)
    await world.wait(60)
    assert refused(world) == made


async def test_a_solo_screen_left_behind_by_a_block_comes_back_at_a_tap(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    board = await table.board()
    world.ane.private.blocked = True
    await world.tap(world.ane, board, board.buttons[0][0])
    world.ane.unblock_bot()
    await world.tap(world.ane, board, board.buttons[0][0])
    assert board.deleted and world.last(world.ane.private) is await table.board()


@pytest.mark.parametrize("error", ODD, ids=lambda error: error["description"])
async def test_a_refused_reply_or_menu_is_tried_once_more_and_closes_nothing(world, caplog, error):
    table = await world.lobby("truc", world.ben)
    world.sandbox.fail("sendMessage", **error)
    menu = await world.say(world.ane, "/rules")
    assert "1/" in menu.text and warnings(caplog)
    world.sandbox.fail("editMessageText", times=1000, **error)
    await world.tap(world.ane, menu, "▶️")
    await world.wait(120)
    assert refused(world) == 3 and (await table.get()).status is Status.LOBBY


@pytest.mark.parametrize("method", ["answerCallbackQuery", "deleteMessage"])
async def test_a_refused_answer_or_deletion_is_logged(world, caplog, method):
    table = await world.game("truc", world.ane, world.ben)
    old = await table.board()
    world.sandbox.fail(method, after_effect=method != "deleteMessage", **RESTRICTED)
    await table.tap(world.ane, "My cards")
    await world.say(world.ane, "/table")
    assert "CHAT_RESTRICTED" in warnings(caplog)
    assert old.deleted or not old.buttons


async def test_a_refused_private_panel_is_posted_afresh(world, caplog):
    await world.choose(world.ane, hand_place="private")
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_to_turn_of(world.ane)
    old = world.last(world.ane.private)
    world.sandbox.fail(chat=world.ane.private, **RESTRICTED)
    await table.move()
    assert old.deleted and "Your cards" in world.last(world.ane.private).text
    assert "CHAT_RESTRICTED" in warnings(caplog)


@pytest.mark.parametrize("method", ["sendMessage", "editEphemeralMessageText"])
async def test_a_refused_panel_in_the_group_gives_way_to_the_private_one(world, caplog, method):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail(method, status=403, description="Forbidden: something new")
    for _ in range(1 if method == "sendMessage" else 2):
        await world.open_panel(table, world.ane)
        await world.wait(2)
    assert "Your cards" in world.last(world.ane.private).text
    assert "something new" in warnings(caplog) and (await table.get()).status is Status.PLAYING


async def test_what_a_description_quotes_stays_out_of_the_log(world, caplog):
    description = 'Bad Request: can\'t parse entities: Unsupported start tag "Zipi" at byte offset 4'
    world.sandbox.fail("sendMessage", status=400, description=description)
    await world.say(world.ane, "/help")
    assert "parse entities" in warnings(caplog) and "zipi" not in warnings(caplog).lower()


@pytest.fixture
def unacknowledged(world, monkeypatch):
    """The next send arrives, but the bot gives up waiting for Telegram to say so."""
    do_request = AiohttpRequest.do_request

    async def impatient(self, url, *arguments, **named):
        if url.endswith("sendMessage") and world.sandbox.faults.planned:
            named["read_timeout"] = 0.3
        return await do_request(self, url, *arguments, **named)

    monkeypatch.setattr(AiohttpRequest, "do_request", impatient)
    return lambda: world.sandbox.slow_down("sendMessage", asyncio.Event(), after_effect=True)


async def test_a_reply_that_timed_out_is_not_repeated(world, unacknowledged):
    unacknowledged()
    await world.say(world.ane, "/help")
    await world.wait(60)
    assert sum("How to play" in one.text for one in world.group.messages) == 1


async def test_a_slow_lobby_is_posted_once_whatever_happens_meanwhile(world):
    world.sandbox.slow_down("sendMessage", acknowledged := asyncio.Event(), after_effect=True)
    world.ane.say(world.group, "/kakajale")
    while "Join" not in " ".join(labels(lobby := world.last())):
        await asyncio.sleep(0.005)
    await world.ben.tap(lobby, "Join").answered()
    world.clock.time += 11
    acknowledged.set()
    await world.wait(5)
    assert [one for one in world.group.messages if "Host:" in one.text] == [lobby]
    assert "Ben" in lobby.text


@pytest.mark.parametrize("then", ["", "/stop"])
async def test_a_stray_lobby_goes_when_it_is_tapped(world, unacknowledged, then):
    unacknowledged()
    await world.lobby("kakajale", world.ane)
    stray, _ = (one for one in world.group.messages if "Host:" in one.text)
    if then:
        await world.say(world.ane, then)
    await world.tap(world.ben, stray, "Join")
    assert stray.deleted and ("closed" if then else "Ben") in world.last().text


async def test_a_copy_below_the_board_goes_when_it_is_tapped(world):
    """As a process leaves one that is killed before it has noted its send."""
    table = await world.game("truc", world.ane, world.ben)
    board = await table.board()
    copy = world.group.post(Message(world.group, board.content))
    await world.tap(world.ane, copy, "My cards")
    assert copy.deleted and not board.deleted


async def test_a_stray_solo_screen_goes_when_it_is_tapped(world):
    world.sandbox.fail("sendPhoto", status=502, after_effect=True)
    table = await world.solo("truc", world.ane)
    stray = next(one for one in world.ane.private.messages if one.photo)
    await world.tap(world.ane, stray, "Hint")
    assert stray.deleted and keys(await table.board())


async def test_forged_data_deletes_no_other_message(world):
    other, menu = await world.game("truc", world.cris), await world.say(world.ane, "/help")
    table = await world.game("truc", world.ane, world.ben)
    deleted = len(calls_in(world, world.group, "deleteMessage"))
    for message in (await other.board(), menu):
        await world.tap(world.ane, message, data=f"m:{table.id}:1:0:low")
    assert len(calls_in(world, world.group, "deleteMessage")) == deleted
