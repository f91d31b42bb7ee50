"""A stand-in for the page: what it says on its socket, and when it draws each snapshot.

It fails on anything that a player would call a fault.
"""

import asyncio
import re
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any, Protocol

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, TCPConnector, WSMsgType
from pydantic_core import from_json, to_json

from tests.benchmarks.process import free_port
from tests.benchmarks.results import BenchError
from tests.benchmarks.tasks import task_group

Frame = dict[str, Any]

_SCRIPT = (files("telebot.web") / "static" / "timeline.js").read_text("utf-8")
_SECONDS = {name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+)_MS = (\d+);", _SCRIPT)}
_BEAT, _BANNER, _PODIUM, _MOST_LAG = (_SECONDS[name] for name in ("BEAT", "BANNER", "PODIUM", "MOST_LAG"))
_CLEAR = 0.2
_TICK = 0.001  # A browser's timers are no finer.


class Time(Protocol):
    def now(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object]) -> None: ...


@dataclass
class _Cue:
    snapshot: Frame | None  # None for a happening
    before: float = 0
    after: float = 0


class Timeline:
    """Mirrors `web/static/timeline.js`, for a page that is in sight and whose player never skips."""

    def __init__(self, time: Time, draw: Callable[[Frame], None]) -> None:
        self._time, self._draw = time, draw
        self._cues: deque[_Cue] = deque()
        self._ready_at = self._last_at = 0.0
        self._was_over = False
        self._timers = 0  # Only the newest counts.

    @property
    def is_busy(self) -> bool:
        return bool(self._cues)

    def add(self, table: Frame) -> None:
        is_news, is_over = not table["first"] or table["step"] <= 1, bool(table["podium"])
        is_dealt = (table["first"] or self._was_over) and table["step"] <= 1
        if is_dealt:
            self._cues.append(_Cue(table))
        for happening in table["happenings"] if is_news else ():
            if not is_dealt or happening["effect"] == "give":
                clears = happening["effect"] == "clear"
                after = _BANNER if happening["banner"] else _CLEAR if clears else _BEAT
                self._cues.append(_Cue(None, 2 * _BEAT if clears else 0, after))
        is_ending = is_news and is_over and not self._was_over
        last = _Cue(table, _BANNER if is_ending else 0)
        if is_news and not is_dealt and not is_over and table["happenings"]:
            last.after, self._cues[-1].after = self._cues[-1].after, 0
        self._cues.append(last)
        self._hurry()
        if is_ending:
            last.after = _PODIUM
        self._was_over = is_over
        self._next()

    def _hurry(self) -> None:
        haste = min(1, _MOST_LAG / (sum(cue.before + cue.after for cue in self._cues) or _TICK))
        for cue in self._cues:
            cue.before *= haste
            cue.after *= haste

    def _next(self) -> None:
        self._timers = timer = self._timers + 1
        while self._cues:
            cue, now = self._cues[0], self._time.now()
            if (wait := max(self._ready_at, self._last_at + cue.before) - now) >= _TICK:
                self._time.call_later(wait, lambda: self._next() if timer == self._timers else None)
                return
            self._cues.popleft()
            self._last_at, self._ready_at = now, now + cue.after
            if cue.snapshot:
                self._draw(cue.snapshot)


_PING_SECONDS, _PATIENCE_SECONDS = 10, 5  # as in `web/static/connection.js`
_OPENING_SECONDS = 15
# About what a phone's web view adds to a request, except that it takes no compression.
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 "
    "Chrome/140.0.0.0 Mobile Safari/537.36 Telegram-Android/12.0.0 (Google Pixel 8; Android 14; SDK 34)",
    "Accept": "image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8",
    "Accept-Encoding": "identity",
    "Accept-Language": "eu-ES,eu;q=0.9,es-ES;q=0.8,es;q=0.7,en;q=0.6",
    "Sec-Ch-Ua": '"Chromium";v="140", "Not=A?Brand";v="24", "Android WebView";v="140"',
    "Sec-Ch-Ua-Mobile": "?1",
    "Sec-Ch-Ua-Platform": '"Android"',
    "Sec-Fetch-Dest": "image",
    "Sec-Fetch-Mode": "no-cors",
    "Sec-Fetch-Site": "same-origin",
}


def free_address() -> tuple[int, str]:
    """An `HTTP_PORT`, and a `WEB_APP_URL` on it."""
    port = free_port()
    return port, f"http://127.0.0.1:{port}/mahaia"


def moment(table: Frame) -> tuple[int, int]:
    return table["game"], table["step"]


class Pages:
    """What the open pages share. Their work ends with it, and the first to fail ends them all."""

    def __init__(self, url: str, time: Time, session: ClientSession) -> None:
        self.url, self.time, self.session = url, time, session
        self._failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.opened: list[Page] = []
        self.is_closed = False
        self.messages_sent = 0
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, init_data: str, table_id: int) -> "Page":
        """Returns once it has its first snapshot."""
        page = Page(self, await self.session.ws_connect(f"{self.url}/socket", autoping=False))
        self.opened.append(page)
        page.send("hello", initData=init_data, table=table_id)
        try:
            await asyncio.wait_for(page.next_step(), _OPENING_SECONDS)
        except TimeoutError:
            raise BenchError(f"a page was sent no table within {_OPENING_SECONDS} s") from None
        return page

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self.is_closed:
            work.close()
            return
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._on_done)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self._failure.done():
            self._failure.set_exception(error)

    async def watch(self) -> None:
        await self._failure

    async def close(self) -> None:
        self.is_closed = True
        self._failure.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def open_pages(url: str, time: Time) -> AsyncIterator[Pages]:
    session = ClientSession(connector=TCPConnector(limit=0), headers=_HEADERS, raise_for_status=True)
    try:
        async with session, task_group() as group:
            pages = Pages(url, time, session)
            group.create_task(pages.watch())
            try:
                yield pages
            finally:
                await pages.close()
    except ClientError as error:
        raise BenchError(f"a page's request failed: {error}") from None


class Page:
    def __init__(self, pages: Pages, socket: ClientWebSocketResponse) -> None:
        self._pages, self._time, self._socket = pages, pages.time, socket
        self.welcome: Frame = {}
        self.newest: Frame = {}  # of the snapshots received
        self.drawn: Frame = {}
        self.timeline = Timeline(pages.time, self._draw)
        self.on_frame: list[Callable[[Frame], object]] = []
        self.on_draw: list[Callable[[Frame], object]] = []
        self.bytes_received = 0
        self._steps: list[asyncio.Future[float]] = []
        self._answer: asyncio.Future[Frame] | None = None
        self._pong = asyncio.Event()
        pages.spawn(self._read())
        self._time.call_later(_PING_SECONDS, self._ping)

    def send(self, kind: str, **fields: object) -> None:
        self._pages.messages_sent += 1
        self._pages.spawn(self._socket.send_frame(to_json({"type": kind, **fields}), WSMsgType.TEXT))
        if kind not in ("hello", "shown"):
            self._time.call_later(_PATIENCE_SECONDS, partial(self._check_heard, self.bytes_received))

    def move(self, move: str, confirmed: bool = False) -> asyncio.Future[Frame]:
        """Gives its answer, which may ask for confirmation."""
        self._answer = asyncio.get_running_loop().create_future()
        self.send("move", game=self.newest["game"], step=self.newest["step"], move=move, confirmed=confirmed)
        return self._answer

    def next_step(self) -> asyncio.Future[float]:
        """Gives the time at which a snapshot of a later step than the newest arrives."""
        self._steps.append(asyncio.get_running_loop().create_future())
        return self._steps[-1]

    async def catch_up(self) -> None:
        """The protocol's own pong comes after all that the bot has sent, and after its last answer."""
        self._pong.clear()
        self._pages.spawn(self._socket.ping())  # Behind what is still to be sent.
        await self._pong.wait()

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is WSMsgType.TEXT:
                self.bytes_received += len(message.data.encode())
                self._receive(from_json(message.data))
            elif message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is WSMsgType.PONG:
                self._pong.set()
        raise BenchError("a socket was dropped")

    def _receive(self, frame: Frame) -> None:
        if frame["type"] == "table":
            self._take_snapshot(frame)
        elif frame["type"] == "welcome":
            self.welcome = frame
        elif frame["type"] == "farewell":
            raise BenchError(f"a page was sent away: {frame['reason']}")
        elif "refused" in frame:
            raise BenchError(f"a page's {frame['to']!r} was refused: {frame['refused']}")
        elif frame.get("to") == "move" and self._answer and not self._answer.done():
            self._answer.set_result(frame)
        for callback in self.on_frame:
            callback(frame)

    def _take_snapshot(self, table: Frame) -> None:
        before, self.newest = self.newest, table
        if table["frame"] != before.get("frame", 0) + 1:
            raise BenchError(f"a frame was lost before number {table['frame']}")
        if not before or moment(table) > moment(before):
            waiting, self._steps = self._steps, []
            for arrival in waiting:
                if not arrival.done():
                    arrival.set_result(self._time.now())
        self.timeline.add(table)

    def _draw(self, table: Frame) -> None:
        self.drawn = table
        if table["confirm"]:
            self.send("shown", frame=table["frame"])
        for callback in self.on_draw:
            callback(table)

    def _ping(self) -> None:
        if not self._pages.is_closed:
            self.send("ping")
            self._time.call_later(_PING_SECONDS, self._ping)

    def _check_heard(self, received: int) -> None:
        async def give_up() -> None:
            raise BenchError(f"a page heard nothing for {_PATIENCE_SECONDS} s, and would drop its socket")

        if self.bytes_received == received:
            self._pages.spawn(give_up())
