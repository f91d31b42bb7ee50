"""A bot's process, and what it uses of the machine."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

import telebot
from tests.benchmarks.results import BenchError

# All that a bot inherits: none of the caller's settings, and no proxy.
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR", "TEMP")
_STOP_SECONDS = 30


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class BotProcess:
    def __init__(
        self, arguments: Sequence[str], settings: Mapping[str, object], folder: Path, under: Sequence[str]
    ) -> None:
        environment = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **{name: str(value) for name, value in settings.items()},
            "PYTHONPATH": str(Path(telebot.__file__).parents[1]),  # this very code, wherever it is
        }
        self._stopping = False
        self._log = folder / "bot.log"
        with self._log.open("wb") as log:
            self._process = psutil.Popen(
                [*under, sys.executable, "-m", *arguments],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def cpu_seconds(self) -> float:
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def megabytes(self) -> float:
        return self._total(lambda process: process.memory_info().rss) / 1e6

    def log_lines(self) -> list[str]:
        return self._log.read_text(encoding="utf-8", errors="replace").splitlines()

    def check_health(self) -> None:
        lines = self.log_lines()
        if not (self.is_running or self._stopping):
            raise BenchError(f"the bot stopped: {lines[-1] if lines else 'it said nothing'}")
        if error := next((line for line in lines if " ERROR " in line), None):
            raise BenchError(f"the bot logged: {error}")

    async def stop(self) -> None:
        """As a host would, so that its database is fit to start from."""
        self.check_health()
        self._stopping = True
        self._process.terminate()
        for _ in range(_STOP_SECONDS * 50):
            if not self.is_running:
                return
            await asyncio.sleep(0.02)
        raise BenchError(f"the bot did not stop within {_STOP_SECONDS} s")

    def kill(self) -> None:
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        if not self.is_running:
            raise BenchError("the bot is gone")
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return [self._process, *self._process.children(recursive=True)]
        return []


@contextmanager
def bot_process(
    arguments: Sequence[str], settings: Mapping[str, object], folder: Path, under: Sequence[str] = ()
) -> Iterator[BotProcess]:
    """Runs `python -m` with these arguments. It fails if the bot stops by itself or logs an error."""
    bot = BotProcess(arguments, settings, folder, under)
    try:
        yield bot
    except BenchError:
        bot.check_health()  # The bot's own trouble is the better explanation.
        raise
    else:
        bot.check_health()
    finally:
        bot.kill()
