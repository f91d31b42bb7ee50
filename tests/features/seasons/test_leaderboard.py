"""A group's one score, and who is listed by it."""

import re

import pytest

from telebot.features.bans.feature import Bans
from telebot.features.ranks.feature import Ranks
from telebot.features.ranks.rows import Rating
from tests.features.seasons.test_seasons import at, cast, crowned, hall, sweep
from tests.harness.ledger import in_order
from tests.harness.privacy import erase


def listed(message):
    return re.findall(r"^(\S+) (\w+) · (\S+) · \d+ games?$", message.text, re.MULTILINE)


async def names(world, chat=None):
    """Those on the season's page, and those on the ratings'."""
    page = await world.say(world.fran, "/ranking", chat)
    season = [name for _, name, _ in listed(page)]
    await world.tap(world.fran, page, "Ratings")
    return season, [name for _, name, _ in listed(page)]


async def test_it_opens_on_the_months_points_and_the_ratings_are_a_tap_away_with_no_medals(world, ledger):
    here, ane, ben, cris, _ = await cast(world, ledger)
    sweep(ledger, here, ben, ane, at(2026, 12, 5))
    ledger.record("kakajale", in_order(ane, cris, ben), here)
    page = await world.say(world.ane, "/ranking")
    season = [("1.", "Ane", "+10"), ("2.", "Cris", "0"), ("3.", "Ben", "−10")]
    assert listed(page) == season and "January" in page.text and "rating" not in page.text.lower()
    await world.tap(world.ben, page, "Ratings")
    assert [one[:2] for one in listed(page)[3:]] == [("1.", "Ben"), ("2.", "Ane")]
    assert listed(page)[3][2] == "1045" and not re.search("[🥇🥈🥉?▲▼]", page.text)
    await world.tap(world.ben, page, "Back")
    assert listed(page) == season


async def test_without_the_seasons_it_opens_on_the_ratings(make_world, ledger):
    world = await make_world(features=[Bans, Ranks])
    here, ane, ben, *_ = await cast(world, ledger)
    ledger.record("truc", in_order(ane, ben), here)
    page = await world.say(world.ane, "/ranking")
    assert [one[:2] for one in listed(page)] == [("1.", "Ane"), ("2.", "Ben")] and page.button("Hide me")


async def test_the_podium_has_the_points_that_the_leaderboard_adds_up(world):
    table = await world.game("kakajale", *world.people[:4])
    await table.skip_to_end()
    end, board = await table.text(), await world.say(world.ane, "/ranking")
    assert [points for *_, points in listed(board)] == ["+10", "+3", "−3", "−10"]
    for _, name, points in listed(board):
        assert re.search(rf"{name}\W+{re.escape(points)}\b", end)


async def test_a_friendly_game_counts_only_in_the_statistics(world, ledger):
    await world.whisper(world.ane, "/start")
    table = await world.lobby("truc", world.ane, world.ben)
    await table.tap(world.ane, "Friendly")
    await table.tap(world.ane, "Start")
    await table.skip_to_end()
    assert not ledger.rows(Rating) and await names(world) == ([], [])
    assert "First victory" in await table.text()
    page = await world.whisper(world.ane, "/my_rank")
    assert "Le Truc · 1 game" in page.text
    told = [await table.text(), (await table.tap(world.ben, "My rank")).text]
    told += [one.text for one in world.ane.private.messages[2:] if not one.photo]
    assert not re.search(r"(?i)rating|month|[+−]10", "\n".join(told))


@pytest.mark.parametrize("hidden_members", [False, True])
async def test_someone_removed_is_off_that_groups_lists_until_they_are_back(world, ledger, hidden_members):
    """Where members are hidden, only a bot that is an admin hears who comes and goes."""
    chat = await world.add_group("Club")
    if hidden_members:
        chat.hidden_members = True
        chat.promote_bot(by=world.ane)
    here, ane, ben, *_ = await cast(world, ledger, chat)
    for group in (here, (await world.parts.groups.find(world.group.id)).id):
        ledger.record("truc", in_order(ben, ane), group)
    both = ["Ben", "Ane"]
    assert await names(world, chat) == (both, both)
    chat.remove_member(world.ben, banned_by=world.ane)
    await world.wait(1)
    for label in ("Hide me", "Show me"):
        await world.tap(world.ben, await world.whisper(world.ben, "/privacy"), label)
    await world.restart()
    assert ledger.career(ane).standings[here].alone
    assert await names(world, chat) == (["Ane"], ["Ane"]) and await names(world) == (both, both)
    chat.add_member(world.ben, by=world.ane)
    await world.wait(1)
    assert await names(world, chat) == (both, both)


async def test_the_end_of_the_game_that_they_left_does_not_list_them_again(world, ledger):
    table = await world.game("kakajale", *world.people[:3])
    world.group.remove_member(world.cris)
    await world.wait(1)
    await table.skip_to_end()
    assert [sorted(one) for one in await names(world)] == [["Ane", "Ben"]] * 2


async def test_one_who_went_and_came_back_untold_is_found_out_by_asking_and_by_their_seat(world, ledger):
    here, ane, ben, *_ = await cast(world, ledger)
    ledger.record("truc", in_order(ben, ane), here)
    world.group.members.remove(world.ben)
    assert await names(world) == (["Ane"], ["Ane"])
    await world.game("kakajale", world.ben)
    assert await names(world) == (["Ben", "Ane"], ["Ben", "Ane"])


@pytest.mark.parametrize("is_told", [False, True])
async def test_someone_who_has_gone_is_not_crowned(world, ledger, is_told):
    here, ane, ben, cris, _ = await cast(world, ledger)
    for winner in (ben, ben, cris):
        sweep(ledger, here, winner, ane, at(2026, 12, 5))
    if is_told:
        world.group.remove_member(world.ben, banned_by=world.ane)
    else:
        world.group.members.remove(world.ben)
    assert crowned((await hall(world)).text) == [("Truc", "Cris")]


async def test_an_erasure_changes_nobody_elses_points(world):
    await (await world.game("kakajale", *world.people[:4])).skip_to_end()
    before = [one[1:] for one in listed(await world.say(world.fran, "/ranking")) if one[1] != "Ben"]
    await erase(world, world.ben)
    for _ in ("as remembered", "as worked out afresh"):
        assert [one[1:] for one in listed(await world.say(world.fran, "/ranking"))] == before
        await world.restart()


async def test_the_gold_is_for_whoever_would_be_crowned(world, ledger):
    here, ane, ben, cris, dani = await cast(world, ledger)
    for order in [(ane, ben)] * 4 + [(cris, dani)] * 3 + [(dani, cris)] * 2:
        ledger.record("truc", in_order(*order), here)
    text = (await world.say(world.ane, "/ranking")).text
    assert "1. Ane" in text and "🥇 Cris" in text


async def test_any_command_in_the_group_shows_that_someone_is_back(world, ledger):
    here, ane, ben, *_ = await cast(world, ledger)
    ledger.record("truc", in_order(ben, ane), here)
    world.group.remove_member(world.ben)
    await world.wait(1)
    world.group.hidden_members = True
    world.group.add_member(world.ben)
    assert "Ben" not in (await world.say(world.ane, "/ranking")).text
    await world.say(world.ben, "/help")
    assert "Ben" in (await world.say(world.ane, "/ranking")).text


async def test_a_rating_that_first_moved_in_a_stopped_game_is_told_under_the_next_podium_only(world):
    table = await world.game("truc", world.ane, world.ben)
    for _ in range(14):
        await table.move()
    await world.insist(world.ane, "/stop")
    table, told = await world.game("truc", world.ane, world.ben), []
    for _ in range(2):
        await table.skip_to_end()
        told.append("a rating" in await table.text())
        await table.play_again()
    assert told == [True, False]
