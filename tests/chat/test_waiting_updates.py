"""An update that waits costs its sender nothing, and slow work keeps no update waiting."""

import asyncio

import pytest

from telebot.chat.intake import polling
from telebot.features.championships.championship import SIGN_UP_SECONDS, Stage
from telebot.features.privacy import feature as privacy
from telebot.store.game_log import Source
from telebot.tables import update_lag
from telebot.tables.public import Status
from telebot.tables.turns import LOBBY_SECONDS
from tests.harness.championship import ChampionshipInChat
from tests.harness.reading import timeouts
from tests.harness.stage import until


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(polling, "BATCH_PATIENCE", 0.01)
    monkeypatch.setattr(update_lag, "PATIENCE_SECONDS", 0.01)


class Hang:
    """Every update of one user's stops in its handler, holding its chat, until `end`."""

    def __init__(self, world, user, monkeypatch):
        self.world, self.over = world, asyncio.Event()
        world.expected_errors.append("query is too old")
        identify = world.parts.players.identify

        async def slowly(telegram_id, name):
            if telegram_id == user.id:
                await self.over.wait()
            return await identify(telegram_id, name)

        monkeypatch.setattr(world.parts.players, "identify", slowly)

    async def wait(self, seconds):
        """As `World.wait`, but for the updates that are stuck."""
        tasks, end = self.world.parts.tasks._tasks, self.world.clock.now() + seconds

        def is_still():
            return all(one.get_coro().__qualname__ == "Dispatcher._handle" for one in tasks)

        await until(lambda: not self.world.sandbox.pending_updates and is_still())
        while self.world.clock.fire_next(end):
            await until(is_still, every=0.001)

    async def end(self):
        self.over.set()
        await self.world.wait(1)


async def test_a_move_that_waits_behind_anothers_update_is_made_and_other_clocks_run(world, monkeypatch):
    table = await world.game("truc", world.ane, world.ben)
    other = await world.game("truc", world.cris, world.dani, chat=await world.add_group("Other"))
    user, board, key = await table.on_turn(), await table.board(), await table.key("low")
    hang = Hang(world, world.eli, monkeypatch)
    world.eli.tap(board, "My cards")
    user.tap(board, key)
    await hang.wait(70)
    assert (timeouts(await table.get()), timeouts(await other.get())) == (0, 1)
    await hang.end()
    assert [step.source for step in (await table.get()).log[1:]] == [Source.PLAYER]


async def test_an_update_that_never_ends_holds_its_senders_clock_only_so_long(world, monkeypatch):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    hang = Hang(world, user, monkeypatch)
    user.say(user.private, "/help")
    await hang.wait(update_lag.LONGEST_HOLD - 1)
    assert timeouts(await table.get()) == 0
    await hang.wait(25)
    assert timeouts(await table.get()) == 1
    await hang.end()


async def test_a_lobby_does_not_expire_under_a_waiting_join(world, monkeypatch):
    table = await world.lobby("truc", world.ane)
    await world.wait(LOBBY_SECONDS - 10)
    hang = Hang(world, world.ben, monkeypatch)
    world.ben.tap(await table.board(), "Join")
    await hang.wait(20)
    await hang.end()
    assert ((await table.get()).status, len((await table.get()).players)) == (Status.LOBBY, 2)


async def test_a_sign_up_does_not_expire_under_a_waiting_start(world, monkeypatch):
    cup = await ChampionshipInChat.open(world, "kakajale", world.ane, world.ben)
    await world.wait(SIGN_UP_SECONDS - 10)
    hang = Hang(world, world.ane, monkeypatch)
    world.ane.tap(cup.message, data=f"draw:{cup.id}")
    await hang.wait(20)
    await hang.end()
    assert (await cup.get()).stage is Stage.RUNNING


async def test_six_taps_on_export_build_one_file_and_hold_up_no_card(world, monkeypatch):
    ane, builds, may_go_on, export = world.ane, [], asyncio.Event(), privacy.export
    table = await world.solo("truc", ane)
    await table.on_turn()
    step, board = (await table.get()).step, await table.board()
    card, page = (
        await table.key(str((await table.view_of(ane)).hand[0])),
        await world.whisper(ane, "/privacy"),
    )

    async def slowly(*arguments):
        builds.append(arguments)
        await may_go_on.wait()
        return await export(*arguments)

    monkeypatch.setattr(privacy, "export", slowly)
    taps = [*(ane.tap(page, "Send me") for _ in range(6)), ane.tap(board, card)]
    await until(lambda: all(tap.is_answered for tap in taps), 20)
    assert (await table.get()).log[step].source is Source.PLAYER
    world.sandbox.slow_down("sendDocument", uploaded := asyncio.Event())
    may_go_on.set()
    await until(lambda: not world.sandbox.faults.planned)
    await ane.tap(page, "Send me").answered()
    uploaded.set()
    await world.wait(1)
    assert len(builds) == sum(bool(one.document) for one in ane.private.messages) == 1
    await world.tap(ane, page, "Send me")
    assert len(builds) == 2
