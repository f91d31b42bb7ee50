"""One line an event, with ids and without names, cards or secrets."""

import logging
import re
import traceback
from pathlib import Path

_TOKEN = re.compile(r"\d+(:|%3A)[\w-]{20,}")
_LOGIN = re.compile(r"(?<=://)[^/\s]*(?=@)")  # in a proxy's or a database's address


class SafeFormatter(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__()
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name} {_event(record)}"
        if record.exc_info and record.exc_info[1]:
            line += " " + _whereabouts(record.exc_info[1])
        for secret in self._secrets:
            line = line.replace(secret, "<secret>")
        return " ".join(_LOGIN.sub("<secret>", _TOKEN.sub("<secret>", line)).splitlines())


def _event(record: logging.LogRecord) -> str:
    if record.name == "asyncio":  # It goes on to quote the failed call's arguments and the exception's text.
        return re.split(r"[(<\n]", record.getMessage())[0].strip()
    return record.getMessage()


def _whereabouts(error: BaseException) -> str:
    """An exception's text can quote a hand, a name or the token, so only its type and place are told."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    trail = ">".join(f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    cause = f" cause={type(error.__cause__).__name__}" if error.__cause__ else ""
    return f"error={type(error).__name__}{cause} at={trail}"


def set_up_logging(*secrets: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("telebot").setLevel(level)
    # python-telegram-bot quotes whole updates when it fails to parse them; we log the failure ourselves.
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
