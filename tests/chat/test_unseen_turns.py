"""A tap means what the person saw, when their turn has come before the group's board has shown it."""

import pytest

from telebot.tables import moves
from telebot.tables.double_taps import Press


@pytest.fixture
async def world(make_world):
    return await make_world(real_pace=True)


async def cris_follows_ben(world, friendly=False):
    """Ben's turn is shown, and Cris, who has a king, is next."""
    table = await world.lobby("kakajale", *world.people[:4])
    if friendly:
        await table.tap(world.ane, "🤝")
    await table.deal("3o 5c", "6c", "Kc Ke", "7c")
    await table.move("3x1")
    await table.on_turn()
    return table


def hold_the_board(world):
    world.expected_errors.append("Too Many Requests")
    world.sandbox.flood(world.group, 8)


async def made_by_cris(table):
    return [one.text for one in (await table.get()).log if one.seat == 2]


async def test_a_card_on_the_panel_takes_a_queued_pass_back_and_is_not_played(world):
    table = await cris_follows_ben(world)
    await world.open_panel(table, world.cris)
    await world.wait(8)
    panel = world.panel_of(world.cris)
    await table.press(world.cris, "pass", panel)
    hold_the_board(world)
    await table.press(world.ben, "pass")
    assert "won't pass" in (await table.press(world.cris, "K", panel)).text
    await world.wait(4)
    assert await made_by_cris(table) == []


async def test_a_popup_with_no_room_for_the_turn_has_not_shown_it(world):
    table = await cris_follows_ben(world, friendly=True)
    hold_the_board(world)
    await table.press(world.ben, "6")
    assert "Your turn" not in (await table.tap(world.cris, "My cards")).text
    await table.press(world.cris, "K")
    assert await made_by_cris(table) == []


@pytest.mark.parametrize("gap", [0, 0.25])
async def test_a_double_tap_on_the_old_board_does_not_answer_its_own_popup(world, gap):
    table = await cris_follows_ben(world)
    hold_the_board(world)
    await table.press(world.ben, "6")
    board, king = await table.board(), await table.key("K")
    world.guard_double_taps(2 * gap)
    world.cris.tap(board, king)
    if gap:
        await world.wait(gap)
    await world.tap(world.cris, board, king)
    assert await made_by_cris(table) == []
    await world.wait(1)
    await world.tap(world.cris, board, king)
    assert await made_by_cris(table) == ["Kx1"]


async def test_a_call_from_the_last_hands_panel_is_not_made_on_new_cards(make_world):
    world = await make_world()
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal(dealer=1)
    await world.open_panel(table, world.ben)
    panel = world.panel_of(world.ben)
    old = await table.key("raise", panel)
    assert await table.skip("fold") is world.ben
    step = (await table.get()).step
    await world.tap(world.ben, panel, data=old.data)
    assert (await table.get()).step == step


async def test_a_tap_made_before_the_last_move_landed_is_not_played_at_the_next_turn(make_world):
    world = await make_world()
    table = await world.lobby("kakajale", *world.people[:4])
    await table.deal("3o 7c 7e", "4c", "5c", "6c")
    before = world.clock.now()
    await table.skip("3x1 4x1 5x1 6x1")
    now, outcomes = await table.get(), []
    attempt = moves.Attempt(*now.decision, "7x1", hand=(1, 0))
    for made_at in (before, world.clock.now()):  # The first has waited out an outage.
        origin = moves.Origin(lambda: None, Press("finger", "panel", "7", made_at))
        outcomes.append(await moves.submit(world.parts.tables, now.id, now.seats[0].player, attempt, origin))
    assert list(map(type, outcomes)) == [moves.Rejected, moves.Moved]


async def test_one_tables_panels_do_not_hold_up_anothers_board(world):
    async def play_a_card(table):
        now, tables = await table.get(), world.parts.tables
        card = next(str(one) for one in now.state.moves() if str(one) not in now.rules.CALLS)
        attempt, player = moves.Attempt(*now.decision, card), now.seats[now.turn].player
        await moves.submit(tables, now.id, player, attempt, moves.Origin(lambda: None))

    fast = await world.game("truc", world.ane, world.ben)
    for user in (world.ane, world.ben):
        await world.open_panel(fast, user)
    other = await world.game("truc", world.dani, world.eli)
    await other.on_turn()
    for turn in range(8):
        await play_a_card(fast)
        if turn == 2:
            await play_a_card(other)
        await world.wait(2)
    assert await other.is_drawn()


async def test_a_question_about_folding_has_not_shown_the_turn(world):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal(dealer=1)
    hold_the_board(world)
    await table.press(world.ane, "low")
    assert "Tap again" in (await table.press(world.ben, "fold")).text
    assert "moved on" in (await table.press(world.ben, "raise")).text
