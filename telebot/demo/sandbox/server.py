"""The HTTP side: routes a request to its method, with latency and faults on the way."""

import asyncio
import inspect

from aiohttp import web

from telebot.demo.sandbox import fast_json
from telebot.demo.sandbox.calls import Call, read_request
from telebot.demo.sandbox.errors import ApiError
from telebot.demo.sandbox.faults import DROPPED
from telebot.demo.sandbox.methods import find_method
from telebot.demo.sandbox.page import Page
from telebot.demo.sandbox.same_origin import same_origin_only
from telebot.demo.sandbox.state import State

_MAX_UPLOAD_BYTES = 50 * 2**20


class Server:
    def __init__(self, state: State) -> None:
        self.port = 0
        self._state = state
        self._runner: web.AppRunner | None = None

    async def start(self, port: int) -> None:
        app = web.Application(client_max_size=_MAX_UPLOAD_BYTES, middlewares=[same_origin_only])
        app.add_routes(Page(self._state).routes())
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
            await self._simulate_latency()
            if request.match_info["token"] != self._state.token:
                raise ApiError(401, "Unauthorized")
            await self._perform(call)
            body = {"ok": True, "result": call.result}
        except ApiError as error:
            call.status, call.description = error.status, error.description
            body = error.to_json()
        call.at = self._state.now()
        self._state.record_call(call)
        await self._simulate_latency()
        if call.status == DROPPED and request.transport is not None:
            request.transport.abort()
        return web.Response(
            body=fast_json.dumps(body), status=call.status or 500, content_type="application/json"
        )

    async def _perform(self, call: Call) -> None:
        state = self._state
        call.method, method = find_method(call.method, ephemeral=state.ephemeral)
        fault = state.faults.next_for(call, state.failure_rate)
        if fault and not fault.after_effect:
            await fault.wait()
        if fault is None or fault.after_effect or fault.error is None:
            result = method(state, call)
            call.result = await result if inspect.iscoroutine(result) else result
        if fault and fault.after_effect:
            await fault.wait()
        if fault and fault.error:
            call.injected = True
            raise fault.error.with_traceback(None)

    async def _simulate_latency(self) -> None:
        """Half the latency passes on the way in and half on the way out."""
        if self._state.latency:
            await asyncio.sleep(self._state.latency / 2)
