"""The HTTP side: routes a request to its method, with latency and faults on the way."""

import asyncio
import inspect
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from telebot.demo.sandbox import calls
from telebot.demo.sandbox.calls import ApiError, Call, read_request, too_many_requests
from telebot.demo.sandbox.faults import DROPPED
from telebot.demo.sandbox.methods import find_method
from telebot.demo.sandbox.mini_apps import LOOPBACK_HOSTS
from telebot.demo.sandbox.page import Page
from telebot.demo.sandbox.state import State

_MAX_UPLOAD_BYTES = 50 * 2**20
_MAX_UPLOADS, _UPLOAD_PENALTY_SECONDS = 100, 60  # under way at once


class Server:
    def __init__(self, state: State) -> None:
        self.port = 0
        self._state = state
        self._uploads = 0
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
            with self._counting_uploads(call):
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
            body=calls.dump_json(body), status=call.status or 500, content_type="application/json"
        )

    @contextmanager
    def _counting_uploads(self, call: Call) -> Iterator[None]:
        if call.files and self._uploads >= _MAX_UPLOADS:
            raise too_many_requests(_UPLOAD_PENALTY_SECONDS)
        self._uploads += len(call.files)
        try:
            yield
        finally:
            self._uploads -= len(call.files)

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


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keeps other web sites out: listening on loopback does not stop the user's own browser."""
    host = request.headers.get("Host", "")
    # Any port will do, so that the page works through a forwarded one.
    if host.partition(":")[0] not in LOOPBACK_HOSTS:
        raise web.HTTPForbidden(text="Unknown host")
    own_origin = f"http://{host}"
    foreign = request.headers.get("Origin", own_origin) != own_origin
    # A plain GET carries no Origin. A link from elsewhere may open the page, and nothing else.
    if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
        foreign = True
    if foreign:
        raise web.HTTPForbidden(text="Requests from other origins are refused")
    return await handler(request)
