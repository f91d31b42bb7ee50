"""One line an event, with ids and without names, cards or secrets."""

import logging
import re
import threading
import time
import traceback
from pathlib import Path

from cachetools import LRUCache

from telebot.runtime.throttle import Throttle

_TOKEN = re.compile(r"\d+(:|%3A)[\w-]{20,}")
_LOGIN = re.compile(r"(?<=://)[^/\s]*(?=@)")  # in a proxy's or a database's address
_BURST, _REPEAT_SECONDS = 3, 60


class SafeFormatter(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__()
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name} {_event(record)}"
        if record.exc_info and record.exc_info[1]:
            line += " " + _whereabouts(record.exc_info[1])
        if skipped := getattr(record, "skipped", 0):
            line += f" skipped={skipped}"
        for secret in self._secrets:
            line = line.replace(secret, "<secret>")
        return " ".join(_LOGIN.sub("<secret>", _TOKEN.sub("<secret>", line)).splitlines())


class Repeats(logging.Filter):
    """Lets a few of the same warning or error through, and then one a minute, which counts those skipped."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._throttle = Throttle(_BURST, 1 / _REPEAT_SECONDS)
        self._skipped: LRUCache[int, int] = LRUCache(1000)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        place = _whereabouts(record.exc_info[1], 1) if record.exc_info and record.exc_info[1] else ""
        kind = hash((re.sub(r"\d+", "", _event(record)), place))  # whichever table or chat it is about
        with self._lock:
            record.skipped = skipped = self._skipped.pop(kind, 0)
            if not (is_shown := self._throttle.allows(kind, time.monotonic())):
                self._skipped[kind] = skipped + 1
        return is_shown


def _event(record: logging.LogRecord) -> str:
    if record.name == "asyncio":  # It goes on to quote the failed call's arguments and the exception's text.
        return re.split(r"[(<\n]", record.getMessage())[0].strip()
    return record.getMessage()


def _whereabouts(error: BaseException, depth: int = 6) -> str:
    """An exception's text can quote a hand, a name or the token, so only its type and place are told."""
    frames = traceback.extract_tb(error.__traceback__)[-depth:]
    trail = ">".join(f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    cause = f" cause={type(error.__cause__).__name__}" if error.__cause__ else ""
    return f"error={type(error).__name__}{cause} at={trail}"


def set_up_logging(*secrets: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(secrets))
    handler.addFilter(Repeats())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("telebot").setLevel(level)
    # python-telegram-bot quotes whole updates when it fails to parse them; we log the failure ourselves.
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
