"""What the bot tells someone to do next works, and is named as their screen names it."""

import re

import pytest

from telebot.tables.public import Status
from tests.harness.reading import shows_hand


async def test_a_spectator_is_told_to_join_only_where_there_is_room(world):
    full, roomy = await world.game("truc", world.ane, world.ben), await world.game("kakajale", world.cris)
    told = (await full.tap(world.fran, "My cards")).text
    assert "Join" not in told and "/play" in told
    assert "tap Join" in (await roomy.tap(world.fran, "My cards")).text
    assert "taken a bot's seat" in (await roomy.tap(world.fran, "Join")).text


async def test_someone_who_taps_the_next_table_is_shown_the_way_to_their_own(world):
    await world.game("truc", world.ane, world.ben)
    told = (await (await world.game("kakajale", world.cris)).tap(world.ane, "My cards")).text
    assert "/table" in told and "Join" not in told


async def test_nobody_is_told_to_open_a_table_in_a_group_that_has_no_room(world):
    tables = [await world.game("truc", *world.people[n : n + 2]) for n in (0, 2)]
    await world.game("truc", world.eli)
    assert "/play" not in (await tables[0].tap(world.fran, "My cards")).text


async def test_a_spectator_is_not_told_to_leave(world):
    await world.game("truc", world.ben, world.cris)
    assert "/leave" in (await world.say(world.cris, "/stop")).text
    assert "/leave" not in (await world.say(world.fran, "/stop")).text


async def test_a_spanish_reader_in_a_basque_group_reads_the_boards_names(make_world):
    world = await make_world(default_language="eu")
    for user in (world.ane, world.fran):
        await world.choose(user, language="es")
    table = await world.lobby("kakajale", world.ane)
    await table.deal("3o Jc")
    cards = (await world.tap(world.ane, await table.board(), data=f"hand:{table.id}")).text
    assert "Tus cartas" in cards and "xota" in cards and "ota" not in cards.replace("xota", "")
    assert "pulsa «Batu»" in (await world.tap(world.fran, await table.board(), data=f"hand:{table.id}")).text


@pytest.mark.parametrize(("url", "way"), [("", "My panel"), ("https://cards.example/", "📲")])
async def test_a_new_player_is_told_once_where_to_keep_their_hand_in_sight(make_world, url, way):
    world = await make_world(web_app_url=url)
    table = await world.game("truc", world.ane)
    await table.on_turn()
    assert way in (await table.tap(world.ane, "My cards")).text.partition("in sight")[2]
    await table.move()
    await world.restart()
    assert "in sight" not in (await table.tap(world.ane, "My cards")).text


async def test_ones_own_tax_stays_in_the_popup_after_the_first_move(world):
    table = await world.lobby("kakajale", world.ane)
    await table.deal(previous=[0, 1, 2, 3])
    assert "Tax" in (await table.tap(world.ane, "My cards")).text
    await table.move()
    assert "Tax" in (await table.tap(world.ane, "My cards")).text


@pytest.mark.parametrize("next_tap", ["My cards", "?"])
async def test_the_owner_of_a_retired_panel_is_told_at_their_next_tap_and_no_later(world, next_tap):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail("editEphemeralMessageText", status=400, description="Bad Request: message not found")
    await world.open_panel(table, world.ane)
    told = [(await table.tap(world.ane, label)).text for label in (next_tap, "My cards", "My cards")]
    assert ["fell behind" in text for text in told] == [True, False, False]


async def test_a_legal_card_counts_from_a_panel_that_never_got_its_edit(world):
    table = await world.lobby("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.deal("3o 7c 7e", "4c", "5c", "6c")
    await world.open_panel(table, world.ane)
    panel = world.panel_of(world.ane)
    seven = await table.key("7", panel)
    await table.skip("3x1 4x1 5x1 6x1")
    await world.wait(1)
    await world.tap(world.ane, panel, data=seven.data)
    assert [one.text for one in (await table.get()).log if one.seat == 0] == ["3x1", "7x1"]


async def test_a_popup_that_says_your_turn_makes_the_old_boards_keys_count(world):
    table = await world.game("truc", world.ane, world.ben)
    first = await table.on_turn()
    second, board = world.ben if first is world.ane else world.ane, await table.board()
    world.expected_errors.append("Too Many Requests")
    world.sandbox.flood(world.group, 10)
    await table.press(first, "low")
    early = await table.press(second, "low", board)
    assert "Your turn!" in early.text and shows_hand(early.text, "truc", await table.view_of(second))
    assert (await table.get()).step == 2
    await table.press(second, "low", board)
    assert (await table.get()).step == 3


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("text", ["Play again", "🔁 play  AGAIN!"])
async def test_typing_play_again_deals(world, text, restarts):
    table = await world.solo("truc", world.ane)
    await table.skip_to_end()
    if restarts:
        await world.restart()
    await world.whisper(world.ane, text)
    assert (await table.get()).game_number == 2


async def test_typing_review_sends_it_and_the_podiums_buttons_still_work_below_it(world):
    table = await world.solo("truc", world.ane)
    await table.skip_to_end()
    await world.whisper(world.ane, "review")
    await world.until(lambda: "Review" in world.last(world.ane.private).text)
    await world.whisper(world.ane, "play again")
    assert (await table.get()).status is Status.PLAYING


async def test_typing_a_games_name_starts_it(world):
    await world.whisper(world.ane, "le truc")
    assert [one.kind for one in await world.tables(world.ane.private)] == ["truc"]


async def test_typing_start_under_an_invitation_starts_it(world):
    table = await world.invitation("truc", world.ane, world.ben)
    await world.whisper(world.ane, "Start")
    assert (await table.get()).status is Status.PLAYING


async def test_typing_confirm_after_cancel_stops_nothing(world):
    table = await world.solo("truc", world.ane)
    await table.move()
    await world.tap(world.ane, await world.whisper(world.ane, "/stop"), "Cancel")
    await world.whisper(world.ane, "Confirm")
    assert (await table.get()).status is Status.PLAYING


@pytest.mark.parametrize(("text", "card"), [("baxuena", "9s"), ("Highest", "7s")])
async def test_the_words_on_le_trucs_board_can_be_typed(world, text, card):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7s 9s Ks", dealer=1)
    await world.whisper(world.ane, text)
    assert (await table.get()).log[-1].text == card


async def test_the_table_command_in_private_shows_ones_table_in_a_group(world):
    table = await world.game("truc", world.ane, world.ben)
    assert shows_hand((await world.whisper(world.ane, "/table")).text, "truc", await table.view_of(world.ane))


async def test_le_trucs_popup_has_one_order(world):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7s 9s Ks", dealer=1)
    told = (await table.tap(world.ane, "My cards")).text
    assert re.findall("(.)♠", told) == ["9", "K", "7"] * 2


async def test_a_sentence_names_cards_in_its_readers_language_under_any_board(make_world):
    world = await make_world(default_language="eu")
    await world.choose(world.ane, language="en")
    table = await world.lobby("kakajale", world.ane)
    await table.deal("3o 4c 4e Kc Ke", previous=[1, 2, 3, 0])
    cards = (await world.tap(world.ane, await table.board(), data=f"hand:{table.id}")).text
    tax = next(line for line in cards.splitlines() if "Tax" in line)
    assert re.search("You gave (an?|two|the) [a-z]+", tax) and not re.search(r"ko\b|errege|\bbat\b", tax)


async def test_a_typed_confirm_never_erases(world):
    table = await world.solo("truc", world.ane)
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Erase")
    assert "tap the button" in (await world.whisper(world.ane, "Confirm")).text
    await table.on_turn()
    await table.tap(world.ane, "Fold")
    for _ in range(2):
        await world.whisper(world.ane, "Confirm")
    await world.wait(5)
    assert await world.parts.players.find(world.ane.id)


async def test_a_typed_card_is_never_taken_for_a_button_higher_up(world):
    table = await world.solo("kakajale", world.ane)
    await table.deal("3o 2o 2c 5c", "4c")
    await table.skip("3x1 4x1 pass pass")
    await world.invitation("truc", world.ane)
    step = (await table.get()).step
    assert "which game" in (await world.whisper(world.ane, "2🪙")).text
    assert (await table.get()).step == step


async def test_a_warning_tells_of_a_retired_panel_too(world):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail("editEphemeralMessageText", status=400, description="Bad Request: message not found")
    await world.open_panel(table, world.ane)
    told = (await table.tap(world.ane, "Fold")).text
    assert "fell behind" in told and "Tap again" in told


async def test_a_hint_on_le_trucs_board_names_the_key_that_plays_it(world):
    table = await world.lobby("truc", world.ane, world.ben)
    await table.tap(world.ane, "🤝")
    await table.deal("7s 9s 10h", "9h 8s Jd", dealer=1)
    await table.skip("10h raise accept")
    assert re.match(r"💡 J♦.? \(Middle\)", (await table.tap(world.ben, "Hint")).text)
