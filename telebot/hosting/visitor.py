"""Visits WEB_APP_URL's host as a player's browser would, and says why when nothing answers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import aiohttp
import aiohttp_socks
from yarl import URL

from telebot.chat.bot_api.network import CertificateRefused, Route
from telebot.config import Settings
from telebot.errors import HostError

_TIMEOUT = aiohttp.ClientTimeout(10)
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
                    reply = await socket.receive_str(timeout=_TIMEOUT.total)
        except aiohttp.WSServerHandshakeError as error:
            return Answer(error.status)
        return Answer(101, reply.encode())


@asynccontextmanager
async def visiting(settings: Settings) -> AsyncIterator[Visitor]:
    """Through the same proxies, and trusting the same authorities, as calls to Telegram."""
    origin = URL(settings.web_app_url).origin()
    route = Route(settings, origin, "WEB_APP_URL", "web server")
    try:
        async with aiohttp.ClientSession(connector=route.connector(), timeout=_TIMEOUT) as session:
            yield Visitor(session, origin, route.request_options())
    except _FAILURES as error:
        failure, hint = route.explain(error), ""
        if isinstance(failure, CertificateRefused):
            hint = ". Players' phones accept only a public authority's, such as Let's Encrypt's"
        elif isinstance(error, TimeoutError):
            hint = ". Some routers let only outsiders in, so try WEB_APP_URL from a phone's data too"
        elif isinstance(error, aiohttp.ClientSSLError):
            hint = ". If your proxy offers no certificate, it needs ports 80 and 443 open to be given one"
        raise HostError(f"{failure}{hint}") from None


@asynccontextmanager
async def visiting_port(settings: Settings) -> AsyncIterator[Visitor]:
    """The bot's own, directly."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.http_host, settings.http_host)
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
        yield Visitor(session, URL.build(scheme="http", host=host, port=settings.http_port), {})
