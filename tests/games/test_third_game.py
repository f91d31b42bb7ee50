"""A game is one folder and one registration: `high_card` exists only here."""

from pathlib import Path

import pytest
from fluent.runtime import FluentResource

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.tables.public import Status
from tests.games import high_card
from tests.harness.live import live_settings
from tests.harness.reading import labels, timeouts
from tests.web.conftest import session as session
from tests.web.conftest import visit as visit


@pytest.fixture
async def world(make_world):
    words = Path(high_card.__file__).with_name("en.ftl").read_text("utf-8")
    for language in LANGUAGES:
        words_in(language).bundle.add_resource(FluentResource(words))
    return await make_world(games={**GAMES, "high_card": high_card.GAME}, **live_settings())


async def test_it_is_offered_explained_and_has_its_house_rule(world):
    assert "/high_card – Play High card" in (await world.say(world.ane, "/help")).text
    menu = await world.say(world.ane, "/settings")
    await world.tap(world.ane, menu, "High card")
    await world.tap(world.ane, menu, "Cards each: 3")
    await world.tap(world.ane, menu, "2")
    page = await world.say(world.ane, "/rules")
    await world.tap(world.ane, page, "🔝")
    assert "one of 2 cards" in page.text
    await world.tap(world.ane, await world.say(world.ane, "/play"), "High card")
    assert "Cards each: 2" in world.last().text


async def test_it_plays_to_its_end_in_a_group_through_a_timeout_and_a_restart_and_is_ranked(world):
    table = await world.game("high_card", world.ane, world.ben)
    assert " · ".join((await table.view_of(world.ben)).hand) in " ".join(
        (await table.tap(world.ben, "My cards")).text.split()
    )
    await world.wait(61)
    await world.restart()
    await table.play_out()
    assert ((await table.get()).step, timeouts(await table.get())) == (10, 1)
    assert world.last().photo
    ranking = await world.say(world.ane, "/ranking")
    await world.tap(world.ane, ranking, "Ratings")
    assert all(name in ranking.text.partition("High card")[2] for name in ("Ane", "Ben"))
    assert "High card" in (await table.tap(world.ben, "My rank")).text
    await table.play_again()
    assert (await table.get()).status is Status.PLAYING


async def test_it_plays_to_its_end_solo_and_is_ranked_and_replayed(world):
    table = await world.solo("high_card", world.ane)
    hand = (await table.view_of(world.ane)).hand
    assert (await table.board()).photo and labels(await table.board())[1:4] == list(hand)
    await world.whisper(world.ane, hand[0])
    assert (await table.get()).log[1][1:] == (hand[0], "player")
    await table.play_out()
    page = await world.whisper(world.ane, "/my_rank")
    assert "Rating against bots" in page.text
    assert "High card · 1 game" in page.text and world.ane.private.messages[-2].photo
    await world.tap(world.ane, page, "Recent games")
    await world.tap(world.ane, page, "🔝")
    assert " · ".join(hand) in page.text


async def test_it_is_played_on_the_live_table(world, visit):
    table = await world.solo("high_card", world.ane)
    page = await visit(world.ane, table)
    while await table.on_turn():
        await page.move((await page.sync()).cards[0])
    assert [one["seat"] for one in (await page.sync()).table["podium"]] == list(
        (await table.get()).state.result
    )
