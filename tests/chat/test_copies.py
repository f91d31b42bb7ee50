"""Whatever shows a table works and follows it, wherever it was opened."""

from sqlmodel import select

from telebot.errors import Unavailable
from telebot.runtime.translations import words_in
from telebot.store import messages
from telebot.tables.public import Status
from tests.harness.championship import ChampionshipInChat
from tests.harness.privacy import erase
from tests.harness.reading import calls_in, labels


async def open_from_list(world, user):
    listing = await world.whisper(user, "/my_games")
    await world.tap(user, listing, listing.buttons[0][0])
    return world.last(user.private)


async def test_a_groups_lobby_works_in_private_and_follows_the_table(world):
    table = await world.lobby("kakajale", world.ane)
    for _ in range(20):  # Its id is now far from the board's, in either direction.
        world.ane.say(world.group, "chatter")
    await world.say(world.ane, "/table")
    copy = await open_from_list(world, world.ane)
    await table.tap(world.ben, "Join")
    assert "Ben" in copy.text
    await world.tap(world.ane, copy, "➕")
    assert copy in world.ane.private.messages and "5" in copy.text
    await world.restart()
    await world.tap(world.ane, copy, "Start")
    assert (await table.get()).status is Status.PLAYING
    assert "Your cards:" in world.last(world.ane.private).text
    await table.skip_to_end()
    # The news of her rating may come before it or after.
    (end,) = [one for one in world.ane.private.messages if "Play again" in " ".join(labels(one))]
    await world.tap(world.ane, end, "Play again")
    assert (await table.get()).seating.rematch


async def test_a_match_call_works_in_private_and_turns_into_the_hand(world):
    cup = await ChampionshipInChat.start(world, "truc", *world.people[:4])
    table = next(iter((await cup.matches()).values()))
    first, second = await cup.users((await table.get()).players)
    copy = await open_from_list(world, first)
    await world.tap(first, copy, "I'm here")
    assert f"✅ {first.name}" in copy.text
    await cup.turn_up(table, second)
    assert "Your cards:" in world.last(first.private).text


async def test_a_copy_shows_that_its_table_has_closed(world):
    await world.lobby("truc", world.ane)
    copy = await open_from_list(world, world.ane)
    await world.say(world.ane, "/stop")
    assert "closed" in copy.text and not any("Start" in one for one in labels(copy))


async def test_a_new_panel_with_an_expired_ones_id_is_kept(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await world.open_panel(table, world.ben)
    old = world.panel_of(world.ben)
    world.group.expire_ephemeral()
    await world.say(world.ane, "/table")
    await world.open_panel(table, world.ben)
    new = world.panel_of(world.ben)
    assert new is not old and new.ephemeral_id == old.ephemeral_id and "Your cards:" in new.text


async def test_an_outdated_button_gets_one_answer_and_the_present_board(world):
    table = await world.lobby("kakajale", world.ane)
    board = await table.board()
    await world.restart()
    edits = len(calls_in(world, world.group, "editMessageText"))
    tap = await world.tap(world.ben, board, data=f"next:{table.id}")
    assert tap.text == words_in("en")("button-unknown")
    assert len(calls_in(world, world.group, "editMessageText")) == edits + 1
    assert len((await table.get()).people) == 1


async def test_a_panel_whose_removal_meets_an_outage_is_never_sent_to_the_group(world, monkeypatch):
    world.expected_errors.append("not found")
    table = await world.game("kakajale", world.ane, world.ben)
    await world.open_panel(table, world.ben)
    world.group.expire_ephemeral()
    remove, failed = messages.remove, []

    def fail_once(*arguments, **named):
        failed.append(monkeypatch.setattr(messages, "remove", remove))
        raise Unavailable

    monkeypatch.setattr(messages, "remove", fail_once)
    await table.play_out()
    await world.wait(60)
    assert failed and not [one for one in world.group.messages if "Your cards:" in one.text]
    assert not await world.parts.panels.at(await table.get())


async def test_an_end_stays_though_its_reposting_was_held_up(world):
    world.expected_errors.append("Too Many Requests")
    table = await world.game("truc", world.ane, world.ben)
    await table.play_out()
    await world.wait(900)
    end = await table.board()
    world.sandbox.fail("sendPhoto", world.group, retry_after=5)
    for user in (world.ane, world.ben):
        await world.tap(user, end, "Play again")
    await world.wait(10)
    assert not world.sandbox.faults.planned and (await table.get()).game_number == 2
    assert end in world.group.messages and "finished" in end.text


async def test_an_erasure_leaves_no_row_for_a_copy(world):
    await world.lobby("truc", world.ane)
    await open_from_list(world, world.ane)
    await erase(world, world.ane)
    assert not await world.parts.database.run(lambda session: session.exec(select(messages.MessageRow)).all())


async def test_a_copy_follows_its_readers_language(world):
    await world.lobby("truc", world.ane)
    copy = await open_from_list(world, world.ane)
    await world.choose(world.ane, language="es")
    assert any(words_in("es")("button-start") in one for one in labels(copy))


async def test_a_table_opened_in_mid_game_ends_as_its_board_does(world):
    table = await world.game("truc", world.ane, world.ben)
    assert "Your cards:" in (await open_from_list(world, world.ane)).text
    await table.skip_to_end()
    assert any(
        "Play again" in one
        for one in labels(world.last(world.ane.private)) + labels(world.ane.private.messages[-2])
    )
