"""Moves, clocks and deals, between the live table and the chat."""

from functools import partial

import pytest

from telebot.tables.public import Status, Wait
from telebot.tables.seating import leave
from tests.harness.reading import timeouts

real_pace = pytest.mark.parametrize("world", [{"real_pace": True}], indirect=True)


async def seated(world, visit, game="truc"):
    """The table, the player on turn with their page, and the other with theirs."""
    table = await world.game(game, world.ane, world.ben)
    first = await table.on_turn()
    second = world.ben if first is world.ane else world.ane
    return table, first, await visit(first, table), second, await visit(second, table)


async def test_a_move_lands_once_however_many_pages_send_it(world, visit):
    table, user, page, _, other = await seated(world, visit)
    twin, at, card = await visit(user, table), page.table, page.cards[0]
    assert "refused" not in await page.move(card, at)
    assert "refused" in await twin.move(twin.cards[1], at)
    assert (await other.sync()).table["spots"] == [[{"seat": at["you"], "cards": [card], "won": False}]]
    await world.restart()
    again = await visit(user, table)
    assert "refused" in await again.move(card, at)
    assert [step.text for step in (await table.get()).log[at["step"] :]] == [card]
    assert len(again.cards) == len(twin.cards) == 2


async def test_a_fold_is_asked_about_and_confirmed_for_one_position_only(world, visit):
    table, _, page, _, other = await seated(world, visit)
    at = other.table
    assert (await other.move("fold", at))["ask"] == "If you fold, you lose this hand."
    await page.move(page.cards[0])
    assert (await other.move("fold", at, confirmed=True))["refused"] == "The game has moved on."
    await other.move("fold", confirmed=True)
    assert sum((await table.get()).state.public.score) == 1


@real_pace
async def test_only_a_players_own_page_starts_their_clock_before_the_board_does(world, visit):
    table, _, page, _, other = await seated(world, visit)
    world.sandbox.flood(world.group, 100)
    world.expected_errors.append("Too Many Requests")
    await page.move("raise")
    await page.confirm()
    await world.wait(70)
    assert (await table.get()).clock.wait is Wait.PENDING
    assert not timeouts(await table.get())

    assert (await other.sync()).table["confirm"]
    assert other.table["clock"] == {"left": 60, "whole": 60}
    await other.confirm()
    assert (await table.get()).clock.wait is Wait.RUNNING
    await world.wait(21)
    assert (await other.sync()).table["urgent"]
    assert (await table.get()).round.shown_step < (await table.get()).step


@real_pace
async def test_play_again_waits_until_the_chat_has_shown_how_the_game_ended(world, visit):
    table, _, page, _, other = await seated(world, visit)
    await page.move("remainder", confirmed=True)
    await other.move("accept", confirmed=True)
    await other.move("fold", confirmed=True)
    assert [one["title"] for one in (await page.sync()).table["podium"]] == ["Winner", "Loser"]
    await page.ask("again", game=1)
    await other.ask("again", game=1)
    assert (await table.get()).status is Status.OVER
    await world.wait(10)
    assert (await page.sync()).table["game"] == 2
    assert any("wins" in message.text and message.button("Review") for message in world.group.messages)
    assert not any("refused" in answer for answer in page.of_type("answer") + other.of_type("answer"))


@real_pace
async def test_a_chat_that_is_held_up_for_longer_still_gets_the_ending(world, visit):
    table, winner, page, _, other = await seated(world, visit)
    await page.move("remainder", confirmed=True)
    await other.move("accept", confirmed=True)
    world.sandbox.flood(world.group, 30)
    world.expected_errors.append("Too Many Requests")
    await other.move("fold", confirmed=True)
    for one in (page, other):
        await one.ask("again", game=1)
    await world.wait(20)
    assert (await page.sync()).table["game"] == 2
    await table.on_turn()
    *_, ending, board = world.group.messages
    assert f"First victory: {winner.name}" in ending.text and ending.button("Review")
    assert "game 2" in board.text


@real_pace
async def test_play_again_says_so_before_it_deals_without_someone_who_has_left(world, visit):
    table, first, page, _, other = await seated(world, visit)
    await page.move("remainder", confirmed=True)
    await other.move("accept", confirmed=True)
    await other.move("fold", confirmed=True)
    await page.ask("again", game=1)
    await other.ask("again", game=1)
    await world.parts.tables.change(table.id, partial(leave, player=await world.player_id(first)))
    await world.wait(15)
    assert (await other.sync()).table["game"] == 1 and "play with bots" in other.table["line"]
    await other.ask("again", game=1)
    await world.wait(15)
    assert (await other.sync()).table["game"] == 2


@real_pace
async def test_at_an_invitation_table_play_again_waits_for_no_chat_and_none_loses_the_ending(world, visit):
    table = await world.invitation("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    first = await table.on_turn()
    page, other = (
        await visit(first, table),
        await visit(world.ben if first is world.ane else world.ane, table),
    )
    await page.move("remainder", confirmed=True)
    await other.move("accept", confirmed=True)
    world.sandbox.flood(world.ben.private, 30)
    world.expected_errors.append("Too Many Requests")
    await other.move("fold", confirmed=True)
    await page.ask("again", game=1)
    assert page.table["actions"] == [] and "Waiting for" in page.table["line"]
    assert "wants another game" in (await other.sync()).table["line"]
    await other.ask("again", game=1)
    assert other.table["game"] == 2
    await world.wait(40)
    for user in (world.ane, world.ben):
        *_, ending, board = user.private.messages
        assert "wins" in ending.text and ending.button("Review") and "Your cards:" in board.text


async def test_a_newcomer_who_joins_while_watching_is_told_that_they_wait(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    page = await visit(world.eli, table)
    await table.tap(world.eli, "Join")
    await table.move()
    assert "waiting for the next game" in (await page.sync()).table["notes"][0]


async def test_a_pass_is_queued_and_taken_back_without_a_frame_to_anyone_else(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    await world.wait(3)
    turn = (await table.get()).turn
    pages = [await visit(await table.user_at(seat % 4), table) for seat in (turn + 1, turn, turn + 2)]
    page, *others = pages
    await others[0].confirm()
    before = [len(one.frames) for one in others]
    assert [call["move"] for call in page.table["calls"]] == ["pass"]
    await page.move("pass")
    assert page.table["queued"]
    await page.ask("unqueue")
    assert not page.table["queued"]
    await page.move("pass")
    assert [len((await one.sync()).frames) for one in others] == before

    await table.move("pass")
    assert (await others[1].sync()).table["clock"] == {"left": 60, "whole": 60}
    await world.wait(3)
    assert (await table.get()).log[-1].source == "queued"


async def test_a_pass_can_be_queued_straight_after_a_move_but_not_by_that_move_sent_twice(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    page = await visit(await table.on_turn(), table)
    at = page.table
    await page.move("pass", at)
    assert "refused" in await page.move("pass", at)
    assert not page.table["queued"]
    assert "refused" not in await page.move("pass")
    assert page.table["queued"]


async def test_a_double_tap_on_pass_queues_no_second_one(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    page = await visit(await table.on_turn(), table)
    world.guard_double_taps()
    await page.move("pass")
    await world.wait(0.25)
    assert (await page.move("pass"))["ignored"] and not page.table["queued"]
    await world.wait(0.25)
    await page.move("pass")
    assert (await page.ask("unqueue"))["ignored"] and page.table["queued"]


async def test_a_question_is_answered_with_no_pause(world, visit):
    _, _, page, _, _ = await seated(world, visit)
    world.guard_double_taps()
    assert "ask" in await page.move("fold")
    await page.move("fold", confirmed=True)
    assert page.table["step"] == 3


async def test_a_seat_is_taken_back_from_its_stand_in(world, visit):
    table = await world.game("truc", world.ane)
    page = await visit(world.ane, table)
    await world.until(lambda: _is_paused(table), seconds=600, step=5)
    assert (await page.sync()).table["actions"] == ["resume"]
    await page.ask("resume")
    assert (page.table["status"], page.table["actions"]) == ("playing", [])


async def _is_paused(table):
    return (await table.get()).status is Status.PAUSED


async def test_a_hint_is_for_solo_games_and_names_a_move(world, visit):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    page = await visit(world.ane, table)
    answer = await page.ask("hint")
    assert answer["move"] in map(str, (await table.view_of(world.ane)).moves)
    assert "can fall but not rise" in answer["hint"] and (await table.get()).round.hinted
    _, _, page, _, _ = await seated(world, visit)
    assert (await page.ask("hint"))["refused"] == "Hints are for solo and friendly games."


async def test_the_deal_of_the_day_has_no_hint_and_no_second_deal(world, visit):
    table = await world.daily(world.ane)
    await table.on_turn()
    page = await visit(world.ane, table)
    assert page.table["actions"] == [] and "Game of the day" in page.table["heading"]
    assert (await page.ask("hint"))["refused"] == "There are no hints in the game of the day."
    await table.skip_to_end()
    assert (await page.sync()).table["actions"] == [] and "Hard bot" in await table.text()
    assert (await page.ask("again", game=1))["refused"] == "You have played this game already."


async def test_table_calls_are_fixed_words_in_each_readers_language(world, visit):
    await world.choose(world.ben, language="eu")
    table = await world.game("truc", world.ane, world.ben)
    ane, ben = await visit(world.ane, table), await visit(world.ben, table)
    assert "refused" in await ane.ask("shout", shout="hello")
    answers = [await ane.ask("shout", shout="bluff") for _ in range(4)]
    assert ["refused" in answer for answer in answers] == [False, False, False, True]
    assert (await ben.sync()).of_type("shout") == [{"type": "shout", "seat": 0, "text": "Gezurra!"}] * 3


async def test_a_closed_table_says_why(world, visit):
    _, _, page, _, _ = await seated(world, visit)
    await world.insist(world.ane, "/stop")
    assert "Whoever stopped the game" in (await page.sync()).farewell["text"]


async def test_the_tax_is_told_once_and_its_cards_only_to_those_who_paid(world, visit):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.skip_to_end()
    page, watcher = await visit(world.ane, table), await visit(world.eli, table)
    await table.play_again()
    assert "You gave" in (await page.sync()).table["notes"][0]
    await table.move()
    await watcher.sync()
    told = [one for frame in watcher.of_type("table")[1:] for one in frame["happenings"]]
    assert [(one["count"], one["cards"]) for one in told if one["effect"] == "give"] == [(2, []), (1, [])]
    assert "You gave" not in str(watcher.frames)
