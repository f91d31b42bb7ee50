"""Odd names, odd senders, forged buttons and hammering."""

from dataclasses import fields
from random import Random

import pytest

from engine.truc.moves import CARDS
from telebot.runtime import throttle
from telebot.screens import callbacks
from telebot.tables.opening import MOST_TABLES_HOSTED
from telebot.tables.public import Status
from tests.harness.reading import calls_in

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]

NAMES = [
    "<b>",
    "a_b*[",
    "&",
    "{ $x }",
    "😀" * 64,
    "\u200b\u3164",
    "\u202eשלום",
    "Ane",
    "Ane",
    "/stop @all",
    "1+1=%20;#?",
]


async def test_odd_names_stay_text_through_a_whole_game(world):
    users = [world.sandbox.add_user(name, id=2**52 - 1 - n) for n, name in enumerate(NAMES)]
    group = await world.add_group("<i>&", id=-(2**52) + 1)
    table = await world.lobby("kakajale", users[0], chat=group)
    for user in users[1:]:
        await table.tap(user, "Join")
    await table.tap(users[0], "Start")
    text = (await table.text()).replace("\xa0", " ").replace("\u2060", "")
    assert all(name in text for name in ("<b>", "a_b*[", "&", "{ $x }", "😀…", "Player", "Ane ", "Ane (2)"))
    assert "1+1=%20;#?" in text
    assert "\u2068שלום\u2069" in text
    assert not any(part in text for part in ("\u202e", "/stop", "@all"))
    for user in users:
        await table.tap(user, "My panel")
    await world.wait(200)
    await table.play_out()
    assert world.last(group).photo
    await (await world.solo("truc", users[0])).move()


async def test_a_changed_name_shows_on_the_next_board(world):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    user.name = "Renamed"
    await table.move()
    assert "Renamed" in await table.text()


async def test_an_anonymous_admin_gets_a_seat_only_by_tapping(world):
    offer = await world.say(world.ane, "/truc", anonymous=True)
    assert not await world.tables()
    await world.tap(world.ane, offer, "Le Truc")
    assert "Host: Ane" in world.last().text


async def test_an_anonymous_admin_may_stop_a_table_but_not_hide_at_their_own(world):
    other = await world.game("truc", world.ben)
    await world.insist(world.ane, "/stop", anonymous=True)
    assert (await other.get()).reason == "stopped"
    own = await world.game("truc", world.ane)
    offer = await world.say(world.ane, "/stop", anonymous=True)
    assert (await own.get()).status is Status.PLAYING
    await world.tap(world.ane, offer, "Confirm")
    assert "you take last place" in world.last().text
    await world.tap(world.ane, world.last(), "Confirm")
    assert (await own.get()).reason == "conceded"


async def test_an_edited_command_does_nothing(world):
    message = world.ane.say(world.group, "/help")
    await world.wait(1)
    world.ane.edit(message, "/kakajale")
    await world.wait(1)
    assert not await world.tables()


async def test_a_tables_buttons_give_an_outsider_no_seat_and_no_cards(world):
    table, solo = await world.game("truc", world.ane, world.ben), await world.solo("kakajale", world.ben)
    await solo.on_turn()
    other_group, before = await world.add_group("Other"), [await table.get(), await solo.get()]
    elsewhere = [world.last(other_group), await world.whisper(world.cris, "/help")]
    data = [
        one.data
        for board in (await table.board(), await solo.board())
        for row in board.buttons
        for one in row
        if not one.data.startswith("learn:")  # It deals the tapper cards of their own.
    ]
    data += [
        f"{verb}:{one.id}" for verb in ("hand", "panel", "join", "next", "stop", "leave") for one in before
    ]
    for message in (*elsewhere, await table.board()):
        for forged in data:
            tap = await world.tap(world.cris, message, data=forged)
            assert "Your cards" not in (tap.text or "")
            await world.wait(1)
    for one in before:
        assert "not at this table" in (await world.whisper(world.cris, f"/start hand_{one.id}")).text
    assert not [one.text for one in world.cris.private.messages if "Your cards" in one.text]
    for old, new in zip(before, [await table.get(), await solo.get()], strict=True):
        assert (new.players, new.seating.waiting) == (old.players, ())
        assert not any(step.source == "player" for step in new.log)


async def test_forged_data_cannot_turn_a_board_into_a_menu(world):
    table = await world.game("truc", world.ane, world.ben)
    for data in ("rules:truc:1:0", "hide:1"):
        await world.tap(world.cris, await table.board(), data=data)
        assert "Turn:" in await table.text()


async def test_a_player_cannot_play_anothers_card(world):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    rival = await table.view_of(world.ben if user is world.ane else world.ane)
    dealt = {*rival.hand, *(await table.view_of(user)).hand}
    unseen = next(card for card in CARDS.values() if card not in dealt)
    answers = {
        (await world.tap(user, await table.board(), data=f"c:{table.id}:1:1:{card}")).text
        for card in (rival.hand[0], unseen)
    }
    assert len(answers) == 1  # Nor does the refusal tell who holds it.
    assert (await table.get()).step == 1


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_nonsense_data_is_answered_and_breaks_nothing(world, game):
    table, rng = await world.game(game, world.ane, world.ben), Random(5)
    private = await world.whisper(world.ane, "/help")
    words = [
        "0",
        "1",
        "1",
        "1",
        "2",
        "-1",
        "999999999",
        "9" * 30,
        "x",
        "x99",
        "#9",
        "me",
        "group",
        "truc",
        "",
        "٣",
        "fold",
    ]
    forged = ["", ":", "m", "💥" * 16, "a" * 5000]
    kinds = [one for one in vars(callbacks).values() if getattr(one, "prefix", "")]
    assert len(kinds) > 30
    for kind in kinds:
        forged += [":".join([kind.prefix, *rng.choices(words, k=len(fields(kind)))]) for _ in range(8)]
    forged += [f"{verb}:{table.id}:1:1:{word}" for verb in "mpc" for word in words]
    for data in forged:
        for message in (world.last(), private):
            assert (await world.tap(world.ane, message, data=data)).is_answered
        world.clock.time += 1


async def test_hammering_meets_a_limit_and_slows_nobody_else(make_world):
    world = await make_world(real_pace=True)
    table = await world.game("truc", world.ane, world.ben)
    await table.on_turn()
    await world.wait(10)
    board = await table.board()
    taps = [world.cris.tap(board, "My cards") for _ in range(200)]
    for command in ("/help", "/rules", "/play", "/settings", "/language", "/table") * 50:
        world.dani.say(world.group, command)
    await world.wait(0.01)
    assert sum("too fast" in tap.text for tap in taps) == 200 - throttle.BURST
    for _ in range(4):
        await table.move()
        moved = world.clock.now()
        await world.until(table.is_drawn)
        assert world.clock.now() - moved < 7.5  # Now and then one reply goes first.
    assert {call.status for call in calls_in(world, world.group)} == {200}


async def test_one_person_hosts_a_limited_number_of_tables(world):
    for number in range(MOST_TABLES_HOSTED):
        await world.lobby("truc", world.ane, chat=await world.add_group(f"Group {number}"))
    assert f"at most {MOST_TABLES_HOSTED} tables" in (await world.say(world.ane, "/truc")).text
    await world.lobby("truc", world.ben)
