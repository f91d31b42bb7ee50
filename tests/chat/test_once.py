"""What is said once never goes twice, and is not lost to a call that surely failed."""

import pytest

from telebot.chat.bot_api import transport
from telebot.demo.sandbox.faults import DROPPED
from telebot.features.championships import screens
from tests.features.championships.test_knockout import win_quickly
from tests.harness.championship import ChampionshipInChat


def having(chat, words):
    return [one for one in chat.messages if one.from_bot and words in one.text]


@pytest.fixture(params=["late", "dropped", "refused"])
def trouble(request, world, monkeypatch):
    """For the next such call. Only one that is refused has not arrived."""

    def plan(method, chat):
        if request.param == "late":
            monkeypatch.setattr(transport, "SEND_SECONDS", 0.3)
            world.sandbox.slow_down(method, 0.6, chat, after_effect=True)
        elif request.param == "dropped":
            world.sandbox.fail(method, chat, DROPPED, after_effect=True)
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


async def test_the_txapela(world, trouble, monkeypatch):
    cup = await ChampionshipInChat.start(world, "truc", *world.people[:4])
    draw = screens.txapela

    def draw_with_trouble(*arguments):
        monkeypatch.setattr(screens, "txapela", draw)
        trouble("sendPhoto", world.group)
        return draw(*arguments)

    monkeypatch.setattr(screens, "txapela", draw_with_trouble)
    while matches := await cup.matches():
        for table in matches.values():
            await win_quickly(cup, table)
    await world.wait(60)
    await world.restart()
    assert not world.sandbox.faults.planned
    assert len(having(world.group, "until the next champion")) == 1
