"""The board as a message: its picture, its place in the chat, when it rings, and its countdown."""

import re

import pytest

from telebot.games import GAMES
from tests.harness.reading import calls_in, following


def posts(world, since=0):
    return calls_in(world, world.group, "sendMessage", "sendPhoto")[since:]


def deadline(message):
    return int(re.search(r'<tg-time unix="(\d+)"', message.html)[1])


async def test_no_picture_is_uploaded_twice_whichever_group_needs_it(world):
    subject = GAMES["kakajale"].pictures.table.subject
    for chat in (world.group, await world.add_group("Family")):
        table, photos = await world.game("kakajale", world.ane, world.ben, chat=chat), {}
        while await table.on_turn():
            public, photo = (await table.get()).state.public, (await table.board()).photo
            assert photos.setdefault(subject(public), photo) == photo
            await table.move()
        assert len(set(photos.values())) == len(photos)
    uploads = [call.uploaded for call in world.sandbox.calls if call.uploaded]
    assert len(set(uploads)) == len(uploads)


async def test_a_file_that_telegram_has_forgotten_is_uploaded_again(world):
    world.expected_errors.append("wrong file identifier")
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_until(lambda one: one.step > 20)
    world.sandbox.forget_files()
    await table.play_out()
    assert any(call.status == 400 for call in calls_in(world, world.group))


async def test_photos_forbidden_in_mid_game_give_way_to_one_text_board(world):
    table = await world.game("truc", world.ane, world.ben)
    world.group.forbid_photos()
    await table.move(str((await table.view_of(await table.on_turn())).hand[0]))
    await table.on_turn()
    assert [one.photo for one in world.group.messages if "Turn:" in one.text] == [None]
    assert "A ‹ 8 ‹ 7" in await table.text()
    await table.play_out()


async def play_slowly(world, table, chat_every):
    """Returns how many messages were below the board at each turn."""
    below = []
    while await table.on_turn():
        board = await table.board()
        below.append(len(world.group.messages) - world.group.messages.index(board) - 1)
        await world.wait(5)
        if chat_every and len(below) % chat_every == 0:
            world.fran.say(world.group, "kar kar")
        await table.move()
    return below


async def test_it_follows_a_lively_chat_in_silence(world):
    table = await world.game("kakajale", *world.people[:5])
    already = len(posts(world))
    below = await play_slowly(world, table, chat_every=2)
    assert max(below) <= 5
    assert len(posts(world, already)) > 2
    assert all(call.params["disable_notification"] for call in posts(world, already))
    assert sum("Kakajale" in one.text and bool(one.photo) for one in world.group.messages) == 1


async def test_it_backs_off_in_a_quiet_group(world):
    table = await world.game("kakajale", *world.people[:5])
    reposts = 0
    for _ in range(3):
        already = len(posts(world))
        await play_slowly(world, table, chat_every=0)
        reposts += len(posts(world, already))
        assert len(posts(world, already)) <= 1 or (await table.get()).game_number == 1
        await table.play_again()
    assert reposts <= 4


async def test_in_a_basic_group_it_goes_by_the_time(world):
    group = await world.add_group("Basic", supergroup=False)
    table = await world.game("truc", world.ane, world.ben, chat=group)
    board, began = await table.board(), world.clock.now()
    while not board.deleted:
        await table.play_until(lambda _: True)
        await world.wait(15)
        await table.move(await table.choose(await table.on_turn()))
    assert 90 <= world.clock.now() - began < 110


async def test_it_rings_for_a_lobby_a_deal_and_a_reminder_alone(world):
    already = len(posts(world))
    table = await world.game("kakajale", world.ane, world.ben)
    dealt = await table.board()
    assert all(f"tg://user?id={user.id}" in dealt.html for user in (world.ane, world.ben))
    await world.say(world.cris, "/table")
    await world.say(world.cris, "/help")
    await table.on_turn()
    await world.wait(21)
    await table.play_out()
    rang = [not call.params.get("disable_notification") for call in posts(world, already)]
    assert rang[:5] == [True, True, False, False, True] and not any(rang[5:])


@pytest.mark.parametrize(("wish", "at_once", "late"), [(None, 0, 1), ("now", 1, 1), ("never", 0, 0)])
async def test_each_player_chooses_their_private_alert(world, wish, at_once, late):
    await world.choose(world.ane, **({"turn_alert": wish} if wish else {}))
    table = await world.game("truc", world.ane)
    await table.on_turn()
    for seconds, expected in ((1, at_once), (30, late)):
        await world.wait(seconds)
        assert sum("Your turn" in one.text for one in world.ane.private.messages) == expected


async def test_the_countdown_ends_when_the_turn_does(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_until(following)
    first, step = deadline(await table.board()), (await table.get()).step
    await world.wait(30)
    assert abs(deadline(await table.board()) - first) <= 1
    await world.wait(first - world.clock.now() - 1)
    assert (await table.get()).step == step
    await world.wait(2)
    assert (await table.get()).log[step].source == "timeout"


async def test_an_old_server_is_asked_for_a_countdown_only_once(world):
    world.expected_errors.append("tg-time")
    world.sandbox.knows_tg_time = False
    table = await world.game("truc", world.ane, world.ben)
    assert "⏱ 60 s" in await table.text()
    await table.play_out()
    assert sum(call.status != 200 for call in calls_in(world, world.group)) == 1


async def test_the_second_half_of_a_double_tap_raises_no_alert(world):
    table = await world.game("truc", world.ane, world.ben)
    user, board, key = await table.on_turn(), await table.board(), await table.key("low")
    assert (await world.tap(user, board, key)).text.startswith("✔️")
    assert not (await world.tap(user, board, key)).alert
    await world.wait(3)
    assert (await world.tap(user, board, key)).alert
