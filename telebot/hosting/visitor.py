"""Visits WEB_APP_URL's host as a player's browser would, and says why when nothing answers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import aiohttp
import aiohttp_socks
from yarl import URL

from telebot.chat.bot_api import failures
from telebot.chat.bot_api.certificates import load_trust
from telebot.chat.bot_api.proxies import choose_proxy
from telebot.config import Settings
from telebot.errors import HostError

SECONDS = 10.0
_MOST_BYTES = 2**16  # Another site's answer may have no end.
_FAILURES = (
    aiohttp.ClientError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    OSError,
    EOFError,
    UnicodeError,
)


class Answer(NamedTuple):
    status: int
    body: bytes = b""
    policies: tuple[str, ...] = ()
    location: str = ""


@dataclass
class Visitor:
    session: aiohttp.ClientSession
    origin: URL
    options: dict[str, Any]

    async def get(self, path: str) -> Answer:
        url, body = self.origin.with_path(path), b""
        async with self.session.get(url, allow_redirects=False, **self.options) as response:
            while chunk := await response.content.read(_MOST_BYTES - len(body)):
                body += chunk
        policies = tuple(response.headers.getall("Content-Security-Policy", ()))
        return Answer(response.status, body, policies, response.headers.get("Location", ""))

    async def say(self, path: str, message: str) -> Answer:
        """Over a WebSocket. The body is the first reply, if one comes."""
        url, reply = self.origin.with_path(path), ""
        try:
            async with self.session.ws_connect(url, origin=str(self.origin), **self.options) as socket:
                with suppress(aiohttp.WSMessageTypeError, OSError):
                    await socket.send_str(message)
                    reply = await socket.receive_str(timeout=SECONDS)
        except aiohttp.WSServerHandshakeError as error:
            return Answer(error.status)
        return Answer(101, reply.encode())


@asynccontextmanager
async def visiting(settings: Settings) -> AsyncIterator[Visitor]:
    """Through the same proxies, and trusting the same authorities, as calls to Telegram."""
    origin, trust = URL(settings.web_app_url).origin(), load_trust(settings)
    proxy = choose_proxy(replace(settings, telegram_api_url=str(origin)))
    connector = (proxy.connector if proxy else aiohttp.TCPConnector)(ssl=trust.context)
    try:
        async with aiohttp.ClientSession(
            connector=connector, timeout=aiohttp.ClientTimeout(SECONDS)
        ) as session:
            yield Visitor(session, origin, proxy.request_options(origin) if proxy else {})
    except _FAILURES as error:
        diagnosis = failures.Diagnosis(str(origin.host), proxy, trust.unread)
        raise HostError(_cause(error, diagnosis.of_error(error), origin)) from None


@asynccontextmanager
async def visiting_port(settings: Settings) -> AsyncIterator[Visitor]:
    """The bot's own, directly."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.http_host, settings.http_host)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS)) as session:
        yield Visitor(session, URL.build(scheme="http", host=host, port=settings.http_port), {})


def _cause(error: Exception, failure: Exception, origin: URL) -> str:
    """A diagnosis that speaks of the Bot API is put into other words."""
    host, port = origin.host, origin.port
    match failure:
        case failures.NameUnknown():
            return f"DNS does not know {host}: check WEB_APP_URL, and give the name an A or AAAA record"
        case failures.ConnectionRefused():
            return f"{host} refuses connections on port {port}: start your HTTPS proxy, and open that port"
        case failures.CertificateRefused():
            return f"{failure}. Players' phones accept only a public authority's, such as Let's Encrypt's"
        case failures.NotBotApi():
            return f"Port {port} of {host} does not speak HTTPS: WEB_APP_URL must be your proxy's address"
    if isinstance(error, TimeoutError):
        return f"{failure}. Some routers let only outsiders in, so try WEB_APP_URL from a phone's data too"
    if type(failure) is not failures.Unanswered:
        return str(failure)
    if isinstance(error, aiohttp.ClientSSLError):
        return (
            f"{host} offers no certificate for that name: see your proxy's log. "
            "To be given one, it needs ports 80 and 443 open"
        )
    return f"The connection to {host} broke ({type(error).__name__}): check WEB_APP_URL and your proxy's log"
