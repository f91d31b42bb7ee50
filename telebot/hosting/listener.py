"""The HTTP port: /healthz, /metrics, the webhook and the live table. A standby keeps it open too."""

import logging
from asyncio import get_running_loop, wait_for
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from telebot.config import Settings
from telebot.errors import HostError, QueryError, Unavailable
from telebot.games import GAMES
from telebot.hosting.health import DATABASE_SECONDS, WELL, Health
from telebot.hosting.metrics import Metrics
from telebot.runtime import open_files
from telebot.screens.game import Games
from telebot.store.tables import count_by_status
from telebot.tables.public import OPEN
from telebot.tables.service import IDLE_SECONDS
from telebot.web.connections import Connections, attend
from telebot.web.routes import routes

MOST_BODY_BYTES = 2**20
_BACKLOG = 1024  # The system turns players away too once a burst has filled it.


def _is_our_mistake(record: logging.LogRecord) -> bool:
    """aiohttp logs an error for each request that is malformed or cut short, which anyone can send."""
    theirs = HttpProcessingError, ConnectionError, web.RequestPayloadError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


logging.getLogger("aiohttp.server").addFilter(_is_our_mistake)
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)  # Its warning quotes a stranger's header.


@asynccontextmanager
async def listening(
    settings: Settings, health: Health, metrics: Metrics, games: Games = GAMES
) -> AsyncIterator[None]:
    async def healthz(_: web.Request) -> web.Response:
        state = await health.state()
        return web.Response(text=f"{state}\n", status=200 if state in WELL else 503)

    async def scrape(_: web.Request) -> web.Response:
        if settings.port:  # A platform's port is open to the world.
            raise web.HTTPNotFound
        outbox, tables, stalled = None, {}, 0
        if health.parts:
            parts = health.parts
            outbox = parts.outbox.waiting
            counting = parts.database.run(count_by_status, OPEN, parts.clock.date() - IDLE_SECONDS)
            with suppress(Unavailable, QueryError, TimeoutError):
                tables = await wait_for(counting, DATABASE_SECONDS)
            stalled = len(parts.tables.stalled)
        sockets = health.live.sockets if health.live else 0
        headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=metrics.render(outbox, tables, stalled, sockets), headers=headers)

    async def update(request: web.Request) -> web.Response:
        return await health.webhook.receive(request) if health.webhook else web.Response(status=503)

    app = web.Application(client_max_size=MOST_BODY_BYTES, middlewares=[attend])
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", scrape)])
    if settings.web_app_url:
        app.add_routes(routes(settings, games, lambda: health.live))
    if settings.webhook_url:  # On any path, since a proxy may have rewritten it.
        app.router.add_post("/{path:.*}", update)
    runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=1)
    await runner.setup()
    assert runner.server is not None
    guarded = Connections(open_files.share()).guarding(runner.server)
    try:
        try:
            server = await get_running_loop().create_server(
                guarded, settings.http_host, settings.http_port, backlog=_BACKLOG
            )
        except (OSError, UnicodeError) as error:
            raise cannot_listen(settings, error) from None
        with closing(server):
            yield
    finally:
        await runner.cleanup()


def cannot_listen(settings: Settings, error: Exception) -> HostError:
    reason = error.strerror if isinstance(error, OSError) else "no such address"
    name = "PORT" if settings.port else "HTTP_PORT"
    return HostError(f"Cannot listen on port {settings.http_port} ({reason}): check {name} and HTTP_HOST")
