import asyncio
import re
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

from telebot.app import FEATURES, running
from telebot.config import Settings
from telebot.demo.sandbox import Sandbox
from telebot.features.championships.feature import ChampionshipsFeature
from telebot.games import GAMES
from telebot.tables.double_taps import DoubleTaps
from telebot.tables.public import OPEN, Status
from tests.harness.fake_clock import FakeClock
from tests.harness.table import PrivateTable, TableInChat

TOKEN = "4242:SANDBOX-token-that-must-never-show"
LIFTED = 1_000_000
BUDGETS = ("group_messages_per_minute", "private_messages_per_minute", "global_messages_per_second")
NAMES = ("Ane", "Ben", "Cris", "Dani", "Eli", "Fran")


class World:
    """A sandbox with six people and a group (Ane is its admin), and the bot. It speaks English.

    Budgets are lifted and bots do not pause, unless `real_pace` is set.
    """

    def __init__(
        self,
        database_url,
        *,
        seed=1,
        real_pace=False,
        real_clock=False,
        games=GAMES,
        features=FEATURES,
        **settings,
    ):
        pace = {} if real_pace else dict.fromkeys(BUDGETS, LIFTED)
        pace["double_tap_seconds"] = 0  # These people are quicker than any finger.
        defaults = {"default_language": "en", "bot_pause_seconds": 1 if real_pace else 0, **pace}
        self.settings = Settings(
            telegram_bot_token=TOKEN, database_url=database_url, **{**defaults, **settings}
        )
        self.clock = None if real_clock else FakeClock()
        self.rng, self.games, self.features = Random(seed), games, features
        self.sandbox = Sandbox(
            TOKEN,
            now=time.time if real_clock else self.clock.now,
            group_per_minute=self.settings.group_messages_per_minute,
            private_per_minute=self.settings.private_messages_per_minute,
            global_per_second=self.settings.global_messages_per_second,
        )
        self.people = [self.sandbox.add_user(name) for name in NAMES]
        self.ane, self.ben, self.cris, self.dani, self.eli, self.fran = self.people
        self.expected_errors = []  # parts of the Bot API refusals that this test brings about
        self.expects_logged_errors = False
        self.bot = None
        self._stack = AsyncExitStack()

    async def start(self):
        await self.sandbox.start()
        self.settings = replace(self.settings, telegram_api_url=self.sandbox.url)
        await self.start_bot()
        self.group = await self.add_group("Friends")

    async def start_bot(self):
        self.bot = await self._stack.enter_async_context(
            running(self.settings, self.clock, self.rng, self.games, features=self.features)
        )
        self.parts = self.bot.parts
        async with asyncio.timeout(60):  # Time that passed before its first poll would be given back.
            while self.bot.lag.is_deaf and not (self.bot.lag.is_failing or self.bot.intake.done()):
                await asyncio.sleep(0.001)
        await self.wait(0.01)

    @property
    def championships(self):
        return self.bot.features.get(ChampionshipsFeature).championships

    async def stop_bot(self):
        await self._stack.aclose()
        self.bot = None

    async def stop(self):
        await self.stop_bot()
        await self.sandbox.stop()

    async def restart(self, down_for=0):
        await self.stop_bot()
        if self.clock:
            self.clock.time += down_for
        await self.start_bot()

    def guard_double_taps(self, seconds=Settings.double_tap_seconds):
        """From now on as by default, so that a test can get to its position at its own speed."""
        self.parts.tables.double_taps = DoubleTaps(seconds, self.parts.clock)

    async def add_group(self, title, **options):
        group = self.sandbox.add_group(title, members=self.people, admins=[self.ane], **options)
        group.add_bot(by=self.ane)
        await self.wait(0.01)
        return group

    async def settle(self):
        """Until the bot has nothing to do but wait for time to pass."""
        async with asyncio.timeout(60):
            spins = 0
            while self.sandbox.pending_updates or not self.parts.tasks.idle:
                spins += 1
                await asyncio.sleep(0 if spins < 20 else 0.001)  # Spinning would slow the bot's threads.

    async def wait(self, seconds):
        await self.settle()
        if self.clock is None:
            await asyncio.sleep(seconds)
            return await self.settle()
        until = self.clock.now() + seconds
        while self.clock.fire_next(until):
            await self.settle()
        return None

    async def until(self, condition, seconds=120, step=0.25):
        """`condition` may be a coroutine function."""
        for _ in range(int(seconds / step)):
            met = condition()
            if await met if asyncio.iscoroutine(met) else met:
                return
            await self.wait(step)
        raise AssertionError(f"it did not happen in {seconds} s")

    async def say(self, user, text, chat=None, **options):
        """In the group unless `chat` is given. Returns the bot's last message there."""
        chat = chat or self.group
        user.say(chat, text, **options)
        await self.wait(0.01)
        return self.last(chat)

    async def whisper(self, user, text):
        return await self.say(user, text, user.private)

    async def insist(self, user, text, chat=None, **options):
        """A command that asks first, and its Confirm button."""
        question = await self.say(user, text, chat, **options)
        await self.tap(user, question, question.buttons[-1][-1])
        return self.last(chat)

    async def choose(self, user, chat=None, **settings):
        """Their own settings, or with a `chat` that group's."""
        menu = await self.say(user, "/settings", chat or user.private)
        for name, value in settings.items():
            await self.tap(user, menu, data=f"set:{'group' if chat else 'me'}:{name}:{value}")

    def panel_of(self, user):
        """In the group."""
        return next((one for one in reversed(self.group.messages) if one.receiver == user.id), None)

    async def open_panel(self, table, user):
        tap = await table.tap(user, "My panel")
        await self.until(lambda: tap.is_answered)
        return tap

    async def tap(self, user, message, label=None, **options):
        tap = user.tap(message, label, **options)
        await self.wait(0.01)
        return tap

    def last(self, chat=None):
        """The bot's last message that the whole chat can see."""
        messages = (chat or self.group).messages
        return next((one for one in reversed(messages) if one.from_bot and one.receiver is None), None)

    async def tables(self, chat=None, statuses=OPEN):
        """A look behind the scenes, oldest first."""
        chat, parts = chat or self.group, self.parts
        if chat.id < 0:
            return await parts.tables.in_group((await parts.groups.find(chat.id)).id, statuses)
        player = await parts.players.find(chat.id)
        return [one for one in await parts.tables.of_player(player.id, statuses) if one.solo]

    async def player_id(self, user):
        return (await self.parts.players.find(user.id)).id

    async def lobby(self, game, host, *guests, chat=None, **options):
        chat = chat or self.group
        await self.say(host, f"/{game}", chat, **options)
        table = TableInChat(self, chat, (await self.tables(chat, [Status.LOBBY]))[-1].id)
        for guest in guests:
            await self.until(table.is_drawn)
            await table.tap(guest, "Join")
        await self.until(table.is_drawn)
        return table

    async def game(self, game, host, *guests, **options):
        table = await self.lobby(game, host, *guests, **options)
        await table.tap(host, "Start")
        await self.until(table.is_drawn)
        return table

    async def invitation(self, game, host, *guests):
        await self.tap(host, await self.whisper(host, "/invite"), data=f"invite:{game}")
        table = PrivateTable(
            self, (await self.parts.tables.of_player(await self.player_id(host), OPEN))[-1].id
        )
        await self.until(table.is_drawn)
        table.link = re.search(r"https://t\.me/\S+", (await table.board(host)).text)[0]
        for guest in guests:
            await table.open_link(guest)
        return table

    async def daily(self, user):
        await self.whisper(user, "/daily")
        table = TableInChat(
            self,
            user.private,
            [one.id for one in await self.tables(user.private) if not one.format.is_ordinary][-1],
        )
        await self.until(table.is_drawn)
        return table

    async def solo(self, game, user):
        await self.whisper(user, f"/{game}")
        table = TableInChat(self, user.private, (await self.tables(user.private))[-1].id)
        await self.until(table.is_drawn)
        return table
