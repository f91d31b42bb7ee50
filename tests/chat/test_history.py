"""What a screen tells of the past."""

import re

import pytest

from telebot.tables import moves
from telebot.tables.public import Status


def history(message):
    """In the order that it happened: a folded one has its latest lines first."""
    quoted = re.search("<blockquote[^>]*>(.*)</blockquote>", message.html, re.DOTALL)
    latest, _, earlier = re.sub("<[^>]+>", "", quoted[1] if quoted else "").partition("Earlier:")
    return [*earlier.strip().splitlines(), *latest.splitlines()]


def moves_told(message):
    """A line of merged passes names several seats."""
    moves = (re.fullmatch(r"([\w🤖 ,]+): (?!.* · )(.+)", line) for line in history(message))
    return sum(len(re.split(", | and ", move[1])) for move in moves if move)


async def test_it_reaches_back_to_the_previous_turn_of_whoever_is_on_turn(world):
    table = await world.game("kakajale", *world.people)
    while await table.on_turn():
        now = await table.get()
        last = max((number for number, step in enumerate(now.log) if step.seat == now.turn), default=1)
        assert moves_told(await table.board()) >= now.step - last
        await table.move()


async def move_unseen(world, table, most):
    """As people at the live table would, while the board has to wait."""

    world.sandbox.fail(chat=table.chat)
    for _ in range(most):
        if (now := await table.get()).status is Status.PLAYING:
            chosen = now.rules.BOTS["normal"](now.state.view(now.turn), table.rng)
            attempt, origin = (
                moves.Attempt(*now.decision, str(chosen), confirmed=True),
                moves.Origin(lambda: None),
            )
            outcome = await moves.submit(
                world.parts.tables, now.id, now.seats[now.turn].player, attempt, origin
            )
            assert isinstance(outcome, moves.Moved)
    await world.until(table.is_drawn)


async def test_with_a_live_table_it_reaches_back_to_what_the_board_last_showed(make_world):
    world = await make_world(web_app_url="https://cards.example/mahaia")
    await world.choose(world.ane, world.group, auto_pass="never")
    table = await world.game("kakajale", *world.people[:4])
    await move_unseen(world, table, 5)
    await move_unseen(world, table, 12)
    board = await table.board()
    told, edits = history(board), board.edits
    assert 12 <= moves_told(board) < 17

    world.parts.boards.redraw(await table.get())
    await world.wait(1)
    assert board.edits == edits
    assert history(await world.say(world.ane, "/table")) == told

    await move_unseen(world, table, 1000)
    end = await table.board()
    assert end.photo and "President" in end.text and moves_told(end) > 25


async def test_past_moves_and_the_tax_keep_their_names_when_a_seat_changes_hands(world):
    table = await world.game("kakajale", *world.people[:4])
    await table.skip_to_end()
    await table.play_again()
    user = await table.move()
    await table.on_turn()
    told = history(await table.board())
    assert sum(user.name in line for line in told) == 2
    await world.insist(user, "/leave")
    told.append(f"🚪 {user.name} left; a bot has the seat.")
    assert history(await table.board()) == told
    await table.tap(world.fran, "Join")
    assert history(await table.board()) == [*told, "🪑 Fran took a bot's seat."]


async def test_a_minded_seat_says_how_to_take_it_back_for_as_long_as_it_is(world):
    table = await world.game("kakajale", world.ane, world.ben)
    while not (await table.get()).seats[1].has_stand_in:
        await (world.wait(61) if await table.on_turn() is world.ben else table.move())
    while await table.on_turn():
        assert "Any tap takes the seat back" in await table.text()
        await table.move()


async def test_a_change_of_house_rules_is_told_with_the_next_deal(world):
    table = await world.game("kakajale", world.ane)
    await table.skip_to_end()
    await world.choose(world.ane, world.group, deck=48)
    await table.play_again()
    await table.on_turn()
    assert "New in this game:\n👑 Cards in a pack: 48" in await table.text()


@pytest.mark.parametrize("solo", [False, True])
async def test_one_end_message_tells_how_everyone_went_out(world, solo):
    table = await (world.solo if solo else world.game)("kakajale", world.ane)
    await table.play_out()
    end = await table.board()
    assert world.last(table.chat) is end and end.photo
    assert sum("🏁" in line or "💩" in line for line in history(end)) >= 3
    assert "👑 President:" in end.text
    assert ("Rating against bots" in end.text) == solo


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
async def test_solo_shows_every_move_up_to_the_players_turn_and_says_why_they_passed(make_world, pace):
    world = await make_world(real_pace=True)
    await world.choose(world.ane, pace=pace)
    table, explained = await world.solo("kakajale", world.ane), 0
    while await table.on_turn():
        now, screen = await table.get(), await table.board()
        last = max((number for number, step in enumerate(now.log) if step.source == "player"), default=1)
        assert moves_told(screen) >= now.step - last
        was_passed = any(step.source == "automatic" for step in now.log[last:])
        assert ("I passed for you" in screen.text) == was_passed
        explained += was_passed
        await table.move()
    assert explained


async def test_a_long_ending_is_folded_so_that_the_podium_stays_in_sight(world):
    await world.choose(world.ane, solo_seats=8)
    table, folds = await world.solo("kakajale", world.ane), set()
    for _ in range(3):
        await table.skip_to_end()
        opening, told = re.search(
            "(<blockquote[^>]*>)(.*)</blockquote>", (await table.board()).html, re.S
        ).groups()
        assert "expandable" in opening or len(told.splitlines()) <= 5
        folds.add("expandable" in opening)
        await table.play_again()
    assert True in folds
