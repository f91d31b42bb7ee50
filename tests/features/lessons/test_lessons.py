import json

import pytest

from telebot.features.ranks.rows import CareerRow, Finish, Rating, Result
from telebot.games import GAMES
from telebot.runtime.translations import words_in
from telebot.store.models import GameRow, Player
from telebot.tables.public import Status
from tests.features.lessons.learner import (
    ideas,
    labels,
    lesson_of,
    move_keys,
    said,
    start,
    take,
)
from tests.harness.privacy import erase, export
from tests.harness.table import TableInChat

OFFER = "📘 Learn"


def first_game_lines(text):
    names = {name for kind in GAMES for one in ideas(kind) for name in one.covers}
    return [name for name in names if words_in("en")(f"lesson-{name}") in text]


def logged(table):
    return [one.text for one in table.log]


def scripted(kind):
    return [getattr(one, "move", one) for one in GAMES[kind].lesson.steps]


@pytest.mark.parametrize("kind", GAMES)
async def test_each_turn_tells_one_idea_and_offers_one_move_whatever_the_settings(world, kind):
    await world.whisper(world.ane, "/start")
    rules = {"deck": 52, "reentry": False, "ladder": "2-6-8", "remainder_refusal": "game"}
    player = await world.parts.players.identify(world.ane.id, "Ane")
    await world.parts.players.save(player, house_rules=rules, level="hard", pace="fast", solo_seats=7)
    table = await start(world, world.ane, kind)
    assert not [one for one in labels(await table.board()) if "Hint" in one or one == OFFER]
    read = await take(table)
    assert len(read) == len(ideas(kind))
    for number, (text, idea) in enumerate(zip(read, ideas(kind), strict=True), 1):
        assert said(kind, idea.name) in text and f"{number}/{len(read)}" in text
        assert not first_game_lines(text) and "nothing to play" not in text and "what you like" not in text
    assert logged(await table.get()) == scripted(kind)
    assert said(kind, "end") in await table.text()


async def test_it_counts_for_nothing_and_its_end_leads_to_a_real_game_or_the_other_lesson(world, ledger):
    table = await start(world, world.ane, "kakajale")
    await take(table)
    end = await table.board()
    assert labels(end) == ["▶️ Play a real game", "📘 Learn Le Truc"]
    assert [model for model in (Finish, Result, CareerRow, Rating) if ledger.rows(model)] == []

    await world.tap(world.ane, end, "Learn Le Truc")
    assert said("truc", "trick") in await (await lesson_of(world, world.ane, "truc")).text()

    await world.tap(world.ane, end, "Play a real game")
    real = TableInChat(world, world.ane.private, (await world.tables(world.ane.private))[-1].id)
    await real.on_turn()
    game = await real.get()
    assert game.format.is_ordinary and game.kind == "kakajale" and game.state.public.options.previous is None
    assert not first_game_lines(await real.text()) and OFFER not in labels(await real.board())


@pytest.mark.parametrize(
    ("kind", "turns", "other"), [("kakajale", 1, "pass"), ("kakajale", 5, "2o"), ("truc", 0, "fold")]
)
async def test_another_move_typed_or_forged_gets_a_pointer_to_the_step(world, kind, turns, other):
    table = await start(world, world.ane, kind)
    await take(table, turns)
    before, step = await table.get(), said(kind, ideas(kind)[turns].name)
    for prefix in "pc":
        data = f"{prefix}:{table.id}:{before.game_number}:{before.step}:{other}"
        assert step in (await world.tap(world.ane, await table.board(), data=data)).text
    assert step in (await world.whisper(world.ane, {"2o": "two of coins"}.get(other, other))).text
    assert "lesson itself" in (await world.whisper(world.ane, "hint")).text
    assert (await table.get()).step == before.step


async def test_the_move_that_it_asks_for_can_be_typed(world):
    table = await start(world, world.ane, "kakajale")
    for text in ("3", "7", "1", "4", "6", "pass", "5", "two of coins", "jack"):
        await table.on_turn()
        await world.whisper(world.ane, text)
    assert logged(await table.get()) == scripted("kakajale")


@pytest.mark.parametrize(("kind", "move"), [("kakajale", "pass"), ("truc", "fold")])
async def test_nothing_can_be_played_ahead_while_a_bot_is_on_turn(make_world, kind, move):
    world = await make_world(bot_pause_seconds=1)
    await world.choose(world.ane, pace="slow")
    table = await start(world, world.ane, kind)
    await table.move(ideas(kind)[0].move)
    now = await table.get()
    assert now.turn != 0 and move_keys(await table.board()) == []
    await world.tap(world.ane, await table.board(), data=f"c:{table.id}:{now.game_number}:{now.step}:{move}")
    await table.on_turn()
    assert said(kind, ideas(kind)[1].name) in await table.text()


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_it_is_left_with_no_question_and_started_again_at_the_same_table(world, ledger, command):
    table = await start(world, world.ane, "truc")
    await take(table, 2)
    left = await world.whisper(world.ane, command)
    assert "You've left the lesson" in left.text
    await world.tap(world.ane, left, OFFER)
    assert said("truc", "trick") in world.last(world.ane.private).text
    await take(table, 1)
    for _ in range(3):
        assert (await start(world, world.ane, "truc")).id == table.id
    assert (await table.get()).game_number == 3  # One that is still at its first step is only shown again.
    assert len(await take(table)) == len(ideas("truc"))
    assert said("truc", "trick") in await (await start(world, world.ane, "truc")).text()
    assert [one.id for one in await world.tables(world.ane.private, list(Status))] == [table.id]
    assert not ledger.rows(Result)


async def test_it_survives_a_restart_beside_a_solo_game(world):
    solo = await world.solo("truc", world.ane)
    await solo.on_turn()
    log = (await solo.get()).log
    table = await start(world, world.ane, "truc")
    await take(table, 4)
    await world.restart(down_for=3600)
    await take(table)
    assert logged(await table.get()) == scripted("truc")
    await world.tap(world.ane, await table.board(), "Play a real game")
    assert (await solo.get()).log == log and world.last(world.ane.private) is await solo.board()


@pytest.mark.parametrize("change", ["shorter", "other cards", "other options", "gone"])
async def test_one_that_was_stored_under_another_script_opens_and_plays_on(world, monkeypatch, change):
    table = await start(world, world.ane, "truc")
    await take(table, 3)
    script = GAMES["truc"].lesson
    changed = {
        "shorter": script._replace(steps=script.steps[:2]),
        "other cards": script._replace(steps=("Kd Ah 7d|8c Qs 10h", *script.steps[1:])),
        "other options": script._replace(options={"dealer": 1, "score": (1, 0)}),
        "gone": None,
    }
    monkeypatch.setattr(GAMES["truc"], "lesson", changed[change])
    await world.restart()
    assert "This lesson has changed" in (await world.whisper(world.ane, "/table")).text
    assert move_keys(await table.board()) == ["accept", "refuse"]
    await table.skip_to_end()
    assert "you won" not in await table.text()


async def test_from_a_group_each_tapper_is_led_to_their_own_lesson(world):
    await world.say(world.ane, "/ikasi")
    (answer,) = [one for one in world.group.messages if "three minutes" in one.text]
    count = len(world.group.messages)
    for user in (world.ane, world.ben):
        assert (await world.tap(user, answer, "Le Truc")).url.endswith("?start=learn_truc")
        assert said("truc", "trick") in await (await lesson_of(world, user, "truc")).text()
    assert len(world.group.messages) == count


async def test_a_lesson_that_does_not_exist_opens_nothing(world):
    menu = await world.whisper(world.ane, "/start learn")
    assert labels(menu) == ["👑 Kakajale", "🎭 Le Truc"]
    assert (await world.tap(world.ane, menu, data="learn:chess")).text
    await world.whisper(world.ane, "/start learn_chess")
    assert not await world.tables(world.ane.private)


async def test_a_first_solo_game_offers_it_until_the_first_move(world):
    solo = await world.solo("truc", world.ane)
    await solo.on_turn()
    assert (await solo.board()).button(OFFER).data == "learn:truc"
    await solo.move()
    await solo.on_turn()
    assert OFFER not in labels(await solo.board())
    await solo.skip_to_end()
    await solo.play_again()
    await solo.on_turn()
    assert OFFER not in labels(await solo.board())


async def test_a_lobby_offers_it_only_while_a_newcomer_is_seated(world):
    await take(await start(world, world.ane, "kakajale"))
    lobby = await world.lobby("kakajale", world.ane)
    assert OFFER not in labels(await lobby.board())
    await lobby.tap(world.ben, "Join")
    assert (await lobby.tap(world.ben, OFFER)).url.endswith("?start=learn_kakajale")


async def test_the_help_and_the_rules_lead_to_it(world):
    await world.tap(world.ane, await world.whisper(world.ane, "/help"), OFFER)
    assert "Which game?" in world.last(world.ane.private).text
    rules = await world.whisper(world.ane, "/rules")
    await world.tap(world.ane, rules, "Le Truc")
    await world.tap(world.ane, rules, OFFER)
    assert said("truc", "trick") in world.last(world.ane.private).text


async def test_it_is_exported_and_erased(world, ledger):
    await take(await start(world, world.ane, "kakajale"))
    await take(await start(world, world.ane, "truc"), 1)
    exported = await export(world, world.ane)
    assert [one["lesson"] for one in exported["tables"]] == [True, True] and exported["games"] == []
    assert "kakajale-lesson" in exported["settings"]["lessons"]
    page, _ = await erase(world, world.ane)
    assert "is erased" in page.text
    assert "kakajale-lesson" not in repr(ledger.rows(Player)) and not ledger.rows(GameRow)


async def test_the_hosts_statistics_leave_it_out(world, command):
    await take(await start(world, world.ane, "truc"), 1)
    await world.solo("truc", world.ben)
    _, lines = await command("stats", "--json", TELEGRAM_BOT_TOKEN="")
    figures = json.loads("".join(lines))["all_time"]
    assert (figures["games"], figures["open"], figures["players"]) == (1, 1, 1)
