"""Checks the way from WEB_APP_URL to the bot's port.

It visits the address as a player's browser would, and compares what comes with what the port itself says.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import aiohttp
import aiohttp_socks
from aiohttp import web
from yarl import URL

from telebot.chat.bot_api.network import CertificateRefused, Route
from telebot.config import Settings
from telebot.errors import HostError
from telebot.hosting.health import Health
from telebot.hosting.listener import listening
from telebot.hosting.metrics import Metrics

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

_OUR_PAGE = b'<meta name="application-name" content="Kakajale">'
_HELLO = json.dumps({"type": "hello", "initData": "check"})
_FAREWELL = {"type": "farewell", "reason": "forged"}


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
async def _visiting(settings: Settings) -> AsyncIterator[Visitor]:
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


async def examine_web_app(settings: Settings, port_is_free: bool) -> str:
    """Says what works, or raises HostError. On a free port, the check itself answers for a moment."""
    url = settings.web_app_url
    path = URL(url).path
    async with listening(settings, Health(), Metrics()) if port_is_free else nullcontext():
        page, not_found = await _ask_port(settings, path)
        async with _visiting(settings) as visitor:
            _judge_page(await _open_page(visitor, path), page, not_found, settings)
            if b"kakajale_serving" in (await visitor.get("/metrics")).body:
                raise HostError(
                    f"Anyone can read {visitor.origin}/metrics: have your proxy forward only {path}, "
                    "what is under it, and the webhook's path"
                )
    async with _standing_in(settings) if port_is_free else nullcontext(), _visiting(settings) as visitor:
        reply = await visitor.say(f"{path}/socket", _HELLO)
    if reply.status == 503 and not port_is_free:
        return f"{url} serves the page. Its socket answers 503, as a standby's or a starting bot's does"
    _judge_socket(reply, path)
    return f"{url} serves the page and its socket"


async def _ask_port(settings: Settings, path: str) -> tuple[Answer, Answer]:
    """The page, and the answer to a path that is not served."""
    with suppress(aiohttp.ClientError, OSError):
        async with visiting_port(settings) as port:
            if _OUR_PAGE in (page := await port.get(path)).body:
                return page, await port.get("/")
    raise HostError(
        f"What holds port {settings.http_port} does not serve {path}: "
        "restart the bot with this WEB_APP_URL, or if it is another program, choose another port"
    )


async def _open_page(visitor: Visitor, path: str) -> Answer:
    answer = await visitor.get(path)
    if answer.location in (f"{path}/", f"{visitor.origin}{path}/"):  # as nginx does, and no harm
        return await visitor.get(f"{path}/")
    return answer


def _judge_page(answer: Answer, page: Answer, not_found: Answer, settings: Settings) -> None:
    url, status = URL(settings.web_app_url), answer.status
    forward = f"forward {url.path}, path and all, to the bot's port {settings.http_port}"
    if _OUR_PAGE in answer.body:
        if not set(page.policies) <= set(answer.policies):
            raise HostError("Your proxy drops or replaces the page's Content-Security-Policy: let it through")
    elif (status, answer.body) == (not_found.status, not_found.body):
        raise HostError(f"Your proxy strips or rewrites the path on its way to the bot: have it {forward}")
    elif status in (502, 503, 504):
        raise HostError(
            f"Your proxy cannot reach the bot (HTTP {status}): have it {forward}. "
            "If it is on another machine or in another container, set HTTP_HOST=0.0.0.0"
        )
    elif status == 404:
        raise HostError(f"The server at {url.host} has nothing at that path (HTTP 404): have it {forward}")
    elif status in (401, 403):
        raise HostError(f"{url} asks for a login or bars visitors (HTTP {status}): open it to everyone")
    elif answer.location:
        raise HostError(f"{url} redirects elsewhere (HTTP {status}): use the final address, or {forward}")
    else:
        raise HostError(f"Another site answers at {url} (HTTP {status}): check the name's DNS, and {forward}")


def _judge_socket(reply: Answer, path: str) -> None:
    if reply.status == 404:
        raise HostError(f"{path}/socket is not found: have your proxy forward all that is under {path}/ too")
    if reply.status != 101:
        raise HostError(
            f"The page opens, but its WebSocket gets HTTP {reply.status}: "
            "have your proxy forward the Upgrade and Connection headers, over HTTP/1.1"
        )
    if _FAREWELL["reason"].encode() not in reply.body:
        raise HostError("The WebSocket opens, but the bot's reply does not come: see your proxy's log")


@asynccontextmanager
async def _standing_in(settings: Settings) -> AsyncIterator[None]:
    """For the socket alone: with no tables behind it, the listener refuses one before any upgrade."""

    async def turn_away(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for _ in socket:
            await socket.send_json(_FAREWELL)
        return socket

    app = web.Application()
    app.router.add_get(f"{URL(settings.web_app_url).path}/socket", turn_away)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.http_host, settings.http_port).start()
        yield
    finally:
        await runner.cleanup()
