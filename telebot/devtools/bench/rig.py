"""A sandbox in this process, and a bot in another that talks to it over loopback HTTP."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from telebot.devtools.bench.process import BotProcess, bot_process
from telebot.devtools.bench.results import BenchError
from telebot.devtools.sandbox import Button, Call, Group, Message, Sandbox, Tap, User

LIFTED = 1_000_000
SENDS = ("sendMessage", "sendPhoto")
EDITS = ("editMessageText", "editMessageCaption", "editMessageMedia")
_START_SECONDS = 60


class Rig:
    bot: BotProcess  # once one has been started

    def __init__(self, sandbox: Sandbox, folder: Path, real_pace: bool) -> None:
        self.sandbox, self.folder, self.real_pace = sandbox, folder, real_pace
        self.database = folder / "bench.db"
        self.database_url = f"sqlite:///{self.database}"
        self.taps = 0
        self.moves = 0  # the taps that count: each was answered, and changed its board
        self.games = 0
        self.calls: Counter[str] = Counter()
        self.answer_seconds: list[float] = []
        self.watchers: dict[int, Callable[[Message], None]] = {}  # by chat, told of each send and edit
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

    def cpu_seconds(self) -> float:
        return self.bot.cpu_seconds()

    def megabytes(self) -> float:
        return self.bot.megabytes()

    def _on_call(self, call: Call) -> None:
        self.calls[call.method] += 1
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
        with bot_process(arguments, {**settings, **connection}, self.folder) as self.bot:
            yield

    async def until_connected(self) -> None:
        for _ in range(_START_SECONDS * 20):
            if self.calls["deleteWebhook"]:  # Every bot does this just before its first poll.
                return
            if not self.bot.is_running:
                break
            await asyncio.sleep(0.05)
        raise BenchError(f"the bot did not start within {_START_SECONDS} s")


@asynccontextmanager
async def empty_rig(*, real_pace: bool = False) -> AsyncIterator[Rig]:
    sandbox = Sandbox(f"1:{secrets.token_urlsafe(24)}", history=10)
    if not real_pace:
        sandbox.group_per_minute = sandbox.private_per_minute = LIFTED
    sandbox.global_per_second = LIFTED
    with TemporaryDirectory(prefix="kakajale-bench-") as folder:
        await sandbox.start()
        try:
            yield Rig(sandbox, Path(folder), real_pace)
        finally:
            await sandbox.stop()


@asynccontextmanager
async def our_bot(*, real_pace: bool = False, turn_seconds: int | None = None) -> AsyncIterator[Rig]:
    """Unless `real_pace` is set, chat budgets are lifted and bots do not pause."""
    settings: dict[str, object] = {"DEFAULT_LANGUAGE": "en", "TURN_SECONDS": turn_seconds or ""}
    settings["GLOBAL_MESSAGES_PER_SECOND"] = LIFTED
    if not real_pace:
        settings |= {
            "GROUP_MESSAGES_PER_MINUTE": LIFTED,
            "PRIVATE_MESSAGES_PER_MINUTE": LIFTED,
            "BOT_PAUSE_SECONDS": 0,
        }
    async with empty_rig(real_pace=real_pace) as rig:
        with rig.process(["telebot", "run"], settings):
            await rig.until_connected()
            yield rig
