"""A sandbox in this process, and a bot in another that talks to it over loopback HTTP."""

import asyncio
import os
import secrets
import subprocess
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import telebot
from telebot.devtools.bench.results import BenchError
from telebot.devtools.sandbox import Button, Call, Group, Message, Sandbox, Tap, User

LIFTED = 1_000_000
SENDS = ("sendMessage", "sendPhoto")
EDITS = ("editMessageText", "editMessageCaption", "editMessageMedia")
_START_SECONDS = 60
# All that a bot inherits: none of the caller's settings, and no proxy.
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR", "TEMP")


class Rig:
    def __init__(self, sandbox: Sandbox, folder: Path, real_pace: bool) -> None:
        self.sandbox, self.folder, self.real_pace = sandbox, folder, real_pace
        self.database = folder / "bench.db"
        self.taps = 0
        self.moves = 0  # the taps that count: each was answered, and changed its board
        self.games = 0
        self.calls: Counter[str] = Counter()
        self.answer_seconds: list[float] = []
        self.watchers: dict[int, Callable[[Message], None]] = {}  # by chat, told of each send and edit
        self._log = folder / "bot.log"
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
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def megabytes(self) -> float:
        return self._total(lambda process: process.memory_info().rss) / 1e6

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        if self._bot.poll() is not None:
            raise BenchError("the bot is gone")
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return [self._bot, *self._bot.children(recursive=True)]
        return []

    def _on_call(self, call: Call) -> None:
        self.calls[call.method] += 1
        if call.status == 200 and call.method in (*SENDS, *EDITS):
            chat_id = call.params["chat_id"]
            message = self.sandbox.chats[chat_id].find(call.result["message_id"])
            if message and chat_id in self.watchers:
                self.watchers[chat_id](message)

    @contextmanager
    def process(self, arguments: Sequence[str], settings: Mapping[str, object]) -> Iterator[None]:
        environment = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **{name: str(value) for name, value in settings.items()},
            "PYTHONPATH": str(Path(telebot.__file__).parents[1]),  # this very code, wherever it is
            "TELEGRAM_BOT_TOKEN": self.sandbox.token,
            "TELEGRAM_API_URL": self.sandbox.url,
            "DATABASE_URL": f"sqlite:///{self.database}",
        }
        with self._log.open("wb") as log:
            self._bot = psutil.Popen(
                [sys.executable, "-m", *arguments],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            yield
        except BenchError:
            self._check_health()  # The bot's own trouble is the better explanation.
            raise
        else:
            self._check_health()
        finally:
            for process in self._family():  # Its database is thrown away, so there is nothing to wait for.
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._bot.wait()

    async def until_connected(self) -> None:
        for _ in range(_START_SECONDS * 20):
            if self.calls["deleteWebhook"]:  # Both bots do this just before their first poll.
                return
            if self._bot.poll() is not None:
                break
            await asyncio.sleep(0.05)
        raise BenchError(f"the bot did not start within {_START_SECONDS} s")

    def _check_health(self) -> None:
        lines = self._log.read_text(encoding="utf-8", errors="replace").splitlines()
        if self._bot.poll() is not None:
            raise BenchError(f"the bot stopped: {lines[-1] if lines else 'it said nothing'}")
        if error := next((line for line in lines if " ERROR " in line), None):
            raise BenchError(f"the bot logged: {error}")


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
