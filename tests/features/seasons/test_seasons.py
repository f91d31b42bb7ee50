"""Monthly champions and the hall of fame. Every `world` starts on 15 January 2027."""

import re
from datetime import UTC, datetime

import pytest

from telebot.features.seasons import honours
from telebot.features.seasons.honours import Honour
from telebot.hosting import bans
from tests.harness.ledger import NOW, in_order
from tests.harness.privacy import erase, export

pytestmark = pytest.mark.lowest_versions

DAY = 86_400


def at(*date):
    return datetime(*date, tzinfo=UTC).timestamp()


async def cast(world, ledger, chat=None):
    group = await world.parts.groups.find((chat or world.group).id)
    return group.id, *(ledger.player(user.id, user.name) for user in world.people[:4])


def sweep(ledger, group, winner, loser, when, kind="truc"):
    order = (winner, loser) if kind == "truc" else (winner, None, loser)
    for _ in range(5):
        ledger.record(kind, in_order(*order), group, ended_at=when)


def news(chat):
    return [one.text for one in chat.messages if "🎉 We have" in one.text]


def crowned(text):
    return re.findall(r"(\w+): 🏅 (.+) ·", text)


async def hall(world, chat=None):
    page = await world.say(world.fran, "/ranking", chat)
    await world.tap(world.fran, page, "Hall of fame")
    return page


async def test_it_is_announced_once_after_the_next_games_first_move_however_late(world, ledger):
    chat = await world.add_group("Basic", supergroup=False)
    here, ane, ben, cris, _ = await cast(world, ledger, chat)
    sweep(ledger, here, ane, ben, NOW)
    sweep(ledger, here, cris, ben, NOW, "kakajale")
    table = await world.game("truc", world.ane, world.ben, chat=chat)
    await table.move()  # The month is not over.
    await world.insist(world.ane, "/stop", chat)
    chat.upgrade()
    await world.wait(1)
    heard = len(chat.messages)
    await world.restart(down_for=100 * DAY)
    await world.wait(120)
    assert len(chat.messages) == heard

    first = await world.game("truc", world.ane, world.ben, chat=chat)
    second = await world.game("truc", world.cris, world.dani, chat=chat)
    assert not news(chat)
    taps = [(await one.on_turn(), await one.board(), await one.key("raise")) for one in (first, second)]
    for user, board, key in taps:
        user.tap(board, key)
    await world.wait(1)
    (text,) = news(chat)
    assert "January 2027" in text and crowned(text) == [("Kakajale", "Cris"), ("Truc", "Ane")]
    await world.restart()
    await first.move()
    assert news(chat) == [text] and crowned((await hall(world, chat)).text) == crowned(text)


async def test_it_takes_only_spare_room_and_outlasts_a_failure_and_a_restart(make_world, ledger):
    world = await make_world(real_pace=True)
    here, ane, ben, *_ = await cast(world, ledger)
    sweep(ledger, here, ane, ben, at(2026, 12, 5))
    table = await world.game("truc", world.ane, world.ben)
    await table.move()
    await world.until(table.is_drawn)
    assert not news(world.group)
    world.expected_errors.append("Internal Server Error")
    world.sandbox.fail("sendMessage", world.group)
    await world.until(lambda: not world.sandbox.faults.planned, step=0.1)
    await world.restart(down_for=61)
    assert not news(world.group)
    await table.move()
    await world.wait(15)
    assert [crowned(one) for one in news(world.group)] == [[("Truc", "Ane")]]


async def test_a_month_ends_by_the_time_zone(make_world, ledger):
    world = await make_world(timezone="Europe/Madrid")
    here, ane, ben, *_ = await cast(world, ledger)
    sweep(ledger, here, ane, ben, at(2027, 1, 31, 22, 59))
    await world.restart(down_for=at(2027, 1, 31, 23, 1) - NOW)
    await (await world.game("truc", world.cris, world.dani)).skip_to_end()
    assert [crowned(one) for one in news(world.group)] == [[("Truc", "Ane")]]
    text = (await world.say(world.ane, "/ranking")).text
    assert "February" in text and "Cris" in text and "Ane" not in text


async def test_the_hidden_the_banned_and_the_erased_are_not_named(world, ledger):
    here, ane, ben, cris, dani = await cast(world, ledger)
    for month, winner in enumerate((ane, ben, cris), 9):
        sweep(ledger, here, winner, dani, at(2026, month, 5))
    sweep(ledger, here, ane, dani, at(2026, 11, 6))  # second to Cris, by the tie-break
    page = await hall(world)
    assert [name for _, name in crowned(page.text)] == ["Cris", "Ben", "Ane"]
    (honour,) = (await export(world, world.cris))["honours"]
    assert (honour["group"], honour["month"], honour["figures"]["points"]) == ("Friends", "2026-11", 50)

    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Hide me")
    ledger.run(bans.add, world.ben.id, NOW)
    await erase(world, world.cris)
    sweep(ledger, here, ane, dani, at(2026, 12, 5))
    await (await world.game("truc", world.eli, world.fran)).move()
    assert not news(world.group) and "No champion yet" in (await hall(world)).text
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Show me")
    text = (await hall(world)).text
    assert crowned(text) == [("Truc", "Ane")] and "September" in text
    assert [one["player_id"] for one in ledger.rows(Honour)] == [ane, ben]


async def test_an_empty_leaderboard_leads_to_the_hall_too(world):
    assert "at least 5 games" in (await world.say(world.ane, "/ranking")).text
    assert "No champion yet" in (await hall(world)).text


async def test_the_hall_pages_and_keeps_the_latest(world, ledger, monkeypatch):
    monkeypatch.setattr(honours, "MOST_KEPT", 10)
    world.ane.name = "<b>&/stop"
    here, ane, ben, *_ = await cast(world, ledger)
    for month in range(1, 12):
        sweep(ledger, here, ane, ben, at(2026, month, 5))
    page = await hall(world)
    assert "1/2" in page.text and crowned(page.text) == [("Truc", "<b>&∕stop")] * 8
    await world.tap(world.ben, page, "▶️")
    assert re.findall(r"(\w+) 2026", page.text) == ["March", "February"]
    await world.tap(world.ben, page, data="hall:999999999")
    assert "2/2" in page.text
    await world.tap(world.ben, page, "Back")
    assert "leaderboard" in page.text
    private = await world.whisper(world.ben, "/help")
    assert "Each group" in (await world.tap(world.ben, private, data="hall:1")).text
    await (await world.game("truc", world.ane, world.ben)).move()
    assert [len(crowned(one)) for one in news(world.group)] == [4]
