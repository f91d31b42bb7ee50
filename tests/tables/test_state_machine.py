"""A table in each format, under random moves, joins, leaves, timeouts, double taps and restarts.

People act through the chat. A failure prints the shortest run of steps that Hypothesis can find for it.
"""

import asyncio
import re
import shutil
from contextlib import ExitStack
from functools import partial, wraps
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlmodel import select

from telebot.store.game_log import Source
from telebot.store.models import TableRow
from telebot.tables import storage
from telebot.tables.public import IN_GAME, LIVE, OPEN, Status, Wait
from tests.harness import audit, positions
from tests.harness.championship import ChampionshipInChat
from tests.harness.table import PrivateTable, TableInChat, key_of
from tests.harness.world import NAMES, World

FORMATS = ("group", "friendly", "solo", "invitation", "knockout", "evening", "daily")
COUNTDOWN = re.compile("(🔔 )?⏱ <tg-time.*?</tg-time>")  # A restart gives the clock back whole.
REMINDER = re.compile("🔔 (Turn: )<a [^>]*>(.*?)</a>")  # and its reminder is then still to come
PERSON = st.integers(0, 3)
ANY = st.integers(0, 30)  # picks among whatever there is at the time


def on_the_loop(step):
    """Hypothesis calls plain functions, and the bot stands still between them."""

    @wraps(step)
    def run(self, *arguments, **named):
        self.runner.run(step(self, *arguments, **named))

    return run


def buttons(message, *verbs):
    return [one for row in message.buttons for one in row if (one.data or "").partition(":")[0] in verbs]


class TableMachine(RuleBasedStateMachine):
    def __init__(self, format, migrated_file):
        super().__init__()
        self.format, self.world, self.stack = format, None, ExitStack()
        self.runner = self.stack.enter_context(asyncio.Runner())
        self.records = self.stack.enter_context(audit.logged())
        self.file = shutil.copy(migrated_file, self.stack.enter_context(TemporaryDirectory()))
        self.seats_held = {}  # by table, game and player

    @initialize(kind=st.sampled_from(["kakajale", "truc"]), seed=st.integers(0, 999))
    @on_the_loop
    async def start(self, kind, seed):
        self.kind, self.world = kind, World(f"sqlite:///{self.file}", seed=seed)
        await self.world.start()
        await self.open()

    def teardown(self):
        with self.stack:
            if self.world:
                self.runner.run(self.world.stop())
                audit.check_world(self.world, self.records)

    async def open(self):
        """With new people in a new group, since the last ones may have had their one try."""
        world = self.world
        world.people = self.people = [world.sandbox.add_user(name) for name in NAMES[:4]]
        world.group = await world.add_group("Friends")
        host, guest, *_ = self.people
        match self.format:
            case "group":
                await world.game(self.kind, host, guest)
            case "friendly":
                table = await world.lobby(self.kind, host, guest)
                await world.tap(host, await table.board(), data=f"friendly:{table.id}:1")
                await table.tap(host, "Start")
            case "solo":
                await world.solo(self.kind, host)
            case "daily":
                await world.daily(host)
            case "invitation":
                table = await world.invitation(self.kind, host, guest)
                self.link = table.link
                await table.tap(host, "Start")
            case "knockout" | "evening":
                for user in self.people:
                    await world.whisper(user, "/start")
                kind = "truc" if self.format == "knockout" else "kakajale"
                cup = await ChampionshipInChat.start(world, kind, *self.people)
                for table in (await cup.matches()).values():
                    await cup.turn_up(table)

    async def tables(self):
        ids = await self.world.parts.database.run(lambda session: session.exec(select(TableRow.id)).all())
        return [await self.world.parts.tables.get(one) for one in sorted(ids)]

    async def in_chat(self, table):
        if table.is_private:
            return PrivateTable(self.world, table.id)
        parts = self.world.parts
        owner = await (parts.groups.get(table.group_id) if table.group_id else parts.players.get(table.host))
        chats = [*self.world.sandbox.groups, *(one.private for one in self.world.sandbox.users.values())]
        return TableInChat(self.world, next(one for one in chats if one.id == owner.telegram_id), table.id)

    async def newest(self):
        """The table that people are at. When nothing more can happen there, another is opened."""
        table = (await self.tables())[-1]
        is_spent = table.status is Status.OVER and self.format in ("knockout", "evening", "daily")
        if table.status is Status.CLOSED or (is_spent and not table.is_at_break):
            await self.open()
            table = (await self.tables())[-1]
        return await self.in_chat(table)

    async def screen(self, table, user):
        """The board that they would tap, if they have one."""
        now = await table.get()
        if now.group_id:
            return await table.board()
        player = await self.world.parts.players.find(user.id)
        if player and player.id in now.people:
            return await (table.board(user) if now.is_private else table.board())
        return None

    async def tap(self, user, *verbs):
        screen = await self.screen(await self.newest(), user)
        for button in buttons(screen, *verbs)[:1] if screen else ():
            await self.world.tap(user, screen, button)

    async def cancel_questions(self):
        """An earlier tap may have left one open, which a restart forgets and the next tap would answer."""
        for table_id, player in list(self.world.parts.questions.moves):
            table = await self.in_chat(await self.world.parts.tables.get(table_id))
            user = self.world.sandbox.users[(await self.world.parts.players.get(player)).telegram_id]
            if (await table.get()).status in IN_GAME and (screen := await self.screen(table, user)):
                await self.world.tap(user, screen, data=f"cancel:{table_id}")

    # What happens

    @rule(times=st.integers(1, 3))
    @on_the_loop
    async def move(self, times):
        table = await self.newest()
        for _ in range(times):
            if await table.on_turn():
                await self.cancel_questions()
                await table.move()

    @rule(steps=st.sampled_from([8, 30, 10_000]))
    @on_the_loop
    async def skip_ahead(self, steps):
        table, tables = await self.newest(), self.world.parts.tables
        until = (await table.get()).step + steps
        await tables.change(
            table.id, lambda draft: positions.play(draft, tables, lambda now: now.step >= until, table.rng)
        )

    @rule(person=PERSON, which=ANY)
    @on_the_loop
    async def tap_any_button(self, person, which):
        table = await self.newest()
        screen = await self.screen(table, user := self.people[person])
        if choices := [one for row in screen.buttons for one in row if one.data] if screen else ():
            await self.world.tap(user, screen, choices[which % len(choices)])

    @rule(which=ANY, gap=st.sampled_from([0.25, 0]))
    @on_the_loop
    async def double_tap(self, which, gap):
        """The second tap lands on whatever is in that place by then."""
        world, table = self.world, await self.newest()
        if (user := await table.on_turn()) is None:
            return
        before, screen = await table.get(), await self.screen(table, user)
        spots = [(y, x) for y, row in enumerate(screen.buttons) for x, one in enumerate(row) if key_of(one)]
        y, x = spots[which % len(spots)]
        world.guard_double_taps()
        user.tap(screen, screen.buttons[y][x])
        if gap:
            await world.wait(gap)
        for button in [one for row in screen.buttons[y : y + 1] for one in row[x : x + 1] if one.data]:
            user.tap(screen, button)
        await world.wait(0.6)
        world.guard_double_taps(0)
        after = await table.get()

        own = [one.text for one in after.log[before.step :] if one.source is Source.PLAYER]
        assert len(own) <= 1
        assert (after.game_number, after.round.hinted) == (before.game_number, before.round.hinted)

    @rule(person=PERSON)
    @on_the_loop
    async def join(self, person):
        table = await self.newest()
        if self.format == "invitation":
            await table.open_link(self.people[person], self.link)
        elif (await table.get()).group_id:
            await self.world.tap(self.people[person], await table.board(), data=f"join:{table.id}")

    @rule(person=PERSON)
    @on_the_loop
    async def leave(self, person):
        table = await self.newest()
        user = self.people[person]
        chat = table.chat if (await table.get()).group_id else user.private
        answer = await self.world.say(user, "/leave", chat)
        for button in buttons(answer, "leaving", "stopping")[:1]:
            await self.world.tap(user, answer, button)

    @rule(people=st.integers(1, 4))
    @on_the_loop
    async def go_on(self, people):
        await self.newest()
        for user in self.people[:people]:
            await self.tap(user, "again", "resume", "start", "ready")
            await self.tap(user, "relieve")

    @rule(seconds=st.sampled_from([61, 25, 200, 400]))
    @on_the_loop
    async def nobody_does_anything(self, seconds):
        table = await self.newest()
        await table.on_turn()
        before = await table.get()
        await self.world.wait(seconds)
        if before.status is Status.PLAYING and before.settings.turn_seconds == 60 and seconds > 60:
            after = await table.get()
            has_moved_on = (after.decision, after.status) != (before.decision, before.status)
            assert has_moved_on != before.settings.friendly, "a clock times people out, unless it is friendly"

    @rule(down_for=st.sampled_from([0, 3600]))
    @on_the_loop
    async def restart(self, down_for):
        await self.cancel_questions()
        await (await self.newest()).on_turn()  # Or a pass that was due might land meanwhile.
        for table in await self.tables():  # A start draws boards again, without the call to a new deal.
            if table.status is Status.PLAYING:
                self.world.parts.boards.redraw(table)
        await self.world.wait(3)
        games, screens, now = await self.games(), self.screens(), self.world.clock.now()
        waits = [(one.due_at - now, one.is_at_break) for one in await self.tables() if one.due_at]
        is_due = any(left < 1 + down_for * is_break for left, is_break in waits)
        await self.world.restart(down_for)
        if not is_due:
            assert await self.games() == games
        if not (is_due or down_for):  # Requests for the next game lapse in an hour.
            assert self.screens() == screens

    async def games(self):
        tables = [one for one in await self.tables() if one.status in OPEN]
        return [(one.status, one.seats, [step.text for step in one.log]) for one in tables]

    def screens(self):
        chats = [self.world.group, *(one.private for one in self.people)]
        messages = [one for chat in chats for one in chat.messages if one.from_bot]
        return {
            one.serial: (REMINDER.sub(r"▶️ \1\2", COUNTDOWN.sub("", one.html)), one.buttons)
            for one in messages
        }

    # What always holds

    @invariant()
    @on_the_loop
    async def every_table_is_sound(self):
        await self.world.wait(0.01)
        for table in await self.tables():
            await self.check_it_is_stored(table)
            self.check_seats(table)
            self.check_it_waits_for_something(table)
            if table.status in OPEN:
                await self.check_boards(table)

    async def check_it_is_stored(self, table):
        """Loading replays the log."""
        tables = self.world.parts.tables
        stored = await self.world.parts.database.run(storage.load, tables.games, tables.formats, table.id)
        assert (stored.status, stored.seating, stored.format) == (table.status, table.seating, table.format)
        if table.status in (*IN_GAME, Status.OVER):
            assert (stored.log, stored.state) == (table.log, table.state)

    def check_seats(self, table):
        people = [*table.players, *table.seating.waiting]
        assert len(people) == len(set(people)), "somebody is there twice"
        if table.status in LIVE:
            assert table.host in table.players
        for player in table.players if table.status in IN_GAME else ():
            first = self.seats_held.setdefault((table.id, table.game_number, player), table.seat_of(player))
            assert first == table.seat_of(player), "somebody has seen two hands"

    def check_it_waits_for_something(self, table):
        if table.status not in LIVE:
            return
        if table.due_at is not None:
            assert table.due_at > self.world.clock.now(), "its deadline was not met"
        else:
            is_their_turn = table.status is Status.PLAYING and not table.seats[table.turn].played_by_bot
            assert table.solo and (is_their_turn or table.status is Status.PAUSED), "it would wait for ever"

    async def check_boards(self, table):
        in_chat = await self.in_chat(table)
        assert await in_chat.is_drawn()
        if table.status is not Status.PLAYING or table.clock.wait is Wait.MACHINE:
            return
        assert table.clock.wait is Wait.RUNNING, "the turn has not been shown"
        user = await in_chat.user_at(table.turn)
        board = await self.screen(in_chat, user)
        drawn_for = {tuple(map(int, one.data.split(":")[2:4])) for one in buttons(board, "m", "p", "c")}
        assert drawn_for == {table.decision}
        assert f"Turn: {user.name}" in board.text or not table.group_id


@pytest.mark.hypothesis
@pytest.mark.parametrize("format", FORMATS)
def test_whatever_people_do(format, migrated_file, usual_shortcuts):
    runs = settings(max_examples=settings.default.max_examples // 20, stateful_step_count=25)
    run_state_machine_as_test(partial(TableMachine, format, migrated_file), settings=runs)
