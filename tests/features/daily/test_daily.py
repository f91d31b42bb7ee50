"""The deal of the day, through the chat."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

from telebot.features.daily import deals as daily_deals
from telebot.features.daily.choice import HURRIED, Effort, candidates, choose, place_of, rehearse
from telebot.features.daily.feature import DealOfTheDay
from telebot.features.daily.rows import DailyDeal, DailyFollower, DailyTry, SpentTry
from telebot.features.daily.screens import MOST_LISTED, DailyLook, Member, NextDeal, in_group
from telebot.features.ranks.rows import Rating, Result
from telebot.games import GAMES
from telebot.hosting import bans
from telebot.runtime.dates import end_of
from telebot.runtime.translations import words_in
from telebot.tables.bot_pool import BotPool
from telebot.tables.bot_worker import Answer
from telebot.tables.public import Status
from tests.harness.privacy import erase, export, traces
from tests.harness.reading import labels

pytestmark = pytest.mark.lowest_versions

RULES = GAMES["kakajale"].rules
DAY = 24 * 3600


class InThisProcess(BotPool):
    """A process for each day's `hard` would be slow. The live table's test has one."""

    async def think(self, policy, view, seed):
        return Answer(str(policy(view, Random(seed))), 0)


@pytest.fixture
async def world(make_world, monkeypatch):
    """`easy` plays for `normal`, whose replies would be the same even with no seed. The choice is brief."""
    monkeypatch.setattr(daily_deals, "THOROUGH", Effort(1, 1, 1))
    monkeypatch.setattr(daily_deals, "BotPool", InThisProcess)
    bots = {"easy": RULES.BOTS["easy"], "normal": RULES.BOTS["easy"], "hard": RULES.BOTS["normal"]}
    game = replace(GAMES["kakajale"], rules=SimpleNamespace(**vars(RULES) | {"BOTS": bots}))
    return await make_world(games={**GAMES, "kakajale": game}, timezone="Europe/Madrid")


async def play(table, moves=1000):
    """The same way for everyone, which is also how this world's `hard` plays."""
    for _ in range(moves):
        if (user := await table.on_turn()) is None:
            break
        await table.move(str(RULES.BOTS["normal"](await table.view_of(user), Random(0))))
    await table.world.wait(0.01)
    return await table.get()


def until_midnight(world):
    return end_of(world.bot.features.get(DealOfTheDay).deals.today, world.clock.zone) - world.clock.date()


def script(table):
    return [(step.seat, step.text) for step in table.log]


async def test_the_same_moves_get_the_same_replies_whatever_the_settings_and_across_a_restart(world, ledger):
    first = await play(await world.daily(world.ane))
    await world.choose(world.ben, level="hard", solo_seats=6, deck=52, auto_pass="never", pace="fast")
    bens = await world.daily(world.ben)
    await play(bens, moves=2)
    await world.restart(down_for=60)
    assert script(await play(bens)) == script(first) and first.status is Status.OVER

    text = await bens.text()
    assert "Hard bot: 👑 President. A tie!" in text and "Ahead of you: 0 · level: 1 · behind: 0" in text
    assert "Streak: 1 day" in text and "tally" not in text
    assert not [label for label in labels(await bens.board()) if "again" in label]
    assert not ledger.rows(Rating) and [row["scope"] for row in ledger.rows(Result)] == [None, None]
    shared = parse_qs(urlsplit((await bens.board()).button("Share").url).query)
    title = GAMES["kakajale"].statistics.place_name(first.state.result.index(0), 4, words_in("en"))
    assert shared["text"] == [f"📅 Kakajale 2027-01-15 · {title}"]
    assert "Game of the day" in (await open_link(world, world.cris, shared["url"][0])).text


async def open_link(world, user, url):
    user.open_link(url)
    await world.wait(5)
    return world.last(user.private)


async def test_there_is_one_try_with_no_hint_and_no_shelving_beside_the_ordinary_game(world, ledger):
    ane = world.ane
    ordinary = await world.solo("kakajale", ane)
    await ordinary.on_turn()
    before, table = await ordinary.get(), await world.daily(ane)
    await table.on_turn()
    assert "One try" in await table.text() and not [
        one for one in labels(await table.board()) if "Hint" in one
    ]
    assert "no hints" in (await world.tap(ane, await table.board(), data=f"hint:{table.id}")).text
    assert "no hints" in (await world.whisper(ane, "hint")).text
    assert (await world.daily(ane)).id == table.id
    await world.whisper(ane, "/kakajale")
    assert (await ordinary.board()).id > (await table.board()).id

    await world.tap(ane, await world.whisper(ane, "/stop"), "Game of the day")
    question = world.last(ane.private)
    assert "your only try" in question.text
    await world.tap(ane, question, "Confirm")
    end = world.last(ane.private).text
    assert "You: 🏳️ Gave up" in end and "It did better" in end
    await world.tap(ane, world.last(ane.private), "Review")
    assert "no decision to make" in world.last(ane.private).text
    again = await world.whisper(ane, "/gaurkoa")
    assert "You: 🏳️ Gave up" in again.text
    assert "played this game already" in (await world.tap(ane, again, data=f"again:{table.id}:1")).text
    assert [one.id for one in await world.tables(ane.private)] == [ordinary.id]
    assert (await ordinary.get()).log == before.log and not ledger.rows(Rating)


async def test_a_game_that_runs_past_midnight_counts_for_its_day_and_old_days_are_forgotten(world, ledger):
    ane, ben = world.ane, world.ben
    await world.restart(down_for=until_midnight(world) - 600)
    assert round(world.clock.date() + 600) % DAY == 23 * 3600  # by UTC
    late, left = await world.daily(ane), await world.daily(ben)
    await world.say(ane, "/daily")
    await play(late, moves=1)
    await world.wait(601)
    await world.whisper(ane, "/daily")
    assert any("yesterday's game" in one.text for one in ane.private.messages[-2:])
    yesterday = await play(late)
    assert "Streak: 1 day" in await late.text() and "Today's game is ready" in await late.text()
    assert "No results" in (await world.say(ane, "/daily")).text

    table = await world.daily(ane)
    assert (await play(table)).log[0] != yesterday.log[0]
    assert "Streak: 2 days" in await table.text() and "Nobody else" in await table.text()
    assert "Ane · 🔥 2" in (await world.say(ane, "/daily")).text

    await world.restart(down_for=2 * DAY)
    assert (await left.get()).status is Status.CLOSED and not await world.tables(ane.private)
    assert not ledger.rows(DailyTry) and len(ledger.rows(DailyDeal)) == 3
    await world.daily(ane)
    assert [one["streak"] for one in (await export(world, ane))["daily_deals"]["tries"]] == [0]
    await world.restart(down_for=91 * DAY)
    assert not ledger.rows(DailyFollower) and len(ledger.rows(DailyDeal)) == 2


async def test_erasing_oneself_is_the_try_and_leaves_only_a_hash_until_midnight(world, ledger):
    cris = world.cris
    table = await world.daily(cris)
    await world.say(cris, "/daily")
    await play(table, moves=1)
    data = await export(world, cris)
    assert data["daily_deals"] == {
        "tries": [{"day": "2027-01-15", "table": table.id, "ended": False, "place": None, "streak": 0}],
        "asked_in": [{"group": "Friends", "day": "2027-01-15"}],
        "before_erasure": [],
    }
    assert (await table.get()).format.seed not in str(data)

    page, _ = await erase(world, cris)
    assert "until midnight" in page.text
    await world.restart()
    assert "played this game already" in (await world.whisper(cris, "/daily")).text
    assert (await world.whisper(cris, "/privacy")).text.startswith("You have tried today's game.")
    assert not traces(ledger, cris.id, cris.name)
    assert not ledger.rows(DailyTry) and not ledger.rows(DailyFollower)

    await world.whisper(cris, "/start")
    assert "played this game already" in (await world.whisper(cris, "/daily")).text
    assert len((await export(world, cris))["daily_deals"]["before_erasure"]) == 1
    await world.restart(down_for=until_midnight(world) - 1)
    assert len(ledger.rows(SpentTry)) == 1
    await world.wait(2)
    assert not ledger.rows(SpentTry)
    assert (await (await world.daily(cris)).get()).status is Status.PLAYING


async def test_a_group_sees_its_own_members_but_not_the_hidden_the_banned_or_those_who_left(world, ledger):
    ane, ben, cris, dani, eli, fran = world.people
    invitation = await world.say(ane, "/del_dia")
    assert "No results" in invitation.text
    await world.lobby("truc", ben)
    for user in (ane, cris, dani, eli):
        await open_link(world, user, (await world.tap(user, invitation, "Play in private")).url)
    await play(await world.daily(ane))
    for user in (ben, cris, dani, eli, fran):
        await world.daily(user)
        await world.insist(user, "/stop", user.private)
    await world.tap(cris, await world.whisper(cris, "/privacy"), data="hide:1")
    ledger.run(bans.add, dani.id, world.clock.date())
    world.group.remove_member(eli)

    lines = (await world.say(ben, "/daily")).text.split("\n\n")[1].splitlines()
    assert len(lines) == 2 and lines[0].endswith(" · Ane") and lines[1] == "🏳️ Gave up · Ben"
    assert "Ahead of you: 0 · level: 0 · behind: 4" in (await world.whisper(ane, "/daily")).text
    assert "Ahead of you: 1 · level: 3 · behind: 0" in (await world.whisper(ben, "/daily")).text
    assert "Ane" not in (await world.say(ben, "/daily", await world.add_group("Work"))).text


@pytest.mark.slow
def test_skill_counts_for_more_in_chosen_deals_and_the_date_does_not_tell_them():
    rng = Random(1)

    def gap(deals):
        games = [rehearse(RULES, deal) for deal in deals] * 4
        return sum(
            place_of(RULES.BOTS["easy"], one, rng) - place_of(RULES.BOTS["normal"], one, rng) for one in games
        )

    chosen = [choose(RULES, 1, HURRIED, rng) for _ in range(10)]
    assert len({rehearse(RULES, one).state.hands for one in chosen}) == 10
    assert gap(chosen) > gap(candidates(1, 10, rng))


def test_a_long_list_of_results_is_folded():
    members = [Member(f"Player {number}", number % 4, 12) for number in range(MOST_LISTED)]
    in_sight, folded = in_group(GAMES, "kakajale", 1, members, 7, words_in("en")).text.split(
        "<blockquote expandable>"
    )
    assert in_sight.count("Player") == 3 and folded.count("Player") == 17 and "7 more" in folded


def test_the_live_podium_has_no_empty_heading():
    assert DailyLook(GAMES, None, NextDeal(0, 0), "bot").live_tally(words_in("en")) == ("", [])
