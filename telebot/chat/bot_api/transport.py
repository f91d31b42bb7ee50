"""python-telegram-bot's HTTP calls, on aiohttp: several times as many a second as its default, httpx."""

import asyncio
import json
import logging
import time
from collections import Counter
from typing import Any
from urllib.request import getproxies

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from telebot.chat.bot_api.echoes import without_echoes

log = logging.getLogger(__name__)

_SECONDS = 10.0
# Telegram sleeps through short flood waits. To give up on such a send, and repeat it, is to post it twice.
_SEND_SECONDS = 30.0
_SLOW_SECONDS = 5


class AiohttpRequest(BaseRequest):
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None
        self._https_proxy = getproxies().get("https")
        self.errors: Counter[str] = Counter()  # by HTTP status, or "timeout" or "network"
        self.token_refused = asyncio.Event()

    @property
    def read_timeout(self) -> float:
        return _SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            connector = aiohttp.TCPConnector(limit=256)
            self._session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **timeouts: Any
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The connection is closed")
        name, began = url.rpartition("/")[2], time.monotonic()
        usual = _SEND_SECONDS if name.startswith(("send", "edit")) else _SECONDS
        seconds = asked if isinstance(asked := timeouts.get("read_timeout"), int | float) else usual
        try:
            async with self._session.request(
                method,
                url,
                data=_form(request_data),
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=_SECONDS),
                proxy=self._https_proxy if url.startswith("https:") else None,
                allow_redirects=False,
            ) as response:
                status, body = response.status, await response.read()
        # aiohttp's own errors quote the address, and the address holds the token.
        except TimeoutError:
            self.errors["timeout"] += 1
            raise TimedOut from None
        except aiohttp.ClientError as error:
            self.errors["network"] += 1
            raise NetworkError(type(error).__name__) from None
        finally:
            if (took := time.monotonic() - began) >= _SLOW_SECONDS and name != "getUpdates":
                log.warning("slow_call method=%s seconds=%.1f", name, took)
        if not _is_bot_api(status, body):  # A proxy's 403 must not pass for a kick, nor its 401 for ours.
            self.errors[str(status)] += 1
            raise NetworkError(f"HTTP {status}, not from the Bot API")
        if status != 200:
            self.errors[str(status)] += 1
            if status == 401:
                self.token_refused.set()
        elif name.startswith("editMessage") and not (request_data and request_data.contains_files):
            body = b'{"ok":true,"result":true}'  # The edited message is read only for an upload's id.
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        parsed: dict[str, Any] = json.loads(payload, object_hook=without_echoes)
        return parsed


def _is_bot_api(status: int, body: bytes) -> bool:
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


def _form(request_data: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if request_data is None:
        return None
    if not request_data.contains_files:  # yarl encodes in C; aiohttp's form does it a byte at a time.
        encoded = URL.build(query=request_data.json_parameters).raw_query_string.encode()
        return aiohttp.BytesPayload(encoded, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (file_name, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=content_type)
    return form
