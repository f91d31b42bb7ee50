"""Who hears of an achievement, and where."""

import json

import pytest
from sqlmodel import SQLModel

from telebot.features.achievements import screens as achievements
from telebot.features.ranks.standings import Career
from telebot.games import GAMES, truc
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens import board
from telebot.screens.public_table import Postscript
from telebot.screens.screen import POPUP_LIMIT, fits_caption, length, plain, shown_length
from tests.features.achievements.scripts import BLUFF, HONEST, THEN_ALL_OR_NOTHING
from tests.harness.championship import ChampionshipInChat
from tests.harness.ledger import played
from tests.harness.privacy import erase, export
from tests.screens.scenes import LONG_NAME, scene_at

SECRET = "Barefaced bluff"


async def play(table, moves):
    """Returns who sat at the scripts' seat."""
    for move in moves:
        await table.move(move)
    await table.world.until(table.is_drawn)
    return await table.user_at(1)


def told(chat, text):
    return sum(text in one.text for one in chat.messages if one.from_bot)


async def test_a_group_hears_the_public_ones_once_and_the_bluffer_alone_of_the_bluff(world, stack):
    for user in (world.ane, world.ben):
        await world.whisper(user, "/start")
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    table = await world.game("truc", world.ane, world.ben)
    winner = await play(table, moves)
    assert f"First victory: {winner.name}" in await table.text()
    assert [told(user.private, SECRET) for user in (winner, await table.user_at(0))] == [1, 0]
    assert not told(winner.private, "First victory")

    await world.restart()
    assert "All or nothing" in (await world.say(winner, "/table")).text
    page = await world.whisper(winner, "/my_rank")
    assert SECRET not in page.text
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    await table.play_again()
    await play(table, moves)
    assert "chievement" not in await table.text()
    assert told(winner.private, SECRET) == 1 and not told(world.group, SECRET)

    await world.tap(winner, page, "Achievements (3)")
    earned, left = page.text.split("Le Truc")[1].split("Still to earn")
    assert SECRET in earned and "Comeback" in left
    await world.tap(winner, page, "My rank")
    assert "Games won" in page.text


async def test_a_group_is_sent_the_same_whether_or_not_it_was_a_bluff(world, stack):
    seen = []
    for first_hand, pair in ((BLUFF, world.people[:2]), (HONEST, world.people[2:4])):
        group, moves = await world.add_group("Friends"), stack(first_hand + THEN_ALL_OR_NOTHING)
        table = await world.game("truc", *pair, chat=group)
        winner = await play(table, moves)
        text = (await table.text()).replace(winner.name, "").replace((await table.user_at(0)).name, "")
        seen.append((text, len(group.messages), (await table.board()).edits))
        # With no private chat, it is in a pop-up.
        popup = await world.tap(winner, await world.say(winner, "/my_rank", group), "Achievements")
        assert (SECRET in popup.text) == (first_hand == BLUFF) and "First victory" in popup.text
        assert not told(group, SECRET) and world.last(winner.private) is None
    assert seen[0] == seen[1]


async def test_at_a_private_table_each_end_message_has_only_its_readers_secrets(world, stack):
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    table = await world.invitation("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    winner = await play(table, moves)
    for user in (world.ane, world.ben):
        assert told(user.private, f"First victory: {winner.name}") == 1
        assert told(user.private, SECRET) == (user is winner)


@pytest.mark.parametrize("is_hasty", [False, True])
async def test_a_solo_end_message_tells_both_kinds_however_soon_the_next_game_is_asked_for(
    world, stack, monkeypatch, is_hasty
):
    ane, replies = world.ane, iter(["Kh", "refuse", "accept", "9c", "10h", "Kh"])
    stack("9c 10h Js|Kh Ks Kd, Kh raise refuse, Kh Ks Kd|9c 10h Js, remainder accept Kh 9c Ks 10h", times=2)
    monkeypatch.setattr(truc.rules, "BOTS", {"normal": lambda view, rng: next(replies)})
    table = await world.solo("truc", ane)
    for move in ("raise", "remainder", "Kh"):
        await table.move(move)
    await table.on_turn()
    if is_hasty:
        world.sandbox.flood(ane.private, 30)
        world.expected_errors.append("Too Many Requests")
    await table.move("Ks")
    await world.wait(5)
    await world.whisper(ane, "/truc")
    assert await table.on_turn() is ane
    end, board = [one for one in ane.private.messages if one.from_bot]
    assert "First victory" in end.text and SECRET in end.text and "game 2" in board.text


async def test_they_are_exported_and_erased(world, ledger, stack):
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    table = await world.game("truc", world.ane, world.ben)
    winner = await play(table, moves)
    assert "achievements" in (await world.whisper(winner, "/privacy")).text
    data = await export(world, winner)
    assert set(data["careers"]["truc"]["achievements"]) == {"winner", "remainder", "bluff"}
    assert '"bluff"' not in json.dumps(await export(world, await table.user_at(0)))

    def is_stored():
        rows = repr([ledger.rows(one) for one in SQLModel.metadata.tables.values()])
        return '"bluff"' in rows or "'bluff'" in rows

    assert is_stored()
    await erase(world, winner)
    assert not is_stored()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [4, 8, 12])
def test_they_never_cost_an_end_message_its_picture(language, seats):
    words, every = words_in(language), GAMES["kakajale"].achievements
    scene = scene_at("kakajale", played("kakajale", players=seats)[2], seats)._replace(weakened=False)
    has_picture = bool(board.ending(scene, words).picture)
    for count in (1, 3, len(every)):
        awards = tuple((LONG_NAME, one.name) for one in every[:count] for _ in range(seats))
        news = list(achievements.news(GAMES, scene._replace(awards=awards), words))
        end = board.ending(scene._replace(postscript=Postscript(news)), words)
        assert bool(end.picture) == has_picture and shown_length(end.text) <= 4096
        assert fits_caption(end.text) or not has_picture
        assert "🎖️" in end.text or seats > 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_and_the_popup_fit_with_none_and_with_all(language):
    words = words_in(language)
    full = [
        Career(kind, {}, {}, [], {one.name: n for n, one in enumerate(game.achievements)})
        for kind, game in GAMES.items()
    ]
    for careers in ([], full):
        text = plain(achievements.page(GAMES, careers, words).text)
        assert length(text) <= 4096 and text.count("•") == (0 if careers else 16)
        assert length(achievements.popup(GAMES, careers, words)) <= POPUP_LIMIT


async def test_a_championships_match_tells_them_too(world, stack):
    moves = stack(BLUFF + THEN_ALL_OR_NOTHING)
    cup = await ChampionshipInChat.start(world, "truc", *world.people[:4])
    table, _ = (await cup.matches()).values()
    await cup.turn_up(table)
    await play(table, moves)
    await world.wait(10)
    assert told(world.group, "First victory") == 1 and not told(world.group, SECRET)
