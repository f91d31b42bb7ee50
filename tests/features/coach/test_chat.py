"""The Review button, through the real handlers and a real worker process."""

import asyncio

import pytest

from bots.review import Review
from telebot.features.coach import reviews as queue
from telebot.runtime.translations import words_in
from telebot.store.game_log import Source
from tests.features.lessons import learner
from tests.harness.championship import ChampionshipInChat
from tests.harness.workers import replace_processes


class Worker:
    """In place of the process: it notes what it is given, and finds nothing."""

    def __init__(self):
        self.given, self.may_go, self.trouble = [], asyncio.Event(), None
        self.may_go.set()

    async def ask(self, job, decisions, seed):
        self.given.append(decisions)
        await self.may_go.wait()
        if self.trouble:
            raise self.trouble
        return Review(len(decisions), len(decisions), (), None)


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    replace_processes(monkeypatch, worker.ask)
    return worker


async def play_badly(table):
    """Passes whenever it may."""
    while user := await table.on_turn():
        await table.move("pass" if "pass" in map(str, (await table.view_of(user)).moves) else None)
    await table.world.wait(0.01)


async def lost_game_of_truc(world, user):
    table = await world.solo("truc", user)
    await table.move()
    await table.on_turn()
    board = await table.board()
    await world.insist(user, "/stop", user.private)
    return next(one for one in reversed(user.private.messages) if one.id >= board.id and has_review(one))


def has_review(message):
    return any("Review" in one.text for row in message.buttons for one in row)


async def play_for_the_game(table):
    """The shortest game of Le Truc."""
    await table.move("remainder")
    await table.move("accept")
    await table.play_out()


async def test_a_bad_solo_game_gets_corrections_that_lead_to_its_replay(make_world, monkeypatch):
    monkeypatch.setattr(queue, "NICENESS", 0)  # or the other tests would starve it
    world = await make_world()
    table = await world.solo("kakajale", world.ane)
    await play_badly(table)
    await table.tap(world.ane, "Review")
    review = world.last(world.ane.private)
    told = review.text
    assert "1. Your move: Pass. Better: " in told and "On the table: " in told
    hand = next(line for line in told.splitlines() if line.startswith("Your cards:"))

    await world.tap(world.ane, review, "Position 1")
    assert hand in review.text and "Turn: Ane" in review.text
    await world.tap(world.ane, review, "Review")
    assert world.last(world.ane.private).text == told
    await table.play_again()
    assert await table.on_turn() is world.ane
    assert world.last(world.ane.private) is await table.board()


async def test_in_a_group_it_leads_each_player_to_their_own_in_private(world, worker):
    table = await world.game("truc", world.ane, world.ben)
    await play_for_the_game(table)
    board, said = await table.board(), len(world.group.messages)
    for user in (world.ane, world.ben):
        user.open_link((await world.tap(user, board, "Review")).url)
        await world.wait(0.01)
        working, found = [one.text for one in user.private.messages[-2:]]
        assert "Going over" in working and "Nothing to correct" in found
        assert {one.view.seat for one in worker.given[-1]} == {await table.seat_of(user)}
    assert "for those who played" in (await world.tap(world.cris, board, "Review")).text
    game_id = (await table.get()).game.id
    assert "for those who played" in (await world.whisper(world.cris, f"/start review_{game_id}")).text
    assert (len(worker.given), len(world.group.messages)) == (2, said)


async def test_an_invitation_and_a_championship_end_with_it_too(world, worker):
    table = await world.invitation("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    await play_for_the_game(table)
    await table.tap(world.ben, "Review")
    assert "Nothing to correct" in world.last(world.ben.private).text

    championship = await ChampionshipInChat.start(
        world, "truc", world.cris, world.dani, world.eli, world.fran
    )
    match = next(iter((await championship.matches()).values()))
    await championship.turn_up(match)
    await play_for_the_game(match)
    assert "start=review_" in (await match.tap(await match.user_at(0), "Review")).url


async def test_a_lesson_is_not_recorded_and_so_offers_no_review(world):
    await learner.take(await learner.start(world, world.ane, "truc"))
    await learner.start(world, world.ane, "truc")  # The first one's end is left behind, and redrawn.
    assert not any(map(has_review, world.ane.private.messages))


async def test_a_game_in_progress_is_never_reviewed(world, worker):
    table = await world.solo("truc", world.ane)
    await table.move()
    game_id = (await table.get()).game.id
    tap = await world.tap(world.ane, await table.board(), data=f"review:{game_id}")
    assert "once it is over" in tap.text
    assert "once it is over" in (await world.whisper(world.ane, f"/start review_{game_id}")).text
    assert not worker.given


async def test_moves_made_for_a_player_are_left_out(world, worker):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_to_turn_of(world.ane)
    await world.wait((await table.get()).settings.turn_seconds + 5)
    await table.play_out()
    log, seat = (await table.get()).log, await table.seat_of(world.ane)
    await world.whisper(world.ane, f"/start review_{(await table.get()).game.id}")
    own = {number: step.source for number, step in enumerate(log) if step.seat == seat}
    assert Source.TIMEOUT in own.values()
    assert [one.step for one in worker.given[0]] == [n for n in own if own[n] is Source.PLAYER]
    assert all(one.move in map(str, one.view.moves) for one in worker.given[0])


async def test_whoever_takes_over_a_seat_is_not_blamed_for_the_move_just_made_there(world, worker):
    table = await world.game("truc", world.ane, world.ben)
    leaver = await table.move("remainder")
    await world.insist(leaver, "/leave")
    await table.tap(world.cris, "Join")
    await table.move("accept")
    await table.play_out()
    await world.whisper(world.cris, f"/start review_{(await table.get()).game.id}")
    assert worker.given[0] and "remainder" not in [one.move for one in worker.given[0]]


async def test_play_goes_on_while_reviews_wait_and_the_queue_is_bounded(world, worker, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 1)
    ane, ben = world.ane, world.ben
    anes, bens = [await lost_game_of_truc(world, user) for user in (ane, ben)]
    table = await world.solo("truc", ane)
    await table.on_turn()
    board, step = await table.board(), (await table.get()).step
    card = await table.key(str((await table.view_of(ane)).moves[0]))

    worker.may_go.clear()
    taps = [ane.tap(anes, "Review"), ane.tap(anes, "Review"), ane.tap(board, card)]
    async with asyncio.timeout(20):
        while not (worker.given and all(tap.is_answered for tap in taps)):
            await asyncio.sleep(0.005)
        assert (await table.get()).step > step
        ben.tap(bens, "Review")
        while "too many games" not in world.last(ben.private).text:
            await asyncio.sleep(0.005)
    worker.may_go.set()
    await world.wait(0.01)
    assert sum("Nothing to correct" in one.text for one in ane.private.messages) == len(worker.given) == 1


async def test_one_player_cannot_keep_the_worker_busy_and_a_failure_is_told(make_world, worker, monkeypatch):
    monkeypatch.setattr(queue, "BURST", 1)
    world = await make_world()
    end = await lost_game_of_truc(world, world.ane)
    worker.trouble, world.expects_logged_errors = ValueError(), True
    await world.tap(world.ane, end, "Review")
    assert world.last(world.ane.private).text == words_in("en")("fault")
    worker.trouble = None
    await world.tap(world.ane, end, "Review")
    assert "a lot of reviews" in world.last(world.ane.private).text
    await world.wait(queue.SECONDS_EACH)
    await world.tap(world.ane, end, "Review")
    assert "Nothing to correct" in world.last(world.ane.private).text
