"""Reads and checks the settings, from the environment or `./.env`."""

import math
import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

from telebot.runtime.translations import LANGUAGES

TELEGRAM = "https://api.telegram.org"


class HostError(Exception):
    """Something the host must mend. Its text is one line and holds no secret."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = TELEGRAM
    database_url: str = field(default="sqlite:///kakajale.db", repr=False)
    default_language: str = "eu"
    turn_seconds: int = 60
    bot_pause_seconds: float = 1
    group_messages_per_minute: int = 20
    private_messages_per_minute: int = 60
    ephemeral_panels: str = "on"
    webhook_url: str = field(default="", repr=False)
    webhook_secret: str = field(default="", repr=False)
    http_host: str = "127.0.0.1"
    http_port: int | None = None


def load_settings(*, for_telegram: bool = True) -> Settings:
    """The environment wins over the file. Without `for_telegram`, the connection's settings are not read."""
    environment = {name: value.strip() for name, value in os.environ.items() if value.strip()}
    return read_settings({**_read_env_file(Path(".env")), **environment}, for_telegram=for_telegram)


def unknown_names() -> list[str]:
    """Those in `./.env` that nothing reads, without any that could be a value on the wrong side."""
    return [name for name in _read_env_file(Path(".env")) if name not in NAMES and name.isidentifier()]


def read_settings(values: Mapping[str, str], *, for_telegram: bool = True) -> Settings:
    read = _Reader(values if for_telegram else {k: v for k, v in values.items() if k not in _CONNECTION})
    default = Settings()
    settings = Settings(
        token=read.matching(
            "TELEGRAM_BOT_TOKEN", r"\d+:[\w-]+", "look like 123456:ABC-def, as @BotFather gave it"
        ),
        api_url=read.url("TELEGRAM_API_URL").rstrip("/") or default.api_url,
        database_url=read.text("DATABASE_URL") or default.database_url,
        default_language=read.choice("DEFAULT_LANGUAGE", LANGUAGES, default.default_language),
        turn_seconds=read.whole("TURN_SECONDS", 1, 10**8) or default.turn_seconds,
        bot_pause_seconds=read.seconds("BOT_PAUSE_SECONDS", default.bot_pause_seconds),
        group_messages_per_minute=read.whole("GROUP_MESSAGES_PER_MINUTE", 1)
        or default.group_messages_per_minute,
        private_messages_per_minute=read.whole("PRIVATE_MESSAGES_PER_MINUTE", 1)
        or default.private_messages_per_minute,
        ephemeral_panels=read.choice(
            "EPHEMERAL_PANELS", ("on", "unmetered", "off"), default.ephemeral_panels
        ),
        webhook_url=read.url("WEBHOOK_URL"),
        webhook_secret=read.matching("WEBHOOK_SECRET", r"[\w-]{1,256}", "be 1 to 256 of A-Z a-z 0-9 _ -"),
        http_host=read.text("HTTP_HOST") or default.http_host,
        http_port=read.whole("HTTP_PORT", 1, 65535),
    )
    if for_telegram and not settings.token:
        raise HostError("TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather and put it in .env")
    if settings.webhook_url and not (settings.webhook_secret and settings.http_port):
        raise HostError("WEBHOOK_URL needs WEBHOOK_SECRET and HTTP_PORT to be set too")
    return settings


_CONNECTION = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_API_URL", "WEBHOOK_URL", "WEBHOOK_SECRET", "HTTP_PORT")
NAMES = (
    *_CONNECTION,
    "HTTP_HOST",
    "DATABASE_URL",
    "DEFAULT_LANGUAGE",
    "TURN_SECONDS",
    "BOT_PAUSE_SECONDS",
    "GROUP_MESSAGES_PER_MINUTE",
    "PRIVATE_MESSAGES_PER_MINUTE",
    "EPHEMERAL_PANELS",
)


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return {}
    except UnicodeError:
        raise HostError(".env is not UTF-8 text: save it again as UTF-8") from None
    except OSError as error:
        raise HostError(f".env cannot be read: {error.strerror}") from None
    values = {}
    for line in parse_stream(StringIO(text)):
        if line.error or (line.key and line.value is None):
            # The parser counts the blank lines before an entry as part of it.
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise HostError(f".env, line {number}: write each setting as NAME=value")
        if line.key and line.value:
            values[line.key.upper()] = line.value.strip()
    return values


@dataclass(frozen=True)
class _Reader:
    """Errors never repeat a value: a token pasted on the wrong line would end up in a log."""

    values: Mapping[str, str]

    def text(self, name: str) -> str:
        value = self.values.get(name, "")
        if not value.isprintable():  # Between double quotes, the \b of C:\bots is a backspace.
            raise HostError(f"{name} has an invisible character: retype it, with / for any backslash")
        return value

    def matching(self, name: str, pattern: str, expected: str) -> str:
        if self.text(name) and not re.fullmatch(pattern, self.text(name), re.ASCII):
            raise HostError(f"{name} must {expected}")
        return self.text(name)

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        value = self.text(name).lower() or default
        if value not in choices:
            raise HostError(f"{name} must be one of {', '.join(choices)}")
        return value

    def whole(self, name: str, least: int, most: float = math.inf) -> int | None:
        bounds = f"{least} or more" if most == math.inf else f"from {least} to {most}"
        text = self.matching(name, r"\d{1,18}", f"be a whole number, {bounds}")
        if text and not least <= int(text) <= most:
            raise HostError(f"{name} must be a whole number, {bounds}")
        return int(text) if text else None

    def seconds(self, name: str, default: float) -> float:
        text = self.matching(name, r"\d{1,6}(\.\d*)?|\.\d+", "be a number of seconds, such as 0, 0.5 or 2")
        return float(text) if text else default

    def url(self, name: str) -> str:
        try:
            parts = urlsplit(self.text(name))
            valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            valid = False
        if self.text(name) and not valid:
            raise HostError(f"{name} must be an address that starts with http:// or https://")
        return self.text(name)
