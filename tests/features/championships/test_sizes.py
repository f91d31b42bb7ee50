"""The largest championships and invitations keep to the lines that a phone shows."""

import re

import pytest

from telebot.screens.phone import FOLDED_LINES, GROUP_WIDTH, MOST_LINES, PRIVATE_WIDTH, Room
from tests.harness.championship import ChampionshipInChat, message_with

pytestmark = pytest.mark.sqlite_only


def lines_in_sight(message):
    html = re.sub("(?s)<blockquote expandable>.*?</blockquote>", "\n".join("…" * FOLDED_LINES), message.html)
    return Room(GROUP_WIDTH if message.chat.id < 0 else PRIVATE_WIDTH).lines(html)


def crowd(world, count):
    return [world.sandbox.add_user(f"Maria Dolores {number}") for number in range(count)]


@pytest.fixture
async def world(make_world):
    return await make_world(default_language="eu")


async def test_a_knockout_of_thirty_two(world):
    held = await ChampionshipInChat.open(world, "truc", world.ane, *crowd(world, 31))
    assert lines_in_sight(held.message) <= MOST_LINES
    await held.tap(world.ane, "draw")
    assert lines_in_sight(held.message) <= MOST_LINES and "Maria Dolores 30" in held.message.text


async def test_an_evening_of_twelve(world):
    guests = crowd(world, 11)
    held = await ChampionshipInChat.open(world, "kakajale", world.ane, *guests)
    seen = [lines_in_sight(held.message)]
    await world.wait(600)
    await held.tap(world.ane, "draw")
    table = (await held.matches())[1]
    seen.append(lines_in_sight(call := message_with(world.group, "ready")))
    for guest in guests:
        await world.tap(guest, call, data=f"ready:{table.id}")
    await table.skip_to_end()
    seen += [lines_in_sight(await table.board()), lines_in_sight(held.message)]
    assert max(seen) <= MOST_LINES, seen


async def test_an_invitation_for_twelve(world):
    guests = crowd(world, 10)
    table = await world.invitation("kakajale", world.ane, *guests)
    assert max([lines_in_sight(await table.board(one)) for one in (world.ane, guests[0])]) <= MOST_LINES
