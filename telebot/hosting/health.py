"""What this process is doing, in the one word that /healthz answers with."""

import asyncio
from dataclasses import dataclass

from telebot.chat.intake.webhook import Webhook
from telebot.chat.services import Services
from telebot.errors import Unavailable
from telebot.store.tables import last_heartbeat
from telebot.tables.hearing import Hearing
from telebot.web.live_tables import LiveTables

DATABASE_SECONDS = 2
_OLDEST_HEARTBEAT = 150  # One is written each minute, unless the disk is full or the scheduler has stopped.


@dataclass
class Health:
    services: Services | None = None  # while it serves
    webhook: Webhook | None = None
    hearing: Hearing | None = None
    live: LiveTables | None = None
    waiting: str = "starting"  # why it does not serve: also "standby", "no-database" or "stopping"

    def step_down(self) -> None:
        self.services, self.webhook, self.live, self.waiting = None, None, None, "stopping"

    async def state(self) -> str:
        if (services := self.services) is None:
            return self.waiting
        try:
            heartbeat = await asyncio.wait_for(services.database.run(last_heartbeat), DATABASE_SECONDS)
        except (Unavailable, TimeoutError):
            return "no-database"
        if services.clock.now() - (heartbeat or 0) > _OLDEST_HEARTBEAT:
            return "not-saving"
        return "no-telegram" if self.hearing and self.hearing.is_failing else "serving"
