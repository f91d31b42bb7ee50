"""python-telegram-bot's HTTP calls, on aiohttp: several times as many a second as its default, httpx."""

import asyncio
import json
import logging
import re
import time
from collections import Counter
from typing import Any

import aiohttp
import orjson
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from telebot.chat.bot_api.certificates import load_trust
from telebot.chat.bot_api.echoes import without_echoes
from telebot.chat.bot_api.failures import Diagnosis
from telebot.chat.bot_api.proxies import choose_proxy
from telebot.config import Settings

log = logging.getLogger(__name__)

_SECONDS = 10.0
# Telegram sleeps through short flood waits. To give up on such a send, and repeat it, is to post it twice.
_SEND_SECONDS = 30.0
_SLOW_SECONDS = 5
# Each lane has connections of its own, so that answers and polls never wait behind sends, nor those behind
# uploads. Together they stay well under the usual limit of 1,024 open files.
_CONNECTIONS = {"quick": 128, "messages": 256, "uploads": 128}
_SUCCESS = re.compile(rb'\s*{\s*"ok"\s*:\s*true\s*,\s*"result"')


class AiohttpRequest(BaseRequest):
    def __init__(self, settings: Settings) -> None:
        self._sessions: dict[str, aiohttp.ClientSession] = {}
        api = URL(settings.telegram_api_url)
        self.proxy = choose_proxy(settings)
        self._options = self.proxy.request_options(api) if self.proxy else {}
        self._trust = load_trust(settings) if api.scheme == "https" or self.proxy else None
        self._diagnosis = Diagnosis(str(api.host), self.proxy, self._trust.unread if self._trust else [])
        self.errors: Counter[str] = Counter()  # by HTTP status, or "timeout" or "network"
        self.token_refused = asyncio.Event()

    @property
    def read_timeout(self) -> float:
        return _SECONDS

    async def initialize(self) -> None:
        self._sessions = self._sessions or {lane: self._open(most) for lane, most in _CONNECTIONS.items()}

    def _open(self, connections: int) -> aiohttp.ClientSession:
        make_connector = self.proxy.connector if self.proxy else aiohttp.TCPConnector
        connector = make_connector(limit=connections, ssl=self._trust.context if self._trust else True)
        return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    async def shutdown(self) -> None:
        sessions, self._sessions = self._sessions, {}
        for session in sessions.values():
            await session.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **timeouts: Any
    ) -> tuple[int, bytes]:
        if not self._sessions:
            raise NetworkError("The connection is closed")
        name, began = url.rpartition("/")[2], time.monotonic()
        is_upload = bool(request_data and request_data.contains_files)
        lane = (
            "uploads" if is_upload else "messages" if name.startswith(("send", "edit", "delete")) else "quick"
        )
        usual = _SEND_SECONDS if name.startswith(("send", "edit")) else _SECONDS
        seconds = asked if isinstance(asked := timeouts.get("read_timeout"), int | float) else usual
        try:
            async with self._sessions[lane].request(
                method,
                url,
                data=request_data and (_form(request_data) if is_upload else _json(request_data)),
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=_SECONDS),
                allow_redirects=False,
                **self._options,
            ) as response:
                status, body = response.status, await response.read()
        except Exception as error:  # The library would quote any that we left, with the token in it.
            failure = self._diagnosis.of_error(error)
            self.errors["timeout" if isinstance(failure, TimedOut) else "network"] += 1
            raise failure from None
        finally:
            if (took := time.monotonic() - began) >= _SLOW_SECONDS and name != "getUpdates":
                log.warning("slow_call method=%s seconds=%.1f", name, took)
        if not _is_bot_api(status, body):  # A proxy's 403 must not pass for a kick, nor its 401 for ours.
            self.errors[str(status)] += 1
            raise self._diagnosis.of_answer(status)
        if status != 200:
            self.errors[str(status)] += 1
            if status == 401:
                self.token_refused.set()
        elif name.startswith("editMessage") and not is_upload:
            body = b'{"ok":true,"result":true}'  # The edited message is read only for an upload's id.
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:  # orjson would refuse a whole batch of updates over half a surrogate pair in one name.
            parsed: dict[str, Any] = json.loads(payload, object_hook=without_echoes)
        except (ValueError, RecursionError):
            raise NetworkError("The answer is not JSON") from None
        return parsed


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
    return aiohttp.BytesPayload(orjson.dumps(request_data.parameters), content_type="application/json")


def _form(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (file_name, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=content_type)
    return form
