"""Tells a webhook that is down from one that works but for a few updates, such as a firewall refuses."""

import logging
from dataclasses import dataclass
from datetime import datetime

from telegram import WebhookInfo

log = logging.getLogger(__name__)

_MOST_RESETS = 3  # in a row, while other updates do arrive


@dataclass
class DeliveryErrors:
    """`taken` counts the updates that have arrived."""

    written_off: int = 0  # pending updates that we no longer wait for
    _old_error: datetime | None = None  # Telegram's last error outlives the trouble
    _resets: int = 0
    _taken_at_look: int = 0
    _taken_at_error: int = -1

    def is_new(self, info: WebhookInfo) -> bool:
        """Updates are waiting behind an error that has not been dealt with."""
        return bool(info.pending_update_count) and not self.written_off and self._has_changed(info)

    def has_recovered(self, taken: int) -> bool:
        """An empty queue is no proof, since Telegram drops a tap after 150 seconds."""
        return taken > self._taken_at_error

    def is_stuck(self, info: WebhookInfo, taken: int) -> bool:
        """Once for each regular look. If it says yes, the caller sets the webhook afresh."""
        others_arrive, self._taken_at_look = taken > self._taken_at_look, taken
        self.written_off = min(self.written_off, info.pending_update_count)
        is_known = info.pending_update_count == self.written_off or (self.written_off and others_arrive)
        has_changed, self._old_error = self._has_changed(info), info.last_error_date
        if is_known or (self.has_recovered(taken) and not has_changed):
            self._resets = 0
            return False
        self._resets += others_arrive
        if self._resets >= _MOST_RESETS:
            self.written_off, self._taken_at_error = info.pending_update_count, -1
            log.warning("updates_undeliverable count=%d reason=%s", self.written_off, info.last_error_message)
            return False
        self._taken_at_error = taken
        return True

    def _has_changed(self, info: WebhookInfo) -> bool:
        return info.last_error_date not in (None, self._old_error)
