import pytest

from tests.harness.reading import calls_in, labels, plays, shows_hand

GAMES = ["kakajale", "truc"]


def panel_of(world, user):
    return next((one for one in reversed(world.group.messages) if one.receiver == user.id), None)


async def open_panel(world, table, user):
    tap = await table.tap(user, "My panel")
    await world.until(lambda: tap.is_answered)
    return tap


def nothing_public_shows_cards(world):
    return not any("Your cards" in one.text for one in world.group.messages if one.receiver is None)


async def prefer_private(world, user):
    await world.tap(user, await world.whisper(user, "/settings"), data="set:me:hand_place:private")


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_on_ephemeral_panels(world, game):
    table = await world.game(game, world.ane, world.ben)
    for user in (world.ane, world.ben):
        await open_panel(world, table, user)
    while user := await table.on_turn():
        panel, view = panel_of(world, user), await table.view_of(user)
        assert shows_hand(panel.text, game, view)
        assert sorted(plays(panel)) == sorted(map(str, view.moves))
        await table.move(panel=panel)
    first_texts = [
        call.params["text"] for call in world.sandbox.calls if "ephemeral_message_parameters" in call.params
    ]
    assert len(first_texts) == 2
    assert panel_of(world, world.ane) is None
    assert not any("cards" in text for text in first_texts)
    assert nothing_public_shows_cards(world)


async def test_a_panel_is_edited_only_when_its_hand_or_moves_change(world):
    table = await world.game("kakajale", *world.people[:4])
    await open_panel(world, table, world.ane)
    panel = panel_of(world, world.ane)
    while await table.on_turn():
        before, edits = await table.view_of(world.ane), panel.edits
        await table.move()
        after = await table.view_of(world.ane)
        if (await table.get()).status == "playing" and (before.hand, before.moves) == (
            after.hand,
            after.moves,
        ):
            assert panel.edits == edits or before.moves


async def test_an_older_server_never_gets_a_card(world):
    world.sandbox.ephemeral = False
    table = await world.game("kakajale", world.ane, world.ben)
    for user in (world.ane, world.ben):
        assert "?start=hand_" in (await open_panel(world, table, user)).url
        assert shows_hand(world.last(user.private).text, "kakajale", await table.view_of(user))
    probes = [call for call in world.sandbox.calls if "ephemeral_message_parameters" in call.params]
    assert len(probes) == 1
    assert world.last() is await table.board()
    await table.play_out()
    assert not any("Your cards" in str(call.params) for call in calls_in(world, world.group))


async def test_the_host_can_turn_ephemeral_panels_off(make_world):
    world = await make_world(ephemeral_panels="off")
    table = await world.game("truc", world.ane)
    assert (await open_panel(world, table, world.ane)).url
    assert "private chat" in (await open_panel(world, table, world.ane)).text
    assert panel_of(world, world.ane) is None
    assert sum("Your cards" in one.text for one in world.ane.private.messages) == 1


async def test_the_game_goes_on_when_a_panel_vanishes_or_the_bot_is_blocked(world):
    await prefer_private(world, world.ben)
    table = await world.game("kakajale", world.ane, world.ben)
    await open_panel(world, table, world.ane)
    panel_of(world, world.ane).delete()
    world.ben.block_bot()
    await table.play_out()
    assert nothing_public_shows_cards(world)
    refused = [call.method for call in world.sandbox.calls if call.status != 200]
    assert len(refused) == len(set(refused))  # Nothing is tried twice.


@pytest.mark.parametrize("game", GAMES)
async def test_those_who_prefer_the_private_chat_get_a_pictured_panel_unasked(world, game):
    await prefer_private(world, world.ane)
    table = await world.game(game, world.ane)
    panel = world.last(world.ane.private)
    assert panel.photo
    while await table.on_turn():
        await table.move(panel=panel)
    assert not labels(panel)
    await table.tap(world.ane, "Play again")
    await table.on_turn()
    assert sum(bool(plays(one)) for one in world.ane.private.messages) == 1


@pytest.mark.parametrize("counts", [False, True])
async def test_the_board_keeps_its_pace_whether_or_not_panels_count(make_world, counts):
    world = await make_world(real_pace=True)
    world.sandbox.ephemeral_counts = counts
    table = await world.game("kakajale", *world.people[:4])
    for user in world.people[:4]:
        await open_panel(world, table, user)
    lags = []
    while await table.on_turn():
        await world.wait(2)
        await table.move()
        moved = world.clock.now()
        await world.until(table.is_drawn, step=0.1)
        lags.append(world.clock.now() - moved)
    assert max(lags) < 3.6
    assert {call.status for call in calls_in(world, world.group)} == {200}
    assert calls_in(world, world.group, "editEphemeralMessageText")


async def test_unmetered_panels_keep_up_with_every_turn(make_world):
    world = await make_world(real_pace=True, ephemeral_panels="unmetered")
    table = await world.game("kakajale", world.ane)
    await open_panel(world, table, world.ane)
    for _ in range(5):
        await table.on_turn()
        await world.wait(1.1)
        await table.move(panel=panel_of(world, world.ane))


async def test_panels_of_several_tables_can_be_told_apart(world):
    await prefer_private(world, world.ane)
    await world.game("truc", world.ane)
    await world.game("truc", world.ane)
    await world.game("truc", world.ane, chat=await world.add_group("Family"))
    headings = {tuple(one.text.splitlines()[:2]) for one in world.ane.private.messages if one.photo}
    assert headings == {
        ("🎭 Le Truc", "👥 Friends"),
        ("🎭 Le Truc · table 2", "👥 Friends"),
        ("🎭 Le Truc", "👥 Family"),
    }


async def test_a_panel_survives_a_restart_and_goes_when_its_owner_leaves(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await open_panel(world, table, world.ben)
    panel = panel_of(world, world.ben)
    await world.restart()
    await table.play_until_turn_of(world.ben)
    await table.move(panel=panel)
    await world.say(world.ben, "/leave")
    assert panel.deleted
