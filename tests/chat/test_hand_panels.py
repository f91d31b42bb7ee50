"""The panel inside a group, which is just a hand."""

import pytest

from engine.kakajale.cards import RANKS
from telebot.tables.public import Status
from tests.harness.reading import (
    calls_in,
    following,
    keys,
    leading_with_a_set,
    shows_hand,
    timeouts,
    view_on_turn,
)


async def with_panels(world, game, *people):
    table = await world.game(game, *people)
    for user in people:
        await world.open_panel(table, user)
    return table


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_one_panel_serves_two_whole_games_and_never_names_a_turn(world, game):
    table = await with_panels(world, game, world.ane, world.ben)
    for _ in range(2):
        while user := await table.on_turn():
            panel = world.panel_of(user)
            assert shows_hand(panel.text, game, await table.view_of(user))
            assert "turn" not in panel.text.lower()
            await table.move(panel=panel)
        await table.play_again()
    first_texts = [
        one.params["text"] for one in world.sandbox.calls if "ephemeral_message_parameters" in one.params
    ]
    assert len(first_texts) == 2
    assert not any("cards" in text for text in first_texts)
    assert not any("Your cards" in one.text for one in world.group.messages if one.receiver is None)


async def test_it_is_edited_only_when_its_hand_changes(world):
    table = await with_panels(world, "kakajale", *world.people[:4])
    panel = world.panel_of(world.ane)
    while await table.on_turn():
        hand, edits = (await table.view_of(world.ane)).hand, panel.edits
        await table.move(panel=world.panel_of(await table.on_turn()))
        view = await table.view_of(world.ane)
        loses_its_keys = bool(view.hand and view.public.result)  # The deal ended with cards in it.
        assert panel.edits == edits + (view.hand != hand or loses_its_keys)


async def test_a_repeated_play_lands_once(world):
    table = await with_panels(world, "kakajale", world.ane)

    def could_play_twice(one):
        view = view_on_turn(one)
        return following(one) and any(
            move.size and view.counts[move.rank] >= 2 * move.size for move in view.moves
        )

    await table.skip_until(could_play_twice)
    view, panel = await table.view_of(world.ane), world.panel_of(world.ane)
    move = next(one for one in view.moves if one.size and view.counts[one.rank] >= 2 * one.size)
    key = await table.key(RANKS[move.rank], panel)
    for _ in range(2):
        world.ane.tap(panel, key)
    await world.wait(0.01)
    assert len((await table.view_of(world.ane)).hand) == len(view.hand) - move.size


async def test_a_lead_asks_for_the_count_without_a_popup_to_dismiss(world):
    table = await with_panels(world, "kakajale", world.ane)
    await table.skip_until(leading_with_a_set)
    before, panel = await table.get(), world.panel_of(world.ane)
    rank = RANKS[max(view_on_turn(before).moves, key=lambda one: one.size).rank]
    asked = await table.press(world.ane, rank, panel)
    assert "tap again" in asked.text and not asked.alert
    await table.press(world.ane, "x2", panel)
    assert (await table.get()).log[before.step].text == f"{rank}x2"


async def test_accept_answers_only_a_request_that_the_board_has_shown(world):
    table = await with_panels(world, "truc", world.ane, world.ben)
    first = await table.on_turn()
    second = world.ben if first is world.ane else world.ane
    world.expected_errors.append("Too Many Requests")
    world.sandbox.flood(world.group, 10)
    await table.press(first, "raise")
    await table.press(second, "accept", world.panel_of(second))
    assert (await table.get()).log[-1].text == "raise"
    await table.on_turn()
    await table.press(second, "accept", world.panel_of(second))
    assert (await table.get()).log[-1].text == "accept"


async def test_three_who_ask_as_a_deal_starts_all_see_their_hands_at_once(make_world):
    world = await make_world(real_pace=True)
    world.sandbox.ephemeral_counts = True
    table = await world.game("kakajale", *world.people[:3])
    board = await table.board()
    taps = {user: user.tap(board, "My panel") for user in world.people[:3]}
    await world.wait(0.1)
    for user, tap in taps.items():
        assert shows_hand(tap.text, "kakajale", await table.view_of(user))
        assert world.panel_of(user)
    await world.wait(60)
    assert {call.status for call in calls_in(world, world.group)} == {200}


async def test_it_keeps_up_beside_a_fast_table(make_world):
    world = await make_world(real_pace=True)
    mine, other = await with_panels(world, "kakajale", world.ane), await world.game("kakajale", world.ben)
    stale = 0
    for _ in range(180):
        await world.wait(1)
        for table, panel in ((other, None), (mine, world.panel_of(world.ane))):
            now = await table.get()
            view = now.state.view(0)
            is_right = panel is None or not view.hand or shows_hand(panel.text, "kakajale", view)
            stale = 0 if is_right and panel else stale + (not is_right)
            assert stale < 15
            if now.status is Status.OVER:
                await table.play_again() if await table.is_drawn() else None
            elif now.clock.wait == "running" and is_right:
                await table.move(panel=panel)
    assert timeouts(await mine.get()) == 0


async def test_a_tap_on_the_board_brings_it_down_after_a_repost(world):
    table = await with_panels(world, "kakajale", world.ane, world.ben)
    old = world.panel_of(world.ane)
    await world.say(world.ben, "/table")
    await table.tap(world.ane, "My cards")
    assert old.deleted
    assert world.group.messages[-1] is world.panel_of(world.ane)
    assert keys(world.panel_of(world.ane)) == keys(old)


@pytest.mark.parametrize("fault", ["never arrives", "cannot be edited"])
async def test_a_panel_that_fails_still_shows_the_hand_and_leads_to_the_private_chat(world, fault):
    table = await world.game("kakajale", world.ane, world.ben)
    if fault == "cannot be edited":
        world.sandbox.fail(
            "editEphemeralMessageText", status=400, description="Bad Request: message can't be edited"
        )
    tap = await world.open_panel(table, world.ane)
    assert shows_hand(tap.text, "kakajale", await table.view_of(world.ane)) and "in private" in tap.text
    await world.wait(3)
    assert "?start=hand_" in (await world.open_panel(table, world.ane)).url
    assert shows_hand(world.last(world.ane.private).text, "kakajale", await table.view_of(world.ane))


async def test_new_panels_get_their_hands_while_the_board_is_busy(make_world):
    world = await make_world(real_pace=True)
    table = await world.game("kakajale", *world.people[:3])
    await world.wait(30)
    for user in world.people[:3]:
        await world.open_panel(table, user)
    waits = [0]
    for _ in range(25):
        await world.wait(1)
        waits.append(waits[-1] + 1 if (await table.get()).clock.wait == "pending" else 0)
        if (await table.get()).clock.wait == "running":
            await table.move()
    assert all(keys(world.panel_of(user)) for user in world.people[:3])
    assert max(waits) <= 11  # a new panel's edit, the edit of the one on turn, and the board


async def test_a_double_tap_on_my_panel_keeps_it_in_the_group(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.tap(world.ane, "My panel")
    panel = world.panel_of(world.ane)
    assert not (await table.tap(world.ane, "My panel")).url
    assert world.panel_of(world.ane) is panel


async def test_a_tap_made_while_the_bot_is_down_lands(world):
    table = await with_panels(world, "truc", world.ane, world.ben)
    await table.move()
    user, before = await table.skip_until(lambda now: not now.state.public.request), await table.get()
    panel = world.panel_of(user)
    await world.stop_bot()
    world.sandbox.fail("editMessageMedia", status=502)  # So the tap comes before the board is shown again.
    user.tap(panel, panel.buttons[0][0])
    await world.start_bot()
    await world.wait(0.1)
    assert (await table.get()).step > before.step


async def test_it_has_no_buttons_once_the_game_is_over(world):
    table = await with_panels(world, "truc", world.ane, world.ben)
    await table.skip_to_end()
    assert not world.panel_of(world.ane).buttons
