"""What Prometheus is told. Whatever can wait for a scrape is worked out then, not on each tap."""

import time
from collections.abc import Iterator, Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, Metric

from telebot.chat.intake.dispatcher import Accept
from telebot.chat.intake.inbox import Arrival
from telebot.runtime.events import Events
from telebot.store.game_log import Source
from telebot.tables.events import BotsWeakened, StepsTaken

_BUCKETS = (0.005, 0.025, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.api_errors: Mapping[str, int] = {}
        self._registry = registry = CollectorRegistry()
        self._serving = Gauge("kakajale_serving", "1 while serving, 0 as a standby", registry=registry)
        self._outbox = Gauge("kakajale_outbox_waiting", "Sends and edits waiting", registry=registry)
        self._tables = Gauge("kakajale_tables", "Open tables", ["status"], registry=registry)
        self._stalled = Gauge("kakajale_stalled_tables", "Tables that wait for a mend", registry=registry)
        self._sockets = Gauge("kakajale_live_sockets", "Open live tables", registry=registry)
        self._updates = Counter("kakajale_updates", "Updates received", registry=registry)
        self._tap_seconds = Histogram(
            "kakajale_tap_seconds", "From a tap's arrival to its commit", buckets=_BUCKETS, registry=registry
        )
        moves = Counter("kakajale_moves", "Moves committed", ["source"], registry=registry)
        self._moves = {source: moves.labels(source) for source in Source if source is not Source.DEAL}
        self._weakened = Counter(
            "kakajale_weakened_games", "Games in which normal bots took over from hard", registry=registry
        )
        ProcessCollector(registry=registry)
        registry.register(self)

    def counting(self, accept: Accept) -> Accept:
        return lambda fields: self._count(accept(fields))

    def _count(self, arrival: Arrival) -> Arrival:
        self._updates.inc()
        if "callback_query" in arrival.fields:
            arrived = time.monotonic()
            arrival.safe.add_done_callback(lambda _: self._tap_seconds.observe(time.monotonic() - arrived))
        return arrival

    def listen_to(self, events: Events) -> None:
        events.listen(StepsTaken, self._count_moves)
        events.listen(BotsWeakened, lambda _: self._weakened.inc())

    def _count_moves(self, taken: StepsTaken) -> None:
        for step in taken.steps:
            if step.source is not Source.DEAL:
                self._moves[step.source].inc()

    def render(self, outbox: int | None, tables: Mapping[str, int], stalled: int, sockets: int) -> bytes:
        """A process that is not serving has no outbox."""
        self._serving.set(outbox is not None)
        self._outbox.set(outbox or 0)
        self._stalled.set(stalled)
        self._sockets.set(sockets)
        self._tables.clear()
        for status, count in tables.items():
            self._tables.labels(status).set(count)
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        errors = CounterMetricFamily("kakajale_api_errors", "Bot API calls that failed", labels=["code"])
        for code, count in self.api_errors.items():
            errors.add_metric([code], count)
        yield errors
