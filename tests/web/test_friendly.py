"""Friendly tables on the live table."""

import pytest
from playwright.async_api import expect

from telebot.tables.turns import IDLE_SECONDS


async def friendly(world, game="truc"):
    table = await world.lobby(game, world.ane, world.ben)
    await table.tap(world.ane, "Friendly")
    await table.tap(world.ane, "Start")
    first = await table.on_turn()
    return table, first, world.ben if first is world.ane else world.ane


async def test_it_is_marked_has_no_clock_and_gives_a_hint_to_whoever_is_on_turn(world, visit):
    table, first, second = await friendly(world)
    page, other = await visit(first, table), await visit(second, table)
    assert "🤝" in page.table["heading"] and page.table["clock"] is other.table["clock"] is None
    assert (page.table["actions"], other.table["actions"]) == (["hint"], [])
    assert "rating" not in (await page.ask("hint"))["hint"]


async def test_an_idle_seat_is_handed_to_a_bot_and_taken_back(world, visit):
    table, first, second = await friendly(world)
    page, other, watcher = [await visit(user, table) for user in (first, second, world.cris)]
    at = {"game": other.table["game"], "step": other.table["step"]}
    assert "refused" in await other.ask("relieve", **at)
    await world.wait(IDLE_SECONDS + 1)
    offered = [(await one.sync()).table["actions"] for one in (page, other, watcher)]
    assert offered == [["hint"], ["relieve"], []]
    assert "refused" not in await other.ask("relieve", **at)
    assert (await page.sync()).table["actions"] == ["resume"]
    await page.ask("resume")
    assert not page.table["seats"][page.table["you"]]["away"]


async def test_lessons_come_one_at_a_time_and_count_only_once_they_have_been_seen(world, visit):
    table, first, _ = await friendly(world)
    goal = (await visit(first, table)).table["guidance"]
    await table.move("raise")
    await table.move("accept")
    page = await visit(first, table)
    assert goal.count("📘") == 1 and page.table["guidance"] == goal
    await page.confirm()
    assert (await visit(first, table)).table["guidance"] == goal
    await page.move(page.cards[0])
    assert page.table["guidance"] not in ("", goal)
    taught = (await world.parts.players.find(first.id)).settings.lessons
    assert "truc-goal" in taught and "raise" not in taught


async def test_a_rated_game_in_a_group_has_no_lessons(world, visit):
    assert (await visit(world.ane, await world.game("truc", world.ane, world.ben))).table["guidance"] == ""


async def test_the_next_game_is_friendly_until_everyone_has_agreed_to_points(world, visit):
    table, _, _ = await friendly(world)
    await table.skip_to_end()
    ane, ben = await visit(world.ane, table), await visit(world.ben, table)
    assert ben.table["actions"] == ["again"]
    await ane.ask("rated")
    assert (await ben.sync()).table["actions"] == ["again", "switch"] and "Ben" in ben.table["notes"][-1]
    assert ane.table["actions"] == ["again"]
    for page in (ane, ben):
        await page.ask("again", game=1)
    assert (await table.get()).game_number == 2 and not (await table.get()).is_rated

    await table.skip_to_end()
    for page in (ane, ben):
        await page.ask("rated")
    assert (await table.get()).is_rated and "🤝" not in ben.table["heading"]


@pytest.mark.slow
async def test_a_tap_for_play_again_is_no_vote_for_points(world, phone_of, visit):
    table, _, _ = await friendly(world)
    await table.skip_to_end()
    world.guard_double_taps(30)  # however slow the browser is
    page = (await phone_of(world.ben, table)).page
    await expect(page.locator('#controls [data-key="again"]')).to_be_visible()
    await (await visit(world.ane, table)).ask("rated")
    await page.locator('#controls [data-key="rated"]').click()
    await page.wait_for_timeout(300)
    await world.wait(0.1)
    assert not (await table.get()).is_rated
