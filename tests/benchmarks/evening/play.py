"""Plays a scenario's evenings, several at a time."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random

from telebot.demo.sandbox import Button, Call, Chat, Message, User
from telebot.screens import callbacks
from tests.benchmarks.evening import people, reading
from tests.benchmarks.evening.live_party import LiveParty
from tests.benchmarks.evening.notes import Notes
from tests.benchmarks.evening.party import Party, require_button
from tests.benchmarks.evening.scenarios import Scenario
from tests.benchmarks.evening.stage import Stage, open_stage
from tests.benchmarks.evening.tally import Tally
from tests.benchmarks.results import BenchError, progress

_LOBBY_SECONDS = 20  # from the last Join to Start
_MOST_GLANCES = 240  # for a new table's first message


async def play_all(scenarios: Mapping[str, Scenario]) -> dict[str, dict[str, float]]:
    """Each scenario's figures. They do not depend on the number of cores, or on what else those are doing."""
    loop, context, figures = asyncio.get_running_loop(), multiprocessing.get_context("spawn"), {}
    pool = ProcessPoolExecutor(None, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        for name, scenario in scenarios.items():
            progress(f"evening: {name}, {scenario.evenings} evenings of {scenario.deals} deals")
            seeds, total = range(1, scenario.evenings + 1), Tally()
            for tally in await asyncio.gather(
                *(loop.run_in_executor(pool, _run, scenario, n) for n in seeds)
            ):
                total.add(tally)
            figures[name] = total.figures()
    finally:
        pool.shutdown(cancel_futures=True)
    return figures


def _run(scenario: Scenario, seed: int) -> Tally:
    return asyncio.run(play_evening(scenario, seed))


async def play_evening(
    scenario: Scenario, seed: int, on_call: Callable[[Call], object] | None = None
) -> Tally:
    tally, chatter = Tally(passes=[[]]), Random(f"chat {seed}")
    async with open_stage(seed, scenario.live) as stage:
        sandbox = stage.sandbox
        sandbox.on_call += [on_call] if on_call else []
        users = [sandbox.add_user(name) for name in people.NAMES]
        chat: Chat = users[0].private
        if not scenario.solo:
            chat = group = sandbox.add_group("Friends", members=users)
            group.add_bot(by=users[0])
            if scenario.open_skip:
                await stage.wait(0)
                groups = stage.parts.groups
                await groups.save(await groups.identify(group.id, "Friends"), open_skip=True)
        parties, free, first_call = list[Party | LiveParty](), users, 0
        for count, seats in scenario.tables:
            own, free = free[:count], free[count:]
            notes = await _open_table(stage, chat, own, seats, scenario, tally)
            if scenario.live:
                parties.append(await LiveParty.gather(stage, notes, own, scenario, seed, tally))
            else:
                parties.append(Party(stage, notes, own, scenario, seed, tally))
            if not scenario.solo:  # Or the next table's host would be seated in this lobby.
                if len(parties) == 1:
                    await stage.wait(_LOBBY_SECONDS)
                    first_call = len(sandbox.calls)
                await _start(stage, parties[-1])

        while all(party.notes.deals < scenario.deals for party in parties):
            await stage.wait(people.GLANCE_SECONDS)
            if chatter.random() < scenario.chat_per_minute * people.GLANCE_SECONDS / 60:
                chatter.choice(users).say(chat, "kar kar kar")
            for party in parties:
                await party.glance()
        await stage.wait(people.PLAY_AGAIN_SECONDS)
        for party in parties:
            party.close()
        tally.totals["429s"] = sum(call.status == 429 for call in sandbox.calls)
        for call in sandbox.calls[first_call:]:
            if call.params.get("chat_id") == chat.id:
                _count_call(call, tally)
    return tally


async def _open_table(
    stage: Stage, chat: Chat, users: Sequence[User], seats: int, scenario: Scenario, tally: Tally
) -> Notes:
    """A lobby with everyone in it, or a solo game."""
    host, parts = users[0], stage.parts
    command = host.say(chat, f"/{scenario.game}@{stage.sandbox.bot_username}")
    board, table_id = await _first_board(stage, command, "teach" if scenario.solo else "start")
    if not scenario.solo:
        more = seats - len((await parts.tables.get(table_id)).seats)
        resize = Button("", callbacks.Resize(table_id, "1" if more > 0 else "-1").pack())
        for _ in range(abs(more)):
            await stage.tap(host, board, resize)
        for guest in users[1:]:
            await stage.tap(guest, board, require_button(board, "join"))
    table = await parts.tables.get(table_id)
    players = [await parts.players.get(one) for one in table.players]
    by_player = {one.id: stage.sandbox.users[one.telegram_id or 0] for one in players}
    if (len(by_player), len(table.seats)) != (len(users), seats):
        raise BenchError(f"a table has {len(by_player)} people in {len(table.seats)} seats")
    return Notes(stage, chat, table, by_player, users[: scenario.panels], tally)


async def _first_board(stage: Stage, command: Message, verb: str) -> tuple[Message, int]:
    await stage.wait(0)
    for _ in range(_MOST_GLANCES):
        newest = command.chat.messages[-1]
        if button := reading.button_for(newest, verb):
            return newest, int((button.data or "").split(":")[1])
        await stage.wait(people.GLANCE_SECONDS)
    raise BenchError("a new table was not shown")


async def _start(stage: Stage, party: Party | LiveParty) -> None:
    lobby = party.notes.board
    assert lobby is not None
    await stage.tap(party.host, lobby, require_button(lobby, "start"))


def _count_call(call: Call, tally: Tally) -> None:
    totals = tally.totals
    totals["megabytes"] += call.uploaded / 1e6
    totals["sends and edits"] += call.method.startswith(("send", "edit"))
    if call.method.startswith("send") and call.status == 200 and "ephemeral_message_id" not in call.result:
        totals["new messages"] += 1
        totals["ringing messages"] += not call.params.get("disable_notification")
        totals["reminders"] += "🔔" in call.result.get("caption", call.result.get("text", ""))
