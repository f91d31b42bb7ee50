"""Reads and checks the settings, from the environment or `./.env`."""

import os
import re
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from io import StringIO
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from pydantic import AfterValidator, AnyHttpUrl, ConfigDict, Field, TypeAdapter, ValidationError, with_config
from yarl import URL

from telebot.errors import HostError
from telebot.runtime.dates import zone_name
from telebot.runtime.platforms import platform_that_wipes
from telebot.runtime.translations import LANGUAGES

TELEGRAM = "https://api.telegram.org"
ENV_FILE = Path(".env")


def _address(text: str) -> str:
    """Returns it as written, since Telegram compares the webhook's. Both libraries must read it."""
    if not (AnyHttpUrl(text) and URL(text).host):
        raise ValueError("no host")
    return text


def _one_of(*choices: str) -> object:
    return Field(pattern=f"(?i)^({'|'.join(choices)})$", description=f"one of {', '.join(choices)}")


_Lower = Annotated[str, AfterValidator(str.lower)]
_Count = Annotated[int, Field(ge=1, description="a whole number, 1 or more")]
_Port = Annotated[_Count, Field(le=65535, description="a whole number, from 1 to 65535")]
_Url = Annotated[
    str,
    AfterValidator(_address),
    Field(
        pattern=r"(?i)^https?://[^/\s\\][^\s\\]*$",
        description="an address that starts with http:// or https://, and has no space or backslash",
    ),
]


@with_config(ConfigDict(alias_generator=str.upper))
@dataclass(frozen=True, repr=False)
class Settings:
    """Each is read from its name in capitals. A description completes "It must be …"."""

    telegram_bot_token: Annotated[
        str, Field(pattern="^[0-9]+:[A-Za-z0-9_-]+$", description="as @BotFather gave it: 123456:ABC-def")
    ] = ""
    telegram_api_url: Annotated[_Url, AfterValidator(lambda url: url.rstrip("/"))] = TELEGRAM
    database_url: str = "sqlite:///kakajale.db"
    default_language: Annotated[_Lower, _one_of(*LANGUAGES)] = "eu"
    timezone: str = "UTC"  # `load_settings` leaves it as IANA spells it
    turn_seconds: Annotated[_Count, Field(le=10**8, description="a whole number, from 1 to 100000000")] = 60
    bot_pause_seconds: Annotated[
        float, Field(ge=0, lt=10**6, description="a number of seconds, such as 0, 0.5 or 2")
    ] = 1
    double_tap_seconds: Annotated[
        float, Field(ge=0, le=5, description="a number of seconds from 0 to 5, such as 0.5")
    ] = 0.5
    group_messages_per_minute: _Count = 20
    private_messages_per_minute: _Count = 60
    global_messages_per_second: _Count = 30
    ephemeral_panels: Annotated[_Lower, _one_of("on", "unmetered", "off")] = "on"
    webhook_url: _Url = ""
    webhook_secret: Annotated[
        str, Field(pattern="^[A-Za-z0-9_-]{1,256}$", description="1 to 256 of A-Z a-z 0-9 _ -")
    ] = ""
    web_app_url: str = ""  # `load_settings` leaves it with no trailing slash
    http_host: str = "127.0.0.1"
    http_port: _Port = 0  # none
    # The rest are conventions that other programs share, so a value is judged only where it is used.
    port: _Port = 0  # a hosting platform's, if it stands in for `http_port`
    https_proxy: str = ""
    http_proxy: str = ""
    all_proxy: str = ""
    no_proxy: str = ""
    ssl_cert_file: str = ""
    ssl_cert_dir: str = ""
    requests_ca_bundle: str = ""
    curl_ca_bundle: str = ""

    @property
    def zone(self) -> tzinfo:
        return UTC if self.timezone == "UTC" else ZoneInfo(self.timezone)


_SETTINGS = TypeAdapter(Settings)
_SCHEMA = _SETTINGS.json_schema()["properties"]
NAMES = tuple(_SCHEMA)
PROXY_NAMES = tuple(name for name in NAMES if name.endswith("_PROXY"))
SHARED_NAMES = NAMES[NAMES.index("PORT") :]
_CONNECTION = (
    "TELEGRAM_BOT_TOKEN",
    "TELEGRAM_API_URL",
    "WEBHOOK_URL",
    "WEBHOOK_SECRET",
    "WEB_APP_URL",
    "HTTP_PORT",
)
_TELEGRAM_LINK = re.compile(r"(?i)tg:|(https?://)?([\w-]+\.)?(t\.me|telegram\.(me|dog|org))([/?#]|$)")
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]+){3}|::1")
# Routes and proxies give a meaning to { } * % and more, and browsers rewrite // and dots.
_PLAIN_PATH = re.compile(r"(/[\w~-][\w.~-]*)+", re.ASCII)
_LIKE = "as in https://bot.example.org/mahaia"
_QUOTES = tuple("\"'`“”‘’«»")
_COMMENT, _COMMENT_WITH_NO_SPACE = re.compile(r"\s#"), re.compile(r"(^|\.db|\.sqlite3?)#")


def load_settings(*, for_telegram: bool = True) -> Settings:
    """The environment wins over the file. Without `for_telegram`, the connection's settings are not read."""
    environment = _read_environment()
    given = _read_env_file() | environment
    wanted = [name for name in NAMES if for_telegram or name not in (*_CONNECTION, *SHARED_NAMES)]
    values = {name: given[name] for name in wanted if given.get(name)}
    if "HTTP_PORT" in values:
        values.pop("PORT", None)
    for name, text in values.items():
        _refuse_leftovers(name, text, is_literal=name in environment)
    try:
        settings = _SETTINGS.validate_python(values)
    except ValidationError as error:  # Its own text quotes the value, which may be a token on the wrong line.
        name = str(error.errors()[0]["loc"][0])
        raise HostError(f"{name} must be {_SCHEMA[name]['description']}") from None
    if settings.timezone != "UTC":
        try:
            settings = replace(settings, timezone=zone_name(settings.timezone))
        except ValueError as error:
            raise HostError(f"TIMEZONE {error}") from None
    if settings.port:  # A platform's router is on another machine.
        settings = replace(settings, http_port=settings.port, http_host=values.get("HTTP_HOST", "0.0.0.0"))
    if for_telegram and not settings.telegram_bot_token:
        raise HostError("TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather and put it in .env")
    if for_telegram and "DATABASE_URL" not in values and (platform := platform_that_wipes(Path.cwd())):
        raise HostError(
            f"{platform} wipes this folder at each deploy, and every game and rank with it: "
            "set DATABASE_URL to PostgreSQL, or to a file on a volume"
        )
    if settings.webhook_url and not (settings.webhook_secret and settings.http_port):
        raise HostError("WEBHOOK_URL needs WEBHOOK_SECRET and HTTP_PORT (or PORT) to be set too")
    return replace(settings, web_app_url=_clean_web_app_url(settings)) if settings.web_app_url else settings


def unknown_names() -> list[str]:
    """Those in `./.env` that nothing reads, without any that could be a value on the wrong side."""
    return [name for name in _read_env_file() if name not in NAMES and name.isidentifier()]


def _refuse_leftovers(name: str, text: str, is_literal: bool) -> None:
    """Docker's --env-file and platforms' forms pass on the quotes and comments that a .env file may have."""
    if (is_literal and _COMMENT.search(text)) or _COMMENT_WITH_NO_SPACE.search(text):
        raise HostError(f"{name} has a # comment in its value: put the comment on a line of its own")
    if text.startswith(_QUOTES) or text.endswith(_QUOTES):
        raise HostError(f"{name} has quotes in its value, as Docker's --env-file keeps them: remove them")
    # Between double quotes, the \b of C:\bots is a backspace. A long NO_PROXY may span lines.
    if not text.isprintable() and name != "NO_PROXY":
        raise HostError(f"{name} has an invisible character: retype it, with / for any backslash")


def _clean_web_app_url(settings: Settings) -> str:
    text = settings.web_app_url
    if _TELEGRAM_LINK.match(text):
        raise HostError(f"WEB_APP_URL is a link to Telegram: give your own server's address, {_LIKE}")
    if not re.match("(?i)https?://[^/]", text):
        raise HostError(f"WEB_APP_URL must start with https:// and a host, {_LIKE}")
    if "?" in text or "#" in text:
        raise HostError("WEB_APP_URL cannot have a query or a fragment: remove all from the ? or # on")
    try:
        url, path = URL(text), urlsplit(text).path.rstrip("/")  # The first would mend an odd path.
        AnyHttpUrl(text)
    except ValueError:
        url, path = URL(), ""
    if not (url.port and re.fullmatch("[a-z0-9_.:-]+", host := url.raw_host or "")):
        raise HostError(f"WEB_APP_URL has a host or a port that cannot be read: write it {_LIKE}")
    if "@" in url.raw_authority:
        raise HostError("WEB_APP_URL is shown to every player: remove its user:password@")
    is_local = _LOOPBACK.fullmatch(host) and URL(settings.telegram_api_url).host != URL(TELEGRAM).host
    if url.scheme == "http" and not is_local:
        raise HostError("WEB_APP_URL must start with https:// for Telegram to open it: use an HTTPS proxy")
    _check_web_app_path(path, settings.webhook_url)
    if not settings.http_port:
        raise HostError("WEB_APP_URL needs HTTP_PORT (or PORT) to be set too: your proxy forwards to it")
    return f"{url.origin()}{path}"


def _check_web_app_path(path: str, webhook_url: str) -> None:
    if not path:
        raise HostError(f"WEB_APP_URL has no path, and only that path is to be public: add one, {_LIKE}")
    if not _PLAIN_PATH.fullmatch(path):
        raise HostError(
            "WEB_APP_URL has a path that a proxy may misread: use only A-Z a-z 0-9 _ - ~ and inner dots, "
            "between single slashes"
        )
    folder = f"{path.lower()}/"  # Caddy matches a path whatever its case.
    for private in ("/healthz", "/metrics"):
        if folder.startswith(f"{private}/"):
            raise HostError(f"WEB_APP_URL clashes with the bot's {private}: choose another path, {_LIKE}")
    if f"{unquote(urlsplit(webhook_url).path).lower()}/".startswith(folder):
        raise HostError("WEB_APP_URL's path covers WEBHOOK_URL's: give each a path of its own")


def _read_environment() -> dict[str, str]:
    """A proxy's variable may be in small letters, and then wins, as it does with curl."""
    given = {name: text.strip() for name, text in os.environ.items() if text.strip()}
    return given | {name: given[name.lower()] for name in PROXY_NAMES if name.lower() in given}


def _read_env_file() -> dict[str, str]:
    """`dotenv_values` and pydantic-settings would skip a line that they cannot read, and start without it."""
    try:
        text = ENV_FILE.read_text(encoding="utf-8-sig")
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
