"""A mistake in our code never changes a game: its table waits, says so, and goes on once it is mended."""

import json

import pytest

from telebot.games.kakajale import rules as kakajale_rules
from telebot.games.truc import rules as truc_rules
from telebot.screens import board, popups, position, private_table
from telebot.screens.screen import Screen
from telebot.store.game_log import Source
from telebot.store.models import TableRow
from telebot.tables.events import TableChanged
from telebot.tables.public import Reason, Status, Wait
from tests.harness.championship import ChampionshipInChat
from tests.harness.privacy import erase

WAITING = "this table is waiting"


@pytest.fixture
async def world(make_world):
    world = await make_world()
    world.expects_logged_errors = True
    return world


def broken(*_, **__):
    raise AttributeError("a mistake")


async def hours_go_by(world, hours):
    """In strides, since the minutes in between would each cost a heartbeat."""
    for _ in range(8):
        world.clock.time += hours * 3600 / 8
        await world.wait(70)


def kept(table):
    return table.status, table.log, table.seats, table.settings, table.round.stints, table.seating.tally


def timeouts(table):
    return [step for step in table.log if step.source is Source.TIMEOUT]


async def test_a_release_whose_engine_raises_is_rolled_back_and_every_table_goes_on(world, monkeypatch):
    await world.choose(world.ane, world.group, level="easy", ladder="2-6-8")
    playing, over = await world.game("truc", world.ane, world.ben), await world.game("truc", world.cris)
    await playing.move()
    await over.skip_to_end()
    solo, private = (
        await world.solo("truc", world.dani),
        await world.invitation("truc", world.eli, world.fran),
    )
    await private.tap(world.eli, "Start")
    await solo.on_turn()
    tables = playing, over, solo, private
    before = [kept(await one.get()) for one in tables]

    with monkeypatch.context() as patch:
        patch.setitem(truc_rules.ENGINES, 1, broken)
        await world.restart()
        assert [(await one.get()).status for one in tables] == [Status.PARKED] * 4
        assert WAITING in await playing.text()
        assert WAITING in (await private.board(world.fran)).text
        assert WAITING in (await world.say(world.ben, "/leave")).text
        assert WAITING in (await world.whisper(world.dani, "/truc")).text + await solo.text()
        await world.wait(200)
        assert world.parts.tables.stalled == {one.id for one in tables}
        await world.stop_bot()
    await world.start_bot()
    await world.wait(1)

    assert not world.parts.tables.stalled
    assert [kept(await one.get()) for one in tables] == before
    for table in (playing, solo, private):
        await table.play_on()
        assert not timeouts(await table.get())


@pytest.mark.parametrize("venue", ["group", "private"])
async def test_a_board_that_cannot_be_drawn_waits_and_comes_back_by_itself(world, monkeypatch, venue):
    if venue == "group":
        table = await world.game("truc", world.ane, world.ben)
    else:
        table = await world.invitation("truc", world.ane, world.ben)
        await table.tap(world.ane, "Start")
    with monkeypatch.context() as patch:
        patch.setattr(*((board, "board") if venue == "group" else (private_table, "playing")), broken)
        user = await table.on_turn()
        screen = await (table.board() if venue == "group" else table.board(user))
        await world.tap(user, screen, screen.buttons[0][0])
        await world.wait(100)
        assert WAITING in world.last(world.group if venue == "group" else user.private).text
    await world.wait(60)

    assert ((await table.get()).status, (await table.get()).step) == (Status.PLAYING, 2)
    await table.play_on()
    assert not timeouts(await table.get())


async def test_a_board_that_telegram_cannot_parse_is_our_mistake_and_closes_no_table(world, monkeypatch):
    world.expected_errors = ["can't parse entities"]
    table = await world.game("truc", world.ane, world.ben)
    with monkeypatch.context() as patch:
        patch.setattr(board, "board", lambda *_: Screen("<b>unclosed"))
        await table.press(await table.on_turn(), "low")
        await hours_go_by(world, 7)
        assert WAITING in world.last().text
    await world.wait(60)
    await table.tap(world.ane, "Resume")
    await table.play_on()


async def test_a_bot_that_raises_makes_no_move_until_it_is_mended(world, monkeypatch):
    table = await world.game("truc", world.ane)
    await table.on_turn()
    with monkeypatch.context() as patch:
        patch.setitem(truc_rules.BOTS, "normal", broken)
        await table.press(world.ane, "low")
        await world.wait(100)
        assert WAITING in await table.text()
    await world.wait(60)
    await table.play_on()


@pytest.mark.parametrize("broken_part", ["board", "bot"])
@pytest.mark.parametrize("venue", ["group", "solo"])
async def test_a_lasting_mistake_closes_nothing_and_rings_nobody(world, monkeypatch, venue, broken_part):
    table = await (world.solo if venue == "solo" else world.game)("truc", world.ane)
    await table.on_turn()
    board_now = await table.board()
    with monkeypatch.context() as patch:
        if broken_part == "bot":
            patch.setitem(truc_rules.BOTS, "normal", broken)
        else:
            patch.setattr(position, "history", broken)
        await world.tap(world.ane, board_now, board_now.buttons[0][0])
        await world.wait(5)
        calls = len(world.sandbox.calls)
        await hours_go_by(world, 7)
        assert not [one for one in world.sandbox.calls[calls:] if one.method.startswith(("send", "edit"))]
        assert WAITING in await table.text() and world.parts.tables.stalled == {table.id}
    await world.wait(70)
    if venue == "group":
        await table.tap(world.ane, "Resume")
    await table.play_on()


async def test_someone_who_was_expelled_meanwhile_does_not_lose_the_game(world, monkeypatch):
    table = await world.game("kakajale", world.ane, world.ben)
    with monkeypatch.context() as patch:
        patch.setitem(kakajale_rules.ENGINES, 1, broken)
        await world.restart()
        world.group.remove_member(world.ben, banned_by=world.ane)
        await world.wait(1)
    await world.wait(10)
    assert list((await table.get()).round.expelled) == [await world.player_id(world.ben)]


async def test_leaving_a_waiting_table_alone_asks_first(world, monkeypatch):
    table = await world.game("truc", world.ane)
    monkeypatch.setitem(truc_rules.ENGINES, 1, broken)
    await world.restart()
    assert "Stop it?" in (await world.say(world.ane, "/leave")).text
    assert (await table.get()).status is Status.PARKED


async def test_mistakes_that_keep_every_game_from_starting_are_noticed_until_one_is_played(
    world, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setitem(truc_rules.ENGINES, 1, broken)
        for is_lasting in (False, False, True):
            assert "went wrong" in (await world.whisper(world.ane, "/truc")).text
            assert world.parts.failures.are_lasting == is_lasting
    await (await world.solo("truc", world.ane)).move()
    assert not world.parts.failures.are_lasting


async def test_a_player_whose_tap_meets_a_mistake_gets_their_clock_back(world, monkeypatch):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    await world.wait(55)
    with monkeypatch.context() as patch:
        patch.setattr(popups, "my_cards", broken)
        assert "went wrong" in (await table.tap(user, "My cards")).text
    await world.wait(55)
    assert not timeouts(await table.get())


async def test_after_a_long_wait_the_players_are_called_and_nobody_loses_by_being_away(world, monkeypatch):
    table = await world.game("truc", world.ane, world.ben)
    with monkeypatch.context() as patch:
        patch.setitem(truc_rules.ENGINES, 1, broken)
        await world.restart()
        await hours_go_by(world, 1)
    await world.wait(60)

    assert "as you left it" in await table.text()
    assert not [one for one in world.sandbox.calls if one.method.startswith("send")][-1].params.get(
        "disable_notification"
    )
    await hours_go_by(world, 8 * 24)
    closed = await table.get()
    assert (closed.reason, closed.round.quitters) == (Reason.MENDED, ())


async def test_a_championships_matches_wait_too_and_none_is_played_again(world, monkeypatch):
    knockout = await ChampionshipInChat.start(world, "truc", *world.people[:4])
    matches = await knockout.matches()
    for match in matches.values():
        await knockout.turn_up(match)
    with monkeypatch.context() as patch:
        patch.setitem(truc_rules.ENGINES, 1, broken)
        await world.restart()
        await world.wait(10)
    await world.wait(20)

    assert (await knockout.get()).tables == {number: match.id for number, match in matches.items()}
    assert [(await match.get()).status for match in matches.values()] == [Status.PLAYING] * 2


async def test_a_listener_that_raises_matters_neither_to_the_move_nor_to_the_other_listeners(world):
    table = await world.game("truc", world.ane, world.ben)
    world.parts.tables.events.listen(TableChanged, broken, first=True)
    assert (await table.press(await table.on_turn(), "low")).text.startswith("✔️")
    assert await table.is_drawn() and (await table.get()).clock.wait is Wait.RUNNING


async def test_a_player_who_was_erased_meanwhile_does_not_come_back_with_the_table(world, monkeypatch):
    table = await world.game("kakajale", world.ane, world.ben)
    with monkeypatch.context() as patch:
        patch.setitem(kakajale_rules.ENGINES, 1, broken)
        await world.restart()
        await erase(world, world.ben)
        assert (await table.get()).status is Status.PARKED
    await world.wait(60)
    assert (await table.get()).players == [await world.player_id(world.ane)]


@pytest.mark.parametrize("stage", ["lobby", "playing", "over"])
async def test_a_table_that_release_1_0_0_parked_comes_back_from_its_log(make_world, stage):
    world = await make_world()
    await world.choose(world.ane, world.group, level="easy", ladder="2-6-8", turn_seconds=120)
    table = await (world.lobby if stage == "lobby" else world.game)("truc", world.ane, world.ben)
    if stage != "lobby":
        await (table.move() if stage == "playing" else table.skip_to_end())
        await world.choose(world.ane, world.group, ladder="2-4-6")
    before = await table.get()

    def park_as_it_did(session):
        row = session.get_one(TableRow, table.id)
        row.details = json.dumps(json.loads(row.details) | {"settings": {}})
        row.status, row.game_id, row.due_at = "parked", None, None

    await world.parts.database.run(park_as_it_did)
    await world.restart()

    assert kept(await table.get()) == kept(before)
    if stage == "lobby":
        await table.tap(world.ane, "Start")
    await table.play_on()
