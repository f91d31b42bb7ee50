"""Passes that take no tap on one's turn: automatic ones, and those queued ahead."""

import pytest

from engine.kakajale.moves import PASS
from telebot.store.game_log import Source
from telebot.tables.events import TableChanged
from telebot.tables.turns import time_out_at, waiting_since
from tests.harness.reading import following, keys, sources, view_on_turn


def has_no_play(table):
    return view_on_turn(table).moves == (PASS,)


def watch_pauses(world):
    """Fills a list with (source, seconds since the move before)."""
    pauses, last = [], [world.clock.now()]

    def note(change):
        before, table = change
        if before and table.step > before.step:
            pauses.append((table.log[before.step].source, world.clock.now() - last[0]))
            last[0] = world.clock.now()

    world.parts.tables.events.listen(TableChanged, note)
    return pauses


async def four(world):
    return await world.game("kakajale", *world.people[:4])


async def next_up(world, table):
    """Someone is to follow, the next seat holds a play, and neither has just moved."""

    def suits(one):
        public, after = one.state.public, (one.turn + 1) % 4
        goes_on = following(one) and after != public.top_seat and one.state.play(PASS).turn == after
        return goes_on and len(one.state.play(PASS).moves()) > 1

    user = await table.skip_until(suits)
    await world.wait(3)
    return user, await table.user_at(((await table.get()).turn + 1) % 4)


async def test_nobody_is_called_to_a_turn_with_no_play_and_they_are_told_why(world):
    table = await four(world)

    def was_passed(one):
        assert not has_no_play(one)
        return one.log[-1].source is Source.AUTOMATIC and following(one)

    await table.play_until(was_passed)
    passed = await table.user_at((await table.get()).log[-1].seat)
    assert f"{passed.name}: pass" in await table.text() or f"{passed.name}," in await table.text()
    assert "I passed for you" in (await table.tap(passed, "My cards")).text


async def passes_timed(world, seconds, people=4, deals=1):
    """They take `seconds` over each pass of their own. Returns how long the automatic ones took."""
    table = await world.game("kakajale", *world.people[:people])
    pauses = watch_pauses(world)
    for deal in range(deals):
        await (table.play_again() if deal else world.wait(0))
        while user := await table.on_turn():
            now = await table.get()
            if following(now) and seconds is not None and now.step % 2:
                await world.wait(max(0, waiting_since(now) + seconds - world.clock.now()))
                await table.move("pass")
            else:
                await table.move(str(next(one for one in (await table.view_of(user)).moves if one != PASS)))
    return [took for source, took in pauses if source is Source.AUTOMATIC]


async def test_an_automatic_pass_takes_two_to_eight_seconds_until_its_player_has_chosen_one(world):
    waits = await passes_timed(world, None)
    assert len(set(waits)) > 3 and all(2 <= seconds <= 8.1 for seconds in waits)


@pytest.mark.parametrize("seconds", [1, 12])
async def test_then_it_takes_as_long_as_their_own_at_any_table_and_after_a_restart(world, seconds):
    await passes_timed(world, seconds, deals=2)
    await world.restart()
    waits = await passes_timed(world, seconds)
    assert waits and waits == pytest.approx([seconds] * len(waits), abs=0.1)


async def test_it_comes_before_the_reminder_however_slow_its_player_is(make_world):
    world = await make_world(turn_seconds=20)
    for user in world.people[:4]:
        await world.choose(user, level="easy")
        await world.parts.players.save(await world.parts.players.find(user.id), pass_seconds=(20,))
    waits = await passes_timed(world, None)
    assert waits and all(9 < seconds < 10 for seconds in waits)


async def until_an_automatic_pass_waits(world, table):
    while (await table.get()).clock.auto_pass_after is None or (await table.get()).status != "playing":
        await (table.move() if await table.on_turn() else table.play_again())
    return await table.get()


@pytest.mark.parametrize("boards_behind", [0, 1])
async def test_tapping_pass_makes_it_at_once(world, boards_behind):
    table = await four(world)
    now = await until_an_automatic_pass_waits(world, table)
    data = f"m:{table.id}:{now.game_number}:{now.step - boards_behind}:pass"
    assert (await world.tap(await table.user_at(now.turn), await table.board(), data=data)).text[0] == "✔"
    assert (await table.get()).log[now.step] == (now.turn, "pass", Source.PLAYER)


async def test_a_popup_asks_for_no_tap_on_pass_where_the_pass_is_automatic(world):
    table = await four(world)
    now = await until_an_automatic_pass_waits(world, table)
    user = await table.user_at(now.turn)
    for data in (f"hand:{table.id}", f"m:{table.id}:{now.game_number}:{now.step}:K"):
        text = (await world.tap(user, await table.board(), data=data)).text
        assert "I'll pass for you" in text and "Tap" not in text and "I passed" not in text


async def test_a_pass_tapped_just_too_late_for_an_automatic_one_queues_nothing(world):
    table = await four(world)
    now = await until_an_automatic_pass_waits(world, table)
    await world.wait(now.due_at - world.clock.now() + 0.001)
    data = f"m:{table.id}:{now.game_number}:{(await table.get()).step}:pass"
    tap = await world.tap(await table.user_at(now.turn), await table.board(), data=data)
    assert "I passed for you" in tap.text and not (await table.get()).round.queued


async def test_a_table_can_skip_openly_and_its_lobby_says_so(world):
    rule = "Skip anyone with no play: yes"
    assert rule not in await (await world.lobby("kakajale", world.fran)).text()
    await world.say(world.fran, "/leave")
    await world.choose(world.ane, world.group, open_skip=True)
    await world.choose(world.ben, auto_pass="never")
    assert rule not in await (await world.lobby("truc", world.eli)).text()
    table = await world.lobby("kakajale", *world.people[:4])
    assert rule in await table.text()
    await table.tap(world.ane, "Start")
    while await table.on_turn():
        await table.move()
        assert (await table.get()).status == "over" or not has_no_play(await table.get())
    assert Source.AUTOMATIC in sources(await table.get())


async def test_the_board_shows_a_pass_to_come_like_any_other_turn(world):
    table = await four(world)
    now = await until_an_automatic_pass_waits(world, table)
    assert "⏱ 60 s" in await table.text() and "Match or beat" in await table.text()
    assert "pass" in keys(await table.board())
    assert time_out_at(now, 0) == pytest.approx(world.clock.now() + 60, abs=0.1)


@pytest.mark.parametrize("whose", ["table", "player", "player but in solo"])
async def test_anyones_off_wins(world, whose):
    if whose == "table":
        await world.choose(world.ane, world.group, auto_pass="never")
    else:
        await world.choose(world.ane, auto_pass="never" if whose == "player" else "only-solo")
    table = await world.game("kakajale", world.ane)
    await table.play_until(has_no_play)
    assert "nothing to play" in (await table.tap(world.ane, "My cards")).text
    await table.move("pass")


async def test_the_earlier_default_of_solo_only_was_never_a_choice(world):
    await world.whisper(world.ane, "/truc")
    player = await world.parts.players.find(world.ane.id)
    assert type(player.settings).model_validate({"auto_pass": "solo"}).auto_pass == "always"


async def test_a_pass_that_all_can_foresee_calls_nobody(world):
    await world.choose(world.ane, world.group, auto_pass="never")
    table = await four(world)

    def was_foreseen(one):
        assert one.state.public.possible_moves() != (PASS,)
        return Source.AUTOMATIC in sources(one)

    await table.play_until(was_foreseen)


async def test_an_early_pass_is_queued_in_secret_and_lands_after_the_same_pause(world):
    table = await four(world)
    _, early = await next_up(world, table)
    text, edits, step = await table.text(), (await table.board()).edits, (await table.get()).step
    assert "pass on your turn" in (await table.press(early, "pass")).text
    assert (await table.text(), (await table.board()).edits) == (text, edits)
    pauses = watch_pauses(world)
    await table.move("pass")
    await world.wait(3)
    assert (await table.get()).log[step + 1][1:] == ("pass", Source.QUEUED)
    assert 1 <= pauses[1][1] <= 3


async def test_a_card_takes_a_queued_pass_back(world):
    table = await four(world)
    _, early = await next_up(world, table)
    await table.press(early, "pass")
    assert "won't pass" in (await world.tap(early, board := await table.board(), board.buttons[0][0])).text
    await table.move("pass")
    assert await table.on_turn() is early


async def test_a_queued_pass_is_dropped_when_the_table_is_cleared(world):
    table = await four(world)
    await table.skip_until(
        lambda one: (
            following(one) and "2o" in map(str, one.state.moves()) and one.state.public.left[one.turn] > 2
        )
    )
    await world.wait(3)
    await table.press(await table.user_at(((await table.get()).turn + 1) % 4), "pass")
    assert (await table.get()).round.queued
    await table.move("2o")
    await table.play_out()
    assert Source.QUEUED not in sources(await table.get())


@pytest.mark.parametrize("on_panel", [False, True])
async def test_the_second_half_of_a_double_tap_queues_nothing(world, on_panel):
    table = await four(world)
    user, _ = await next_up(world, table)
    world.guard_double_taps()
    await world.open_panel(table, user)
    for _ in range(2):  # The second lands on the board as the first has left it.
        await table.press(user, "pass", world.panel_of(user) if on_panel else None)
        await world.wait(0.3)
    assert not (await table.get()).round.queued


async def test_no_pass_is_made_for_anyone_before_the_board_has_offered_it(make_world):
    world = await make_world(real_pace=True)
    table, offered = await world.game("kakajale", *world.people[:5]), []

    def note(change):
        before, after = change
        if before.clock.auto_pass_after is not None and after.log[before.step : before.step + 1]:
            offered.append(before.round.shown_step > before.round.cleared_at)

    world.parts.tables.events.listen(TableChanged, note)
    await table.play_out()
    assert offered and all(offered)


async def test_my_cards_says_that_a_pass_is_queued(world):
    table = await world.game("kakajale", *world.people[:4])
    await table.skip_until(lambda now: now.state.public.top)
    now = await table.get()
    await world.wait(3)
    user = await table.user_at(now.state.public.top_seat)
    await table.tap(user, "Pass")
    assert "You'll pass on your turn" in (await table.tap(user, "My cards")).text
