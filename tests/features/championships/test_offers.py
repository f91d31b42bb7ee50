"""A championship's messages offer only what works."""

from telebot.tables.public import Status
from tests.harness.championship import ChampionshipInChat
from tests.harness.reading import labels


async def evening(world):
    held = await ChampionshipInChat.start(world, "kakajale", world.ane, world.ben)
    table = (await held.matches())[1]
    await table.on_turn()
    return table


async def test_a_sign_up_offers_start_only_with_enough_players(world):
    held = await ChampionshipInChat.open(world, "truc", world.ane, world.ben, world.cris)
    assert "▶️ Start" not in labels(held.message) and "at least 4 players" in held.message.text
    await held.tap(world.dani, "enter")
    assert "▶️ Start" in labels(held.message) and "at least" not in held.message.text


async def test_a_full_sign_up_offers_no_place(world):
    guests = [world.sandbox.add_user(f"Guest {number}") for number in range(11)]
    held = await ChampionshipInChat.open(world, "kakajale", world.ane, *guests)
    assert "🪑 Join" not in labels(held.message) and "Join" not in held.message.text
    assert labels(held.message)[0] == "👥 12/12"  # Leave would be under the last entrant's second tap.


async def test_a_popup_names_a_button_as_the_groups_message_does(world):
    await world.choose(world.ane, world.group, language="eu")
    held = await ChampionshipInChat.open(world, "truc", world.ane)
    await world.tap(world.ben, await world.say(world.ben, "/language"), data="language:me:es")
    assert "Pulsa también «🔒 Jokatu pribatuan»" in (await held.tap(world.ben, "enter")).text


async def test_a_spectator_is_told_what_will_work(world):
    table = await evening(world)
    assert not any("Join" in label for label in labels(await table.board()))
    told = (await table.tap(world.cris, "My cards")).text
    assert "/play" in told and "Join" not in told
    await world.tap(world.cris, await world.say(world.cris, "/play"), "Le Truc")
    assert await world.tables(statuses=[Status.LOBBY])


async def test_a_break_speaks_of_no_play_again_and_its_offers_end_with_it(world):
    table = await evening(world)
    await table.skip_to_end()
    end = await table.board()
    assert "Next game:" in end.text and "Play again" not in " ".join([end.text, *labels(end)])
    assert "Play again" not in (await world.tap(world.ben, end, data=f"hand:{table.id}")).text

    await world.tap(world.ben, end, "Deal now")
    await world.until(lambda: "▶️ Deal now" not in labels(end))
    assert not end.deleted and "Standings after 1 of 5" in end.text
    assert "Next game" not in end.text and not any("Leave" in label for label in labels(end))
