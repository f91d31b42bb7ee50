"""The HTTP side: routes a request to its method, with latency and faults on the way."""

from __future__ import annotations

import asyncio
import inspect
from typing import TYPE_CHECKING

from aiohttp import web

from .calls import Call, read_request
from .errors import Refusal
from .faults import DROPPED
from .guard import same_origin_only
from .methods import find_method
from .page import Page

if TYPE_CHECKING:
    from .sandbox import Sandbox

_MAX_UPLOAD_BYTES = 50 * 2**20


class Server:
    def __init__(self, sandbox: Sandbox) -> None:
        self.port = 0
        self._sandbox = sandbox
        self._runner: web.AppRunner | None = None

    async def start(self, port: int) -> None:
        app = web.Application(client_max_size=_MAX_UPLOAD_BYTES, middlewares=[same_origin_only])
        app.add_routes(Page(self._sandbox).routes())
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        # Cancelling on a lost connection ends a dead bot's poll; the short timeout ends a live one's.
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.02)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner, self.port = runner, runner.addresses[0][1]

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner is not None:
            await runner.cleanup()

    async def _handle(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"])
        try:
            await read_request(request, call)
            await self._travel()
            if request.match_info["token"] != self._sandbox.token:
                raise Refusal(401, "Unauthorized")
            await self._perform(call)
            body = {"ok": True, "result": call.result}
        except Refusal as refusal:
            call.status, call.description = refusal.status, refusal.description
            body = refusal.to_json()
        call.at = self._sandbox.now()
        self._sandbox.record_call(call)
        await self._travel()
        if call.status == DROPPED and request.transport is not None:
            request.transport.abort()
        return web.json_response(body, status=call.status or 500)

    async def _perform(self, call: Call) -> None:
        sandbox = self._sandbox
        call.method, method = find_method(call.method, ephemeral=sandbox.ephemeral)
        fault = sandbox.faults.strike(call, sandbox.failure_rate)
        if fault is None or fault.after_effect:
            result = method(sandbox, call)
            call.result = await result if inspect.iscoroutine(result) else result
        if fault is not None:
            call.injected = True
            raise fault.refusal.with_traceback(None)

    async def _travel(self) -> None:
        """Half the latency passes on the way in and half on the way out."""
        if self._sandbox.latency:
            await asyncio.sleep(self._sandbox.latency / 2)
