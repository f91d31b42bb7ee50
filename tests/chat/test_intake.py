"""What comes in: nothing is lost, nothing waits behind a slow call, and nothing stale is acted on."""

import asyncio
import gc
import json
import signal
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest
from telegram.ext import Application

from telebot.app import running
from telebot.chat.intake import dispatcher, polling
from telebot.chat.intake.dispatcher import STALE_SECONDS
from telebot.errors import HostError, Unavailable
from telebot.store import inbox
from telebot.store.database import Database
from telebot.tables.public import Status
from tests.harness.ports import free_port
from tests.harness.reading import calls_in, labels
from tests.harness.stage import until

pytestmark = pytest.mark.slow


def webhook_settings():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_secret": "secret", "http_port": port}


@pytest.fixture(params=["polling", "webhook"])
def mode(request):
    return webhook_settings() if request.param == "webhook" else {}


async def test_no_move_waits_for_a_call_that_hangs(make_world, mode, monkeypatch):
    monkeypatch.setattr(polling, "BATCH_PATIENCE", 1000)
    world = await make_world(**mode)
    here = await world.game("truc", world.ane, world.ben)
    there = await world.game("truc", world.cris, world.dani, chat=await world.add_group("Other"))
    await here.play_until_turn_of(world.ane)
    menu, answered = await world.say(world.ane, "/settings"), asyncio.Event()
    moves = [(await one.on_turn(), await one.board(), await one.key("fold")) for one in (here, there)]
    world.sandbox.slow_down("getChatMember", answered)
    setting = world.ane.tap(menu, data="set:group:level:easy")
    await until(lambda: not world.sandbox.pending_updates)
    for user, board, key in moves:  # The first is the admin's own.
        assert (await user.tap(board, key).answered(timeout=30)).text
    assert not setting.is_answered
    answered.set()
    await world.wait(1)
    assert "easy" in " ".join(labels(menu)).lower()
    assert not await world.parts.database.run(inbox.waiting)


async def test_a_kill_loses_neither_a_move_nor_the_tap_that_was_waiting_before_it(stage, mode):
    settings = {name.upper(): value for name, value in mode.items()}
    bot, sandbox, ane = await stage.serving(**settings), stage.sandbox, stage.ane
    group = sandbox.add_group("Friends", admins=[ane])
    group.add_bot()
    command = ane.say(group, f"/settings@{sandbox.bot_username}")
    menu = await until(lambda: next((one for one in group.messages if one.reply_to is command), None))
    await stage.deal()
    sandbox.slow_down("getChatMember", asyncio.Event())
    setting = ane.tap(menu, data="set:group:level:easy")
    await stage.play(2)
    await until(lambda: not sandbox.pending_updates)
    await bot.stop(signal.SIGKILL)
    assert not setting.is_answered
    await stage.serving(**settings)
    await until(lambda: "easy" in " ".join(labels(menu)).lower())
    await stage.play_out()
    with closing(Database(stage.database_url)) as database:
        assert not await database.run(inbox.waiting)


async def test_a_slow_handler_is_confirmed_only_from_the_inbox(world, monkeypatch):
    monkeypatch.setattr(polling, "BATCH_PATIENCE", 0.01)
    table, may_go_on = await world.lobby("truc", world.ane), asyncio.Event()
    change, add, tries = world.parts.tables.change, inbox.add, []

    async def slowly(*arguments, **options):
        await may_go_on.wait()
        return await change(*arguments, **options)

    def failing_at_first(*arguments):
        tries.append(world.sandbox.pending_updates)
        if len(tries) < 3:
            raise Unavailable
        return add(*arguments)

    monkeypatch.setattr(world.parts.tables, "change", slowly)
    monkeypatch.setattr(inbox, "add", failing_at_first)
    tap = world.ben.tap(await table.board(), "Join")
    await until(lambda: not world.sandbox.pending_updates)
    assert tries == [1, 1, 1]
    assert [tap.id in row.body for row in await world.parts.database.run(inbox.waiting)] == [True]
    may_go_on.set()
    await world.settle()
    assert len((await table.get()).players) == 2
    assert not await world.parts.database.run(inbox.waiting)


async def test_a_player_is_told_when_the_database_fails_under_their_move(make_world, mode, monkeypatch):
    world = await make_world(**mode)
    table = await world.game("truc", world.ane, world.ben)
    user, board, key = await table.on_turn(), await table.board(), await table.key("low")

    async def failing(_):
        raise Unavailable

    with monkeypatch.context() as patch:
        patch.setattr(world.parts.database, "call", failing)
        tap = await world.tap(user, board, key)
    assert "Try again" in tap.text and tap.alert
    await table.play_out()


async def test_stale_commands_are_dropped_but_not_news_or_recent_ones(make_world, mode):
    world = await make_world(**mode)
    small = await world.add_group("Small", supergroup=False)
    table = await world.game("truc", world.ane, world.ben, chat=small)
    await world.stop_bot()
    strangers = [world.sandbox.add_user(f"Stranger {number}") for number in range(120)]
    for user in strangers:
        user.say(user.private, "/kakajale")
        user.say(world.group, f"/kakajale@{world.sandbox.bot_username}")
    small.upgrade()
    world.clock.time += 10 * 3600
    world.cris.say(world.cris.private, "/truc")
    world.clock.time += STALE_SECONDS - 10
    await world.start_bot()
    assert not await world.tables()
    assert not any(calls_in(world, user.private) for user in strangers)
    assert len(await world.tables(world.cris.private)) == 1
    assert [one.id for one in await world.tables(small)] == [table.id]


async def test_commands_that_piled_up_while_the_host_slept_are_dropped(world):
    world.ane.say(world.group, "/truc")
    world.clock.pause(10 * 3600)
    await world.wait(1)
    assert not await world.tables()
    await world.lobby("truc", world.ane)


@pytest.mark.parametrize("error", [-3600, 3600])
async def test_a_wrong_wall_clock_makes_no_command_stale(world, error):
    world.clock.wall_error = error
    await world.restart()
    assert (await (await world.lobby("truc", world.ane)).get()).status is Status.LOBBY


async def test_a_command_that_comes_again_hours_later_is_dropped(world):
    old = world.ane.say(world.ane.private, "/help")
    await world.wait(1)
    await world.restart(down_for=7200)
    answer = await world.whisper(world.ane, "/rules")
    world.sandbox.redeliver(old)
    await world.wait(1)
    assert world.last(world.ane.private) is answer


async def test_a_part_that_the_library_cannot_read_is_left_out(make_world, mode):
    world = await make_world(**mode)
    command = world.ane.say(world.group, "/truc")
    command.update["message"]["reply_to_message"] = {"poll": 7}
    await world.wait(1)
    tap = world.ben.tap(world.last(), "Join")
    tap.update["callback_query"]["message"]["poll"] = {"a": "future kind"}
    await world.wait(1)
    assert len((await world.tables())[0].players) == 2


async def test_an_older_servers_news_of_a_restricted_bot_is_read(world):
    table = await world.game("truc", world.ane, world.ben)
    world.group.mute_bot()
    await world.wait(60)
    assert (await table.get()).status is Status.PAUSED
    world.group.unmute_bot()
    old = world.sandbox.updates.oldest(1)[0].update["my_chat_member"]["old_chat_member"]
    del old["can_send_polls"]
    await world.wait(1)
    assert (await table.get()).status is Status.PLAYING


async def test_an_update_that_cannot_be_read_at_all_is_answered_and_costs_no_other(world):
    table = await world.lobby("kakajale", world.ane)
    board = await table.board()
    broken, sound = world.ben.tap(board, "Join"), world.cris.tap(board, "Join")
    del broken.update["callback_query"]["from"]["first_name"]
    world.dani.say(world.dani.private, "/truc").update["message"]["forward_origin"] = 7
    await world.wait(1)
    assert "went wrong" in broken.text and "went wrong" in world.last(world.dani.private).text
    assert sound.is_answered and len((await table.get()).players) == 2


async def test_a_webhook_that_another_copy_left_behind_is_removed(world, caplog):
    world.expects_logged_errors = True
    await world.parts.bot.set_webhook(f"http://127.0.0.1:{free_port()}/")
    await world.lobby("truc", world.ane)
    assert "Another copy" in caplog.text


async def test_a_new_username_is_learnt_from_the_first_command_that_uses_it(world):
    world.sandbox.bot_username = "renamed_bot"
    await world.say(world.ane, "/truc@renamed_bot")
    assert len(await world.tables()) == 1


async def test_other_bots_commands_cost_one_question_a_minute(world):
    world.group.promote_bot()
    for _ in range(5):
        await world.say(world.ane, "/truc@another_bot")
    assert sum(call.method == "getMe" for call in world.sandbox.calls) == 2
    assert not await world.tables()


async def test_another_bots_token_is_refused_but_a_reissued_one_is_not(world):
    table = await world.solo("truc", world.ane)
    await world.stop_bot()
    made = len(world.sandbox.calls)
    world.sandbox.token = "777:another"
    with pytest.raises(HostError, match=r"another bot's.*4242.*--new-bot"):
        async with running(replace(world.settings, telegram_bot_token="777:another"), world.clock):
            pass
    assert [call.method for call in world.sandbox.calls[made:] if call.method != "getUpdates"] == ["getMe"]
    world.sandbox.token = "4242:reissued"
    world.settings = replace(world.settings, telegram_bot_token="4242:reissued")
    await world.start_bot()
    await table.play_out()


async def test_a_new_bot_takes_over_the_games_and_none_of_the_messages(world):
    table = await world.solo("truc", world.ane)
    old = [one.id for one in world.ane.private.messages]
    lobby = await world.lobby("truc", world.ben)
    await world.stop_bot()
    world.clock.time += 3600
    world.sandbox.token = "777:another"
    world.settings = replace(world.settings, telegram_bot_token="777:another")
    made = len(world.sandbox.calls)
    async with running(world.settings, world.clock, new_bot=True):
        pass
    await world.start_bot()
    command = world.ane.say(world.ane.private, "/truc")
    command.update["message"]["message_id"] = old[0]  # The new bot's numbers start again.
    await world.wait(1)
    assert (await table.board()).id not in old
    await table.play_out()
    assert (await lobby.get()).status is Status.LOBBY
    since = [call for call in world.sandbox.calls[made:] if call.params.get("chat_id") == world.ane.id]
    assert not [call for call in since if call.params.get("message_id") in old]


async def test_the_librarys_list_of_everyone_it_has_met_is_let_go(world, monkeypatch):
    def applications():
        gc.collect()
        return {id(one) for one in gc.get_objects() if type(one) is Application and one.bot is bot}

    monkeypatch.setattr(dispatcher, "UPDATES_PER_APPLICATION", 3)
    bot = world.parts.bot
    first = [one for one in gc.get_objects() if type(one) is Application and one.bot is bot]
    await world.game("truc", world.ane, world.ben)
    assert len(applications() - set(map(id, first))) == 1


async def test_nothing_waits_for_an_update_that_comes_again_after_it_was_set_aside(world):
    table = await world.game("truc", world.ben, world.cris)
    user, board, menu = await table.on_turn(), await table.board(), await world.say(world.ane, "/settings")
    await world.stop_bot()
    setting = world.ane.tap(menu, data="set:group:level:easy")
    with closing(Database(world.settings.database_url)) as database:
        await database.run(inbox.add, world.clock.date(), json.dumps(setting.update))
    world.sandbox.slow_down("getChatMember", answered := asyncio.Event())
    starting = asyncio.create_task(world.start_bot())
    await until(lambda: not world.sandbox.pending_updates)
    await user.tap(board, "My cards").answered()
    assert not setting.is_answered
    answered.set()
    await starting
    assert len(calls_in(world, world.group, "getChatMember")) == 1


@pytest.mark.sqlite_only
async def test_the_inbox_leaves_no_trace_of_a_passer_by(world, tmp_path):
    def files():  # In another process: closing a file here would drop SQLite's locks on it.
        return subprocess.check_output(["cat", *tmp_path.glob("test.db*")])

    stranger = world.sandbox.add_user("Zipitri")
    stranger.username = "never_stored"
    await world.tap(stranger, await world.say(world.ane, "/settings"), data="set:group:level:easy")
    assert b"Zipitri" in files() and b"never_stored" not in files()
    await world.wait(11)
    assert b"Zipitri" not in files()


async def test_two_copies_do_not_spin(world, caplog, monkeypatch):
    world.expects_logged_errors = True
    monkeypatch.setattr(polling, "GIVE_WAY_SECONDS", 1000)
    world.sandbox.fail("getUpdates", status=409, times=1000)
    world.sandbox.updates.end_poll("Conflict")
    await until(lambda: any(call.injected for call in world.sandbox.calls))
    await asyncio.sleep(0.5)
    assert sum(call.injected for call in world.sandbox.calls) <= 2
    assert caplog.text.count("Another copy") == 1


async def test_the_inbox_keeps_no_username_from_a_tapped_messages_mentions(world):
    menu, answered = await world.say(world.ane, "/settings"), asyncio.Event()
    world.ben.username = "never_stored"
    world.sandbox.slow_down("getChatMember", answered)
    tap = world.ane.tap(menu, data="set:group:level:easy")
    mention = {"type": "text_mention", "offset": 0, "length": 1, "user": world.ben.to_json()}
    tap.update["callback_query"]["message"]["entities"] = [mention]
    await until(lambda: not world.sandbox.pending_updates)
    [row] = await world.parts.database.run(inbox.waiting)
    answered.set()
    await world.settle()
    assert "text_mention" in row.body and "never_stored" not in row.body


@pytest.mark.parametrize(
    "change", [{"date": 0}, {"entities": [{"type": "new"}]}], ids=["inaccessible", "unreadable"]
)
async def test_a_tap_counts_though_its_message_cannot_be_read(world, change):
    table = await world.lobby("truc", world.ane)
    tap = world.ben.tap(await table.board(), "Join")
    query = tap.update["callback_query"]
    query["message"] = {name: query["message"][name] for name in ("message_id", "chat", "date")} | change
    await world.wait(1)
    assert len((await table.get()).players) == 2
