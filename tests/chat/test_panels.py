import re

import pytest

from tests.harness.reading import calls_in, labels, plays, shows_hand

GAMES = ["kakajale", "truc"]


def nothing_public_shows_cards(world):
    return not any("Your cards" in one.text for one in world.group.messages if one.receiver is None)


async def test_an_older_server_never_gets_a_card(world):
    world.sandbox.ephemeral = False
    table = await world.game("kakajale", world.ane, world.ben)
    for user in (world.ane, world.ben):
        assert "?start=hand_" in (await world.open_panel(table, user)).url
        assert shows_hand(world.last(user.private).text, "kakajale", await table.view_of(user))
    probes = [call for call in world.sandbox.calls if "ephemeral_message_parameters" in call.params]
    assert len(probes) == 1
    assert world.last() is await table.board()
    await table.play_out()
    assert not any("Your cards" in str(call.params) for call in calls_in(world, world.group))


async def test_the_host_can_turn_ephemeral_panels_off(make_world):
    world = await make_world(ephemeral_panels="off")
    table = await world.game("truc", world.ane)
    assert (await world.open_panel(table, world.ane)).url
    assert "private chat" in (await world.open_panel(table, world.ane)).text
    assert world.panel_of(world.ane) is None
    assert sum("Your cards" in one.text for one in world.ane.private.messages) == 1


async def test_the_game_goes_on_when_a_panel_vanishes_or_the_bot_is_blocked(world):
    await world.choose(world.ben, hand_place="private")
    table = await world.game("kakajale", world.ane, world.ben)
    await world.open_panel(table, world.ane)
    world.panel_of(world.ane).delete()
    world.ben.block_bot()
    await table.play_out()
    assert nothing_public_shows_cards(world)
    refused = [call.method for call in world.sandbox.calls if call.status != 200]
    assert len(refused) == len(set(refused))  # Nothing is tried twice.


@pytest.mark.parametrize("game", GAMES)
async def test_those_who_prefer_the_private_chat_get_a_pictured_panel_unasked(world, game):
    await world.choose(world.ane, hand_place="private")
    table = await world.game(game, world.ane)
    panel = world.last(world.ane.private)
    assert panel.photo
    while await table.on_turn():
        await table.move(panel=panel)
    assert not labels(panel)
    await table.play_again()
    await table.on_turn()
    assert sum(bool(plays(one)) for one in world.ane.private.messages) == 1


async def test_unmetered_panels_keep_up_with_every_turn(make_world):
    world = await make_world(real_pace=True, ephemeral_panels="unmetered")
    table = await world.game("kakajale", world.ane)
    await world.open_panel(table, world.ane)
    for _ in range(5):
        await table.on_turn()
        await world.wait(1.1)
        await table.move(panel=world.panel_of(world.ane))


async def test_panels_of_several_tables_can_be_told_apart(world):
    await world.choose(world.ane, hand_place="private")
    await world.game("truc", world.ane)
    await world.game("truc", world.ane)
    await world.game("truc", world.ane, chat=await world.add_group("Family"))
    panels = [one.text for one in world.ane.private.messages if one.photo]
    headings = {re.search(r"(🎭.*?)\W+(👥 \w+)", text).groups() for text in panels}
    assert headings == {
        ("🎭 Le Truc", "👥 Friends"),
        ("🎭 Le Truc · table 2", "👥 Friends"),
        ("🎭 Le Truc", "👥 Family"),
    }


async def test_a_panel_survives_a_restart_and_goes_when_its_owner_leaves(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await world.open_panel(table, world.ben)
    panel = world.panel_of(world.ben)
    await world.restart()
    await table.skip_to_turn_of(world.ben)
    await table.move(panel=panel)
    await world.insist(world.ben, "/leave")
    assert panel.deleted
