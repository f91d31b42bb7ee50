"""Makes python-telegram-bot's HTTP calls on aiohttp: several times as many a second as its default, httpx.

Calls go in lanes, each with its own connections, so that answers and polls never wait behind sends, nor
those behind uploads.
"""

import asyncio
import json
import logging
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from weakref import WeakKeyDictionary

import aiohttp
from pydantic_core import to_json
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from telebot.chat.bot_api.calls import abridged
from telebot.chat.bot_api.network import Route
from telebot.chat.bot_api.outcomes import Outcomes
from telebot.config import Settings
from telebot.runtime import open_files

log = logging.getLogger(__name__)

CALL_SECONDS = 10.0
# Telegram sleeps through short flood waits. To give up on such a send, and repeat it, is to post it twice.
SEND_SECONDS = 30.0
_SLOW_SECONDS = 5
_SUCCESS = re.compile(rb'\s*{\s*"ok"\s*:\s*true\s*,\s*"result"')

# Each lane's own, where the limit on open files allows. Over 100 uploads at once earn a minute's 429.
CONNECTIONS = {"quick": 128, "messages": 256, "uploads": 64, "group uploads": 32}
_GUARDS: WeakKeyDictionary[object, Callable[[], bool]] = WeakKeyDictionary()  # by task


class NotSent(TelegramError):
    """The call's guard said no. The library lets only its own kinds of error through."""


def guard_sends(may_send: Callable[[], bool]) -> None:
    """Has this task's messages ask `may_send` once they have a connection, which may take long."""
    _GUARDS[asyncio.current_task()] = may_send


@dataclass(frozen=True, slots=True)
class Lane:
    session: aiohttp.ClientSession
    connections: asyncio.Semaphore


class AiohttpRequest(BaseRequest):
    def __init__(self, settings: Settings) -> None:
        self._lanes: dict[str, Lane] = {}
        self._route = Route(settings, URL(settings.telegram_api_url), "TELEGRAM_API_URL", "Bot API")
        self.proxy, self._options = self._route.proxy, self._route.request_options()
        self.errors: Counter[str] = Counter()  # by HTTP status, or "timeout" or "network"
        self.token_refused = asyncio.Event()
        self.outcomes = Outcomes(settings.webhook_url)
        self.seconds_ahead = 0.0  # of our wall clock over the server's, at the first call

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        part = min(1, open_files.share() / sum(CONNECTIONS.values()))
        self._lanes = self._lanes or {
            name: self._open(int(most * part)) for name, most in CONNECTIONS.items()
        }

    def _open(self, connections: int) -> Lane:
        connector = self._route.connector(connections)
        session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        return Lane(session, asyncio.Semaphore(connections))

    async def shutdown(self) -> None:
        lanes, self._lanes = self._lanes, {}
        for lane in lanes.values():
            await lane.session.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **timeouts: Any
    ) -> tuple[int, bytes]:
        if not self._lanes:
            raise NetworkError("The connection is closed")
        name = url.rpartition("/")[2]
        upload = request_data if request_data and request_data.contains_files else None
        lane, is_message = self._lanes[_lane_of(name, upload)], name.startswith(("send", "edit"))
        usual = SEND_SECONDS if is_message else CALL_SECONDS
        seconds = asked if isinstance(asked := timeouts.get("read_timeout"), int | float) else usual
        data = _form(upload) if upload else request_data and _json(request_data)
        if not is_message:  # Its wait for a connection counts towards its time.
            began = time.monotonic()
            status, body = await self._call(lane, method, url, data, seconds)
            self.outcomes.note_call(name, began, status, body)
            return status, body
        async with lane.connections:
            if (may_send := _GUARDS.get(asyncio.current_task())) and not may_send():
                raise NotSent("It waited too long to begin")
            try:
                status, body = await self._call(lane, method, url, data, seconds)
            except NetworkError:
                self.outcomes.note_send(bool(upload), None, None)
                raise
        chat = request_data.parameters.get("chat_id") if request_data and status != 200 else None
        self.outcomes.note_send(bool(upload), chat, status, body)
        return status, body

    async def _call(self, lane: Lane, method: str, url: str, data: Any, seconds: float) -> tuple[int, bytes]:
        name, began = url.rpartition("/")[2], time.monotonic()
        try:
            async with lane.session.request(
                method,
                url,
                data=data,
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=CALL_SECONDS),
                allow_redirects=False,
                **self._options,
            ) as response:
                status, body = response.status, await response.read()
        except Exception as error:  # The library would quote any that we left, with the token in it.
            failure = self._route.explain(error)
            self.errors["timeout" if isinstance(failure, TimedOut) else "network"] += 1
            raise failure from None
        finally:
            if (took := time.monotonic() - began) >= _SLOW_SECONDS and name != "getUpdates":
                log.warning("slow_call method=%s seconds=%.1f", name, took)
        if not _is_bot_api(status, body):  # A proxy's 403 must not pass for a kick, nor its 401 for ours.
            self.errors[str(status)] += 1
            raise self._route.explain_status(status)
        if name == "getMe":
            with suppress(KeyError, ValueError):
                self.seconds_ahead = time.time() - parsedate_to_datetime(response.headers["Date"]).timestamp()
        if status != 200:
            self.errors[str(status)] += 1
            if status == 401:
                self.token_refused.set()
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """Unlike the library's own, it does not log the payload, which may hold a hand."""
        try:
            parsed: dict[str, Any] = json.loads(payload)
        except (ValueError, RecursionError):
            raise NetworkError("The answer is not JSON") from None
        match parsed:
            case {"result": {"message_id": _} as sent}:
                parsed["result"] = abridged(sent)
        return parsed


def _lane_of(method: str, upload: RequestData | None) -> str:
    if upload:  # A board's new picture must not wait for every solo game's.
        return "group uploads" if str(upload.parameters.get("chat_id")).startswith("-") else "uploads"
    return "messages" if method.startswith(("send", "edit", "delete")) else "quick"


def _is_bot_api(status: int, body: bytes) -> bool:
    if _SUCCESS.match(body):  # Spares the usual answer a second parsing.
        return status == 200
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return False
    match fields:
        case {"ok": True, "result": _}:
            return status == 200
        case {"ok": False, "description": str()}:
            return status >= 400 and isinstance(fields.get("parameters", {}), dict)
    return False


def _json(request_data: RequestData) -> aiohttp.BytesPayload:
    return aiohttp.BytesPayload(to_json(request_data.parameters), content_type="application/json")


def _form(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (file_name, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=content_type)
    return form
