"""What is said once never goes twice, and is not lost to a call that surely failed."""

from functools import partial

import aiohttp
import pytest

from telebot.chat.bot_api import transport
from telebot.demo.sandbox.faults import DROPPED
from telebot.features.championships import screens
from tests.features.championships.test_knockout import win_quickly
from tests.harness.championship import ChampionshipInChat


def having(chat, words):
    return [one for one in chat.messages if one.from_bot and words in one.text]


@pytest.fixture(params=["late", "dropped", "gateway", "refused"])
def trouble(request, world, monkeypatch):
    """For the next such call. Only one that is refused has not arrived."""

    def plan(method, chat):
        if request.param == "late":
            monkeypatch.setattr(transport, "SEND_SECONDS", 0.3)
            world.sandbox.slow_down(method, 0.6, chat, after_effect=True)
        elif request.param == "dropped":
            world.sandbox.fail(method, chat, DROPPED, after_effect=True)
        elif request.param == "gateway":
            world.sandbox.fail(method, chat, 504, after_effect=True)
        else:
            world.sandbox.fail(method, chat, 500)

    return plan


async def test_the_alert_of_the_next_game(world, trouble):
    await world.whisper(world.ben, "/start")
    await world.say(world.ben, "/nextgame")
    before = len(world.ben.private.messages)
    trouble("sendMessage", world.ben.private)
    await world.lobby("truc", world.ane)
    await world.wait(60)
    await world.restart()
    assert not world.sandbox.faults.planned and len(world.ben.private.messages) == before + 1


async def test_a_reply(world, trouble):
    trouble("sendMessage", world.ben.private)
    await world.whisper(world.ben, "/help")
    await world.wait(60)
    assert len(having(world.ben.private, "/rules")) == 1


async def crown(world, monkeypatch, just_before):
    cup, draw = await ChampionshipInChat.start(world, "truc", *world.people[:4]), screens.txapela

    def draw_after_it(*arguments):
        monkeypatch.setattr(screens, "txapela", draw)
        just_before()
        return draw(*arguments)

    monkeypatch.setattr(screens, "txapela", draw_after_it)
    while matches := await cup.matches():
        for table in matches.values():
            await win_quickly(cup, table)
    await world.wait(60)
    await world.restart()
    assert not world.sandbox.faults.planned
    return having(world.group, "until the next champion")


async def test_the_txapela(world, trouble, monkeypatch):
    assert len(await crown(world, monkeypatch, lambda: trouble("sendPhoto", world.group))) == 1


async def test_a_txapela_that_may_not_be_sent_does_not_come_after_a_restart(world, monkeypatch):
    refuse = partial(world.sandbox.fail, "sendPhoto", world.group, 400, "Bad Request: CHAT_WRITE_FORBIDDEN")
    assert not await crown(world, monkeypatch, refuse)


async def test_a_call_that_found_no_connection_is_made_again(world, monkeypatch):
    request = aiohttp.ClientSession.request

    def time_out_once(session, method, url, **options):
        if url.endswith("sendMessage"):
            monkeypatch.setattr(aiohttp.ClientSession, "request", request)
            raise aiohttp.ConnectionTimeoutError
        return request(session, method, url, **options)

    monkeypatch.setattr(aiohttp.ClientSession, "request", time_out_once)
    await world.whisper(world.ben, "/help")
    assert not having(world.ben.private, "/rules")
    await world.wait(5)
    assert len(having(world.ben.private, "/rules")) == 1


async def test_an_export_that_was_lost_can_be_asked_for_again(world):
    await world.solo("truc", world.ben)
    page = await world.whisper(world.ben, "/privacy")
    world.sandbox.fail("sendDocument", world.ben.private, DROPPED)
    for _ in range(2):
        await world.tap(world.ben, page, "Send me")
        await world.wait(10)
    assert len([one for one in world.ben.private.messages if one.document]) == 1
