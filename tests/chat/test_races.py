"""One effect each, and everyone is answered (which the fixture checks after every test)."""

import asyncio

import pytest

from telebot.chat.bot_api import calls
from telebot.store.game_log import Source
from telebot.tables.public import Status
from tests.harness.reading import following, labels, sources, timeouts


async def test_six_tap_join_for_five_seats(world):
    host = world.sandbox.add_user("Host")
    table = await world.lobby("kakajale", host)
    for number in range(6):
        await world.tap(world.sandbox.add_user(f"Guest {number}"), await table.board(), "Join")
    board = await table.board()
    taps = [user.tap(board, "Join") for user in world.people]
    await world.wait(1)
    assert sorted("full" in tap.text for tap in taps) == [False] * 5 + [True]
    assert len(set((await table.get()).players)) == 12


@pytest.mark.parametrize("join_first", [True, False])
async def test_join_races_start(world, join_first):
    table = await world.lobby("kakajale", world.ane)
    board = await table.board()
    race = [(world.ben, "Join"), (world.ane, "Start"), (world.ane, "Start")]
    for user, label in race if join_first else reversed(race):
        user.tap(board, label)
    await world.wait(1)
    now = await table.get()
    assert (now.game_number, len(now.players), sources(now).count(Source.DEAL)) == (1, 2, 1)


@pytest.mark.parametrize("again", ["double tap", "redelivery", "redelivery after a restart"])
async def test_a_move_lands_once_even_when_the_same_player_is_next(world, again):
    table = await world.lobby("kakajale", world.ane)
    await table.deal("3o 2o")
    await table.skip("3x1 pass pass pass")
    board, key, step = await table.board(), await table.key("2o"), (await table.get()).step
    tap = world.ane.tap(board, key)
    if again == "double tap":
        world.ane.tap(board, key)
    else:
        await world.settle()
        if "restart" in again:
            await world.restart()
        world.expected_errors.append("query is too old")
        world.sandbox.redeliver(tap)
    await world.wait(1)
    assert tap.is_answered
    assert ((await table.get()).step, (await table.get()).turn) == (step + 1, 0)


async def test_a_redelivered_tap_is_no_confirmation(world):
    world.expected_errors.append("query is too old")
    table = await world.game("truc", world.ane, world.ben)
    tap = await table.tap(await table.on_turn(), "My remainder")
    for _ in range(2):
        world.sandbox.redeliver(tap)
        await world.restart()
    assert (await table.get()).step == 1


async def test_redelivered_commands_and_joins_act_once_across_a_restart(world):
    world.expected_errors.append("query is too old")
    opening = world.ane.say(world.group, "/kakajale")
    await world.wait(1)
    lobby = world.last()
    join = await world.tap(world.ben, lobby, "Join")
    await world.tap(world.ben, lobby, "Leave")
    await world.tap(world.ane, lobby, "Start")
    await world.restart()
    world.sandbox.redeliver(opening)
    world.sandbox.redeliver(join)
    await world.wait(1)
    assert [len(table.players) for table in await world.tables()] == [1]


@pytest.mark.parametrize("tap_first", [True, False])
async def test_a_tap_races_the_timer(world, tap_first):
    table = await world.game("kakajale", world.ane)
    await table.skip_until(following)
    await world.wait(59.9)
    board, key, step = await table.board(), await table.key("pass"), (await table.get()).step
    world.ane.tap(board, key)
    if tap_first:
        await world.settle()
    while world.clock.fire_next(world.clock.now() + 0.1):
        pass
    await world.wait(0.5)
    own = [
        one.source for one in (await table.get()).log[step:] if one.seat == 0 and one.source != "automatic"
    ]
    assert len(own) == 1
    assert own[0] is Source.PLAYER or not tap_first


async def test_a_stalled_loop_times_out_once(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(58)
    world.clock.time += 5
    await world.wait(10)
    assert timeouts(await table.get()) == 1
    assert (await table.get()).status is Status.PLAYING


@pytest.mark.parametrize("board_first", [True, False])
async def test_a_board_tap_races_a_private_panel_tap(world, monkeypatch, board_first):
    """They come from two chats, so only the table's own lock stands between them."""
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    panel, board = await world.whisper(user, f"/start hand_{table.id}"), await table.board()
    cards = list(map(str, sorted((await table.view_of(user)).hand)))
    run, change, changing = world.parts.database.call, world.parts.tables.change, []

    async def slowly(*arguments):  # SQLite would otherwise never give way to the other tap.
        await asyncio.sleep(0.02)
        return await run(*arguments)

    async def watched(table_id, *arguments, **options):
        changing.append((await table.get()).step)
        return await change(table_id, *arguments, **options)

    monkeypatch.setattr(world.parts.database, "call", slowly)
    monkeypatch.setattr(world.parts.tables, "change", watched)
    race = [(board, await table.key("low")), (panel, await table.key(cards[1], panel))]
    taps = [user.tap(*one) for one in (race if board_first else race[::-1])]
    await world.wait(1)
    assert changing[:2] == [1, 1], "both taps must have begun before either landed"
    assert [step.text for step in (await table.get()).log[1:]] in ([cards[0]], [cards[1]])
    assert sorted(tap.text.startswith("✔️") for tap in taps) == [False, True]


async def test_a_slow_answer_from_telegram_holds_up_nobody_else_in_the_chat(world, monkeypatch):
    table, answered = await world.game("truc", world.ben, world.cris), asyncio.Event()
    user, menu = await table.on_turn(), await world.say(world.ane, "/settings")
    board, key, is_admin = await table.board(), await table.key("low"), calls.is_admin

    async def slowly(*arguments):
        await answered.wait()
        return await is_admin(*arguments)

    monkeypatch.setattr(calls, "is_admin", slowly)
    setting, move = world.ane.tap(menu, data="set:group:level:easy"), user.tap(board, key)
    await move.answered(timeout=30)
    assert (await table.get()).step == 2 and not setting.is_answered
    answered.set()
    await world.wait(1)
    assert "easy" in " ".join(labels(menu)).lower()


@pytest.fixture
def slow_admin_lookup(monkeypatch):
    is_admin = calls.is_admin

    async def slowly(*arguments):
        await asyncio.sleep(0.1)
        return await is_admin(*arguments)

    monkeypatch.setattr(calls, "is_admin", slowly)


async def test_ones_own_updates_keep_their_order_while_telegram_is_asked(world, slow_admin_lookup):
    table, menu = await world.lobby("truc", world.ane), await world.say(world.ane, "/settings")
    world.ane.tap(menu, data="set:group:level:easy")
    await table.tap(world.ane, "Start")
    assert ((await table.get()).status, (await table.get()).settings.level) == (Status.PLAYING, "easy")


async def test_stopping_a_lobby_never_gives_up_the_game_dealt_meanwhile(world, slow_admin_lookup):
    table = await world.lobby("truc", world.ben, world.ane)
    world.ane.say(world.group, "/stop")
    await table.tap(world.ben, "Start")
    assert ((await table.get()).status, (await table.get()).round.quitters) == (Status.PLAYING, ())
