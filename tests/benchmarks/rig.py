"""A sandbox in this process, and a bot in another that talks to it over loopback HTTP."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

from telebot.demo.sandbox import Button, Call, Group, Message, Sandbox, Tap, User
from tests.benchmarks.board import BoardWatch
from tests.benchmarks.process import BotProcess, bot_process
from tests.benchmarks.results import BenchError

LIFTED = 1_000_000
SENDS = ("sendMessage", "sendPhoto")
EDITS = ("editMessageText", "editMessageCaption", "editMessageMedia")
LATENCY = 0.05  # of an API call, in the parts that have any
_START_SECONDS = 60


class Pace(Enum):
    """Which limits hold, in the bot and in the sandbox alike."""

    LIFTED = auto()  # none, and bots do not pause
    CHATS = auto()  # each chat's, but not the one over all chats
    TELEGRAM = auto()  # all


class Rig:
    bot: BotProcess  # once one has been started

    def __init__(self, sandbox: Sandbox, folder: Path) -> None:
        self.sandbox, self.folder = sandbox, folder
        self.set_pace(Pace.LIFTED)
        self.database = folder / "bench.db"
        self.database_url = f"sqlite:///{self.database}"
        self.under: Sequence[str] = ()  # a command that runs the bot's, such as a tracer
        self.taps = 0
        self.moves = 0  # the taps that count: each was answered, and changed its board
        self.games = 0
        self.calls: Counter[str] = Counter()
        self.too_many_requests = 0
        self.answer_seconds: list[float] = []
        self.watchers: dict[int, Callable[[Message], None]] = {}  # by chat, told of each send and edit
        self._connected = asyncio.Event()
        sandbox.on_call.append(self._on_call)

    def add_group(self, names: Sequence[str]) -> Group:
        """One that the bot is in already. The first person is its admin."""
        people = [self.sandbox.add_user(name) for name in names]
        group = self.sandbox.add_group(f"Friends of {names[0]}", members=people, admins=people[:1])
        group.bot_status = "member"
        return group

    async def tap(self, user: User, message: Message, button: Button) -> Tap:
        tap = user.tap(message, button)
        try:
            await tap.answered()
        except TimeoutError:
            raise BenchError(f"a tap on {button.text!r} was not answered in time") from None
        assert tap.answered_at is not None
        self.taps += 1
        self.answer_seconds.append(tap.answered_at - tap.at)
        return tap

    async def ask(self, user: User, command: str) -> Message:
        """In private. Gives the bot's reply."""
        watch = BoardWatch()
        self.watchers[user.id] = watch.see
        user.say(user.private, command)
        return await watch.other_message()

    def cpu_seconds(self) -> float:
        return self.bot.cpu_seconds()

    def megabytes(self) -> float:
        return self.bot.megabytes()

    def _on_call(self, call: Call) -> None:
        self.calls[call.method] += 1
        self.too_many_requests += call.status == 429
        if call.method == "deleteWebhook":  # Every bot does this just before its first poll.
            self._connected.set()
        if call.status == 200 and call.method in (*SENDS, *EDITS):
            chat_id = call.params["chat_id"]
            message = self.sandbox.chats[chat_id].find(call.result["message_id"])
            if message and chat_id in self.watchers:
                self.watchers[chat_id](message)

    @contextmanager
    def process(self, arguments: Sequence[str], settings: Mapping[str, object]) -> Iterator[None]:
        connection = {
            "TELEGRAM_BOT_TOKEN": self.sandbox.token,
            "TELEGRAM_API_URL": self.sandbox.url,
            "DATABASE_URL": self.database_url,
        }
        self._connected.clear()
        with bot_process(arguments, {**settings, **connection}, self.folder, self.under) as self.bot:
            yield

    @asynccontextmanager
    async def running(self, pace: Pace = Pace.LIFTED, **settings: object) -> AsyncIterator[None]:
        """Our bot, on whatever the database holds by now."""
        self.set_pace(pace)
        lifted: dict[str, object] = {"DOUBLE_TAP_SECONDS": 0}
        if pace is not Pace.TELEGRAM:
            lifted["GLOBAL_MESSAGES_PER_SECOND"] = LIFTED
        if pace is Pace.LIFTED:
            lifted["GROUP_MESSAGES_PER_MINUTE"] = lifted["PRIVATE_MESSAGES_PER_MINUTE"] = LIFTED
            lifted["BOT_PAUSE_SECONDS"] = 0
        with self.process(["telebot", "run"], {"DEFAULT_LANGUAGE": "en", **lifted, **settings}):
            await self.until_connected()
            yield

    def set_pace(self, pace: Pace) -> None:
        """The sandbox's side of it."""
        sandbox, real = self.sandbox, Sandbox()
        self.pace = pace
        sandbox.global_per_second = real.global_per_second if pace is Pace.TELEGRAM else LIFTED
        sandbox.group_per_minute = LIFTED if pace is Pace.LIFTED else real.group_per_minute
        sandbox.private_per_minute = LIFTED if pace is Pace.LIFTED else real.private_per_minute

    async def until_connected(self) -> None:
        for _ in range(_START_SECONDS * 20):
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await self._connected.wait()
                    return
            if not self.bot.is_running:
                break
        raise BenchError(f"the bot did not start within {_START_SECONDS} s")


@asynccontextmanager
async def empty_rig() -> AsyncIterator[Rig]:
    sandbox = Sandbox(f"1:{secrets.token_urlsafe(24)}", history=10)
    with TemporaryDirectory(prefix="kakajale-bench-") as folder:
        await sandbox.start()
        try:
            yield Rig(sandbox, Path(folder))
        finally:
            await sandbox.stop()


@asynccontextmanager
async def our_bot(pace: Pace = Pace.LIFTED, **settings: object) -> AsyncIterator[Rig]:
    async with empty_rig() as rig, rig.running(pace, **settings):
        yield rig
