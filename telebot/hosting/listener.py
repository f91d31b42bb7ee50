"""The HTTP port: /healthz, /metrics and the webhook. It is open while the process is a standby too."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from telebot.chat.services import Services
from telebot.chat.webhook import Webhook
from telebot.config import Settings
from telebot.errors import HostError, Unavailable
from telebot.hosting.metrics import Metrics
from telebot.store.health import tables_by_status
from telebot.store.tables import last_heartbeat
from telebot.tables.parts import OPEN

MOST_BODY_BYTES = 2**20
_DATABASE_SECONDS = 2
_OLDEST_HEARTBEAT = 150  # One is written each minute, unless the disk is full or the scheduler has stopped.


@dataclass
class Duty:
    """What this process is doing now."""

    services: Services | None = None  # while it serves
    webhook: Webhook | None = None
    hearing: bool = True
    waiting: str = "starting"  # why it does not serve: also "standby", "no-database" or "stopping"

    def step_down(self) -> None:
        self.services, self.webhook, self.waiting = None, None, "stopping"


@asynccontextmanager
async def listening(settings: Settings, duty: Duty, metrics: Metrics) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        state = await _state(duty)
        return web.Response(text=f"{state}\n", status=200 if state in ("serving", "standby") else 503)

    async def scrape(_: web.Request) -> web.Response:
        services = duty.services
        outbox, tables = (services.outbox.waiting, await _tables(services)) if services else (None, {})
        return web.Response(
            body=metrics.render(outbox, tables), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        )

    async def update(request: web.Request) -> web.Response:
        return await duty.webhook.receive(request) if duty.webhook else web.Response(status=503)

    app = web.Application(client_max_size=MOST_BODY_BYTES)
    app.add_routes([web.get("/healthz", health), web.get("/metrics", scrape)])
    if settings.webhook_url:  # On any path, since a proxy may have rewritten it.
        app.router.add_post("/{path:.*}", update)
    runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.http_host, settings.http_port).start()
        except (OSError, UnicodeError) as error:
            raise cannot_listen(settings, error) from None
        yield
    finally:
        await runner.cleanup()


def cannot_listen(settings: Settings, error: Exception) -> HostError:
    number = getattr(error, "errno", None) or 0
    reason = os.strerror(number) if number > 0 else "no such address"
    return HostError(f"Cannot listen on port {settings.http_port} ({reason}): check HTTP_PORT and HTTP_HOST")


async def _state(duty: Duty) -> str:
    services = duty.services
    if services is None:
        return duty.waiting
    try:
        heartbeat = await asyncio.wait_for(services.database.run(last_heartbeat), _DATABASE_SECONDS)
    except (Unavailable, TimeoutError):
        return "no-database"
    if services.clock.now() - (heartbeat or 0) > _OLDEST_HEARTBEAT:
        return "not-saving"
    return "serving" if duty.hearing else "no-telegram"


async def _tables(services: Services) -> dict[str, int]:
    try:
        return await asyncio.wait_for(services.database.run(tables_by_status, OPEN), _DATABASE_SECONDS)
    except (Unavailable, TimeoutError):
        return {}
