"""Tables opened by a link, which everyone plays from their own chat."""

import pytest

from telebot.features.invitations import format as invitations
from telebot.tables.public import Reason, Status, Wait
from tests.harness.live import live_settings
from tests.harness.privacy import export
from tests.harness.reading import labels, timeouts
from tests.web.conftest import session as session
from tests.web.conftest import visit as visit

HOUR = 3600


@pytest.fixture
async def world(make_world, request):
    return await make_world(**live_settings(), **getattr(request, "param", {}))


async def started(world, game="truc", *guests):
    table = await world.invitation(game, world.ane, *(guests or [world.ben]))
    await table.tap(world.ane, "Start")
    return table


def sent_to(user):
    return [one for one in user.private.messages if one.from_bot]


async def test_strangers_play_to_the_end_in_their_own_languages_through_a_restart(world):
    stranger = world.sandbox.add_user("<b>Zoe")
    table = await world.invitation("kakajale", world.ane, world.ben, stranger)
    assert "<b>Zoe" in (await table.board(world.ane)).text
    await table.tap(stranger, "Euskara")
    await table.tap(world.ane, "Start")
    for _ in range(4):
        await table.move()
    await world.restart()
    await table.play_out()

    ended = await table.get()
    assert [seat.player is None for seat in ended.seats] == [False, False, False, True]
    assert "Presidentea" in (await table.board(stranger)).text
    assert len(sent_to(world.ben)) == 1  # The lobby gave way to the game, which became its end.
    assert not [one for one in world.group.messages if one.from_bot and "Zoe" in one.text]
    [game] = (await export(world, world.ben))["games"]
    assert (game["solo"], game["group"]) == (False, None)

    end = await table.board(world.ane)
    await table.play_again()
    assert end in world.ane.private.messages
    assert "Tax" in (await table.board(world.ane)).text


async def test_nobodys_board_shows_anothers_hand(world):
    table = await started(world)
    for user, other in ((world.ane, world.ben), (world.ben, world.ane)):
        screens, board = world.games["truc"].screens, await table.board(user)
        words = await world.parts.views.words_of(await world.parts.players.find(user.id), await table.get())
        own, theirs = [screens.hand(await table.view_of(one), words) for one in (user, other)]
        shown = board.text + str(labels(board))
        assert all(card in shown for card in own) and not any(card in shown for card in theirs)


async def test_a_link_says_when_its_table_is_full_started_or_closed(world):
    table = await world.invitation("truc", world.ane, world.ben)
    assert "is full" in (await table.open_link(world.cris)).text
    await table.tap(world.ane, "Start")
    assert "started already" in (await table.open_link(world.cris)).text
    assert "Your cards:" in (await table.open_link(world.ben)).text
    await world.insist(world.ane, "/stop", world.ane.private)
    assert "is closed" in (await table.open_link(world.cris)).text
    assert "Whoever stopped" in sent_to(world.ben)[-1].text
    assert await world.parts.players.find(world.cris.id) is None


async def test_a_link_cannot_be_guessed_can_be_withdrawn_and_expires(world):
    table = await world.invitation("kakajale", world.ane)
    start, secret = table.link.rsplit("_", 1)
    group_table = await world.lobby("truc", world.ben)
    wrong = [f"{start}_{secret[:-1]}", f"{start}_", start, f"{start}9_{secret}"]
    for link in (*wrong, f"{start.rpartition('_')[0]}_{group_table.id}_"):
        assert "withdrawn, or its link is incomplete" in (await table.open_link(world.cris, link)).text
    assert len(secret) == 24

    await table.tap(world.ane, "Withdraw link")
    await table.tap(world.ane, "New link")
    assert "withdrawn" in (await table.open_link(world.cris)).text
    table.link = f"{start}_{(await table.get()).format.secret}"
    assert table.link in (await table.board(world.ane)).text

    await world.wait(40 * HOUR)
    await table.open_link(world.cris)
    assert len((await table.get()).players) == 2
    await world.wait(8 * HOUR + 1)
    assert "has expired" in (await table.open_link(world.dani)).text
    assert "nobody started" in world.last(world.cris.private).text


async def test_only_the_host_changes_the_lobby_and_is_told_of_each_guest(world):
    table = await world.invitation("kakajale", world.ane)
    first = await table.board(world.ane)
    guests = await table.open_link(world.ben)
    assert (await table.board(world.ane)).id > first.id
    for data in (f"start:{table.id}", f"size:{table.id}:1", f"link:{table.id}:0", f"clock:{table.id}:30"):
        assert "Only the table's host" in (await world.tap(world.ben, guests, data=data)).text
    await table.tap(world.ane, "Leave")
    assert "You've left" in world.last(world.ane.private).text
    assert "▶️ Start" in labels(await table.board(world.ben))


async def test_the_clock_runs_from_a_players_own_board_and_rings_only_them(world):
    table = await started(world)
    mover = await table.on_turn()
    other = world.ben if mover is world.ane else world.ane
    before = [(await table.board(user)).id for user in (mover, other)]
    await world.wait(21)
    assert (await table.board(mover)).id > before[0] and (await table.board(other)).id == before[1]
    await world.wait(40)
    assert timeouts(await table.get()) == 1


async def test_no_clock_runs_while_a_players_board_cannot_be_sent(world):
    world.expected_errors.append("Too Many Requests")
    table = await started(world)
    mover = await table.on_turn()
    other = world.ben if mover is world.ane else world.ane
    world.sandbox.flood(other.private, 120)
    await table.press(mover, "raise", await table.board(mover))
    await world.wait(100)
    assert (await table.get()).clock.wait is Wait.PENDING
    await world.wait(25)
    assert (await table.get()).clock.wait is Wait.RUNNING


async def test_blocking_the_bot_is_leaving_and_no_way_out_of_a_loss(world):
    world.expected_errors.append("blocked")
    table = await started(world)
    world.ben.block_bot()
    await world.wait(0.01)
    await table.play_out()
    world.ben.unblock_bot()
    [game] = (await export(world, world.ben))["games"]
    assert game["gave_up"]


async def test_a_refused_board_is_posted_afresh_once_and_then_the_table_pauses(world):
    world.expected_errors.append("CHAT_RESTRICTED")
    table = await started(world)
    mover = await table.on_turn()
    other = world.ben if mover is world.ane else world.ane
    board = await table.board(mover)
    for method in ("editMessageMedia", "editMessageCaption", "sendPhoto", "sendMessage"):
        world.sandbox.fail(method, other.private, 400, "Bad Request: CHAT_RESTRICTED", times=100)
    await table.press(mover, "raise", board)
    await world.wait(301)
    assert ((await table.get()).status, (await table.get()).reason) == (Status.PAUSED, Reason.UNREACHABLE)
    assert len([call for call in world.sandbox.calls if call.status == 400]) == 6  # three for each change
    assert "▶️ Resume" in labels(await table.board(mover))


@pytest.mark.parametrize("world", [{"real_pace": True}], indirect=True)
async def test_a_quick_play_again_skips_nobodys_ending(world):
    world.expected_errors.append("Too Many Requests")
    table = await started(world)
    first = await table.move("remainder")
    await table.move("accept")
    await table.on_turn()
    other = world.ben if first is world.ane else world.ane
    world.sandbox.flood(other.private, 30)
    await world.tap(first, await table.board(first), data=f"c:{table.id}:1:3:fold")
    await world.wait(2)
    await table.tap(first, "Play again")
    await world.tap(other, await table.board(other), data=f"again:{table.id}:1")  # as from the live table
    await world.wait(35)
    assert ["wins" in one.text for one in sent_to(other)[-2:]] == [True, False]


async def test_it_is_played_on_the_live_table_by_its_players_alone(world, visit):
    table = await started(world)
    mover = await table.on_turn()
    assert labels(await table.board(mover))[0].startswith("📲")
    await (await visit(mover, table)).move("raise")
    assert "Accept" in labels(await table.board(await table.on_turn()))
    assert (await visit(world.cris, table)).farewell["reason"] == "outsider"


async def test_invitations_and_private_tables_have_limits(world, monkeypatch):
    tables = [await world.invitation("kakajale", world.ane) for _ in range(invitations.MOST_INVITATIONS)]
    menu = await world.whisper(world.ane, "/invite")
    assert "5 invitations open" in (await world.tap(world.ane, menu, "Le Truc")).text
    monkeypatch.setattr(invitations, "MOST_PRIVATE_TABLES", 2)
    answers = [(await table.open_link(world.ben)).text for table in tables[:3]]
    assert ["2 private tables" in text for text in answers] == [False, False, True]


async def test_erasing_leaves_the_table_and_no_board_or_row_behind(world):
    table = await started(world)
    board = await table.board(world.ben)
    player, menu = await world.player_id(world.ben), await world.whisper(world.ben, "/privacy")
    await world.tap(world.ben, menu, data="erasing")
    await world.tap(world.ben, menu, data=f"erase:{player}")
    assert board not in world.ben.private.messages
    assert "Ben" not in (await table.board(world.ane)).text
    await world.restart()
    assert (await world.parts.boards.of(await table.get(), player)).id is None


async def test_asked_in_a_group_it_leads_to_the_private_chat(world):
    tap = await world.tap(world.ane, await world.say(world.ane, "/gonbidatu"), "private")
    world.ane.open_link(tap.url)
    await world.wait(0.01)
    assert "Which game?" in world.last(world.ane.private).text


async def test_a_full_table_asks_for_no_more_guests(world):
    table = await world.invitation("truc", world.ane, world.ben)
    hosts, guests = await table.board(world.ane), await table.board(world.ben)
    assert "The table is full. Tap Start" in hosts.text
    for board in (hosts, guests):
        assert "t.me" not in board.text
        assert not any(one.url for row in board.buttons for one in row)
