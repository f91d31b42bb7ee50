"""Two taps on one spot are one tap. Whatever else comes quickly still counts."""

from copy import copy

import pytest

from telebot.store.game_log import Source
from telebot.tables.events import TableChanged
from telebot.tables.public import Status
from tests.harness.ports import free_port


def own_moves(table):
    return [step.text for step in table.log if step.source is Source.PLAYER]


def every_button(message):
    return [one for row in message.buttons for one in row if one.data]


def slow_down_next_change(world, seconds):
    """As a slow disk would."""
    delays = [seconds]

    def delay(_):
        world.clock.time += delays.pop() if delays else 0

    world.parts.tables.events.listen(TableChanged, delay)


async def solo_just_dealt_again(world):
    table = await world.solo("truc", world.ane)
    await table.skip_to_end()
    world.guard_double_taps()
    await table.tap(world.ane, "Play again")
    return table


async def lobby_just_redrawn(world):
    """Gives it with its board as it looked before. At the real pace, its next drawing has to wait."""
    table = await world.lobby("kakajale", world.ane, world.cris, world.dani)
    await table.tap(world.eli, "Join")
    seen = copy(await table.board())
    await world.until(lambda: "Eli" in world.last().text, step=0.05)
    return table, seen


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_nothing_on_a_solo_screen_that_a_move_has_redrawn_can_be_hit(world, game):
    table = await world.solo(game, world.ane)
    await table.on_turn()
    world.guard_double_taps()
    while (await table.get()).status is Status.PLAYING:
        await table.move()
        await world.wait(0.25)
        before, screen = await table.get(), await table.board()
        for button in every_button(screen):
            assert not (await world.tap(world.ane, screen, button)).text
        after = await table.get()
        assert (after.log, after.round.hinted, after.status) == (before.log, False, before.status)
        await world.wait(0.3)


async def test_the_last_move_does_not_hit_the_podiums_leave(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.move("remainder")
    await table.move("accept")
    user = await table.on_turn()
    await table.press(user, "fold")
    world.guard_double_taps()
    await table.press(user, "fold")
    await world.wait(0.25)
    await table.tap(user, "Leave")
    assert await table.seat_of(user) is not None
    await world.wait(0.25)
    await table.tap(user, "Leave")
    assert await table.seat_of(user) is None


@pytest.mark.parametrize("after_a_game", [False, True])
async def test_a_slow_second_tap_for_the_last_seat_does_not_land_on_leave(world, after_a_game):
    if after_a_game:
        table = await world.game("truc", world.ane, world.cris)
        await table.skip_to_end()
        await table.tap(world.cris, "Leave")
    else:
        table = await world.lobby("truc", world.ane)
    row = next(n for n, row in enumerate((await table.board()).buttons) if "Join" in row[0].text)
    for _ in range(2):
        board = await table.board()
        tap = await world.tap(world.ben, board, board.buttons[row][0])
    assert "The higher card takes the trick" in tap.text
    assert len((await table.get()).people) == 2


async def test_a_slow_second_tap_on_leave_does_not_join_again(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_to_end()
    before = (await table.board()).buttons
    await table.tap(world.ben, "Leave")
    after = (await table.board()).buttons
    assert [one.text for one in before[1]] == ["?", after[1][1].text] and "Leave" in after[1][1].text


async def test_a_slow_second_tap_on_play_again_makes_no_move_in_the_new_game(world):
    table = await solo_just_dealt_again(world)
    await world.wait(1)
    assert (await table.get()).turn == await table.seat_of(world.ane)
    screen = await table.board()
    await world.tap(world.ane, screen, every_button(screen)[0])
    assert not own_moves(await table.get())
    await world.wait(0.3)
    await world.tap(world.ane, screen, every_button(screen)[0])
    assert len(own_moves(await table.get())) == 1


async def test_a_tap_on_rules_in_between_does_not_shorten_that_wait(world):
    table = await solo_just_dealt_again(world)
    await world.wait(0.6)
    screen = await table.board()
    await world.tap(world.ane, screen, data=f"teach:{table.id}")
    await world.wait(0.55)
    assert (await table.get()).turn == await table.seat_of(world.ane)
    await world.tap(world.ane, screen, every_button(screen)[0])
    assert not own_moves(await table.get())


async def test_a_slow_second_tap_on_a_lesson_does_not_make_its_first_move(world):
    menu = await world.whisper(world.ane, "/learn")
    world.guard_double_taps()
    await world.tap(world.ane, menu, data="learn:kakajale")
    for seconds, moves in ((1, 0), (0.6, 1)):
        await world.wait(seconds)
        screen = world.last(world.ane.private)
        await world.tap(world.ane, screen, every_button(screen)[0])
        assert len(own_moves((await world.tables(world.ane.private))[-1])) == moves


async def test_a_slow_second_tap_on_friendly_does_not_ask_for_points(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    world.guard_double_taps()
    await table.tap(world.ane, "Friendly")
    await world.wait(1)
    await table.tap(world.ane, "Play for points")
    assert not (await table.get()).seating.want_rated
    await world.wait(0.6)
    await table.tap(world.ane, "Play for points")
    assert (await table.get()).seating.want_rated


async def test_one_on_stay_friendly_adds_no_seat_but_start_need_not_wait(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    await table.tap(world.ben, "Friendly")
    await table.tap(world.ben, "Play for points")
    seats = len((await table.get()).seats)
    world.guard_double_taps()
    await table.tap(world.ane, "stay friendly")
    await world.wait(1)
    await table.tap(world.ane, "➕")
    assert len((await table.get()).seats) == seats
    await table.tap(world.ane, "Start")
    assert (await table.get()).status is Status.PLAYING


async def test_nor_does_it_deal_again_at_an_end(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    await table.tap(world.ben, "Friendly")
    await table.tap(world.ane, "Start")
    await table.skip_to_end()
    await table.tap(world.ben, "Play again")
    await table.tap(world.ben, "Play for points")
    world.guard_double_taps()
    await table.tap(world.ane, "stay friendly")
    for seconds, game in ((1, 1), (0.3, 2)):
        await world.wait(seconds)
        await table.tap(world.ane, "Play again")
        assert (await table.get()).game_number == game


async def test_a_tap_elsewhere_in_between_does_not_lift_the_guard(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    menu = await world.whisper(world.ane, "/settings")
    await world.wait(1)
    world.guard_double_taps()
    await table.move(str((await table.view_of(world.ane)).hand[0]))
    await world.tap(world.ane, menu, "Bot level")
    screen = await table.board()
    assert not (await world.tap(world.ane, screen, every_button(screen)[0])).text


async def test_a_board_whose_sending_got_no_answer_is_new_too(world):
    await world.wait(2)
    world.guard_double_taps()
    picker = await world.whisper(world.ben, "/play")
    world.sandbox.fail(chat=world.ben.private, status=502, after_effect=True)
    await world.tap(world.ben, picker, data="new:truc")
    screen = world.last(world.ben.private)
    assert screen is not picker and not (await world.tap(world.ben, screen, every_button(screen)[0])).text


@pytest.mark.parametrize("handled_in", [0, 0.8])
async def test_a_drawing_that_crossed_the_first_tap_on_its_way_is_new_too(make_world, handled_in):
    world = await make_world(real_pace=True)
    table, seen = await lobby_just_redrawn(world)
    world.guard_double_taps()
    slow_down_next_change(world, handled_in)
    await world.tap(world.ben, seen, "Join")
    await world.wait(0.25)
    assert "Eli" not in seen.text and "Ben" not in world.last().text
    await table.tap(world.ben, "Leave")
    assert await table.seat_of(world.ben) is not None
    await world.wait(0.25)
    await table.tap(world.ben, "Leave")
    assert await table.seat_of(world.ben) is None


async def test_a_second_half_that_waited_for_anothers_slow_tap_is_still_one(world):
    table = await world.lobby("kakajale", world.ane)
    world.guard_double_taps()
    await table.tap(world.ben, "Join")
    slow_down_next_change(world, 0.8)
    await table.tap(world.cris, "Join")
    await table.tap(world.ben, "Leave")  # It cannot be told how long this one was kept waiting.
    assert await table.seat_of(world.ben) is not None
    await table.tap(world.ben, "Leave")
    assert await table.seat_of(world.ben) is None


async def test_a_board_that_was_posted_again_as_the_first_tap_came_is_new_too(make_world):
    world = await make_world(real_pace=True)
    table = await world.lobby("kakajale", world.ane, world.cris, world.dani, world.eli)
    old = await table.board()
    world.ane.say(world.group, "/kakajale")
    await world.until(lambda: world.last() is not old, step=0.05)
    world.guard_double_taps()
    await world.tap(world.ben, old, "Join")
    await world.wait(0.25)
    assert "Ben" not in world.last().text
    await table.tap(world.ben, "Leave")
    assert await table.seat_of(world.ben) is not None


async def test_taps_that_were_held_up_on_either_side_of_a_drawing_both_count(make_world):
    world = await make_world(real_pace=True)
    table, seen = await lobby_just_redrawn(world)
    await world.wait(1)
    world.guard_double_taps()
    world.ben.tap(seen, "Join")
    await table.tap(world.ben, "Start")
    assert "Eli" not in seen.text and (await table.get()).status is Status.PLAYING


async def test_a_move_on_a_panel_guards_the_board_that_it_redraws(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.open_panel(table, user := await table.on_turn())
    world.guard_double_taps()
    await table.move(str((await table.view_of(user)).hand[0]), world.panel_of(user))
    assert not (await table.press(user, "fold")).text
    await world.wait(1)
    assert not [tap for tap in world.sandbox.taps if "Tap again" in (tap.text or "")]


async def test_one_players_tap_does_not_hold_up_anothers(world):
    table = await world.game("truc", world.ane, world.ben)
    world.guard_double_taps()
    await table.press(await table.on_turn(), "low")
    await table.press(await table.user_at((await table.get()).turn), "low")
    assert len(own_moves(await table.get())) == 2


async def test_choosing_a_rank_and_then_its_count_needs_no_pause(world):
    table = await world.game("kakajale", world.ane, world.ben)

    def pairs(one):
        return [str(move) for move in one.state.moves() if str(move).endswith("x2")]

    await table.skip_until(lambda one: not one.state.public.top and pairs(one))
    world.guard_double_taps()
    await table.move(pairs(await table.get())[0])


@pytest.mark.parametrize("move", ["fold", "remainder"])
@pytest.mark.parametrize("where", ["solo", "panel"])
async def test_a_question_comes_after_a_double_tap_would_and_is_confirmed_with_no_pause(world, where, move):
    table = await (world.solo("truc", world.ane) if where == "solo" else world.game("truc", world.ane))
    await table.skip_until(lambda one: "remainder" in map(str, one.state.moves()))
    screen = await (table.board() if where == "solo" else world.whisper(world.ane, "/hand"))
    world.guard_double_taps()
    buttons = screen.buttons
    for _ in range(2):
        await table.press(world.ane, move, screen)
        assert screen.buttons == buttons
        await world.wait(0.25)
    await world.tap(world.ane, screen, "Confirm")
    assert own_moves(await table.get())[-1] == move


async def test_on_a_groups_board_a_double_tap_on_fold_only_asks(world):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    world.guard_double_taps()
    first = await table.press(user, "fold")
    await world.wait(0.25)
    await table.press(user, "fold")
    assert not first.is_answered  # Or the second tap would have dismissed the pop-up.
    await world.wait(0.25)
    assert "Tap again" in first.text and not own_moves(await table.get())
    await table.press(user, "fold")
    assert own_moves(await table.get()) == ["fold"]


async def test_a_double_tap_on_stop_asks_once(world):
    table = await world.game("truc", world.ane, world.ben)
    world.guard_double_taps()
    for _ in range(2):
        await world.tap(world.ane, await table.board(), data=f"stop:{table.id}")
        assert world.last() is await table.board()
        await world.wait(0.25)
    await world.tap(world.ane, world.last(), "Confirm")
    await world.wait(1)
    assert (await table.get()).status is Status.CLOSED
    assert not [one for one in world.group.messages if "Stop it?" in one.text]


async def test_a_picker_opens_one_invitation(world):
    picker = await world.whisper(world.ane, "/invite")
    world.guard_double_taps()
    for _ in range(2):
        await world.tap(world.ane, picker, data="invite:truc")
        await world.wait(0.25)
    assert len(await world.parts.tables.of_player(await world.player_id(world.ane), [Status.LOBBY])) == 1


async def test_confirm_does_not_come_under_a_double_tap_on_erase(world):
    await world.solo("truc", world.ane)
    menu = await world.whisper(world.ane, "/privacy")
    world.guard_double_taps()
    buttons = menu.buttons
    for _ in range(2):
        await world.tap(world.ane, menu, "Erase")
        assert menu.buttons == buttons
        await world.wait(0.25)
    await world.tap(world.ane, menu, "Confirm")
    assert not await world.parts.players.find(world.ane.id)


@pytest.mark.parametrize("webhook", [False, True])
async def test_taps_that_arrive_together_after_an_outage_all_count(make_world, webhook):
    port = free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{port}/", "webhook_secret": "secret", "http_port": port}
    world = await make_world(double_tap_seconds=0.5, **(hook if webhook else {}))
    table = await world.lobby("kakajale", world.ane)
    lobby = await table.board()
    await world.stop_bot()
    world.ben.tap(lobby, "Join")
    world.ben.tap(lobby, data=f"size:{table.id}:1")
    world.ben.tap(lobby, "Start")
    await world.start_bot()
    await world.wait(1)
    dealt = await table.get()
    assert (dealt.status, len(dealt.seats), len(dealt.players)) == (Status.PLAYING, 5, 2)
