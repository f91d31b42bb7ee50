"""What the chat knows and does for the live table, which cannot ask Telegram itself."""

from dataclasses import dataclass

from cachetools import TTLCache

from telebot.chat.bans import Bans
from telebot.chat.membership import Standing
from telebot.chat.services import Services
from telebot.store.models import Player
from telebot.tables.table import Table

_ANSWER_SECONDS = 10  # so that a page which keeps connecting does not keep Telegram busy


@dataclass
class Doorkeeper:
    services: Services
    bans: Bans

    def __post_init__(self) -> None:
        now = self.services.clock.now
        self._answers: TTLCache[tuple[int, int], Standing] = TTLCache(20_000, _ANSWER_SECONDS, now)

    async def is_banned(self, telegram_id: int) -> bool:
        return await self.bans.is_banned(telegram_id)

    async def is_member(self, table: Table, telegram_id: int) -> bool | None:
        group = await self.services.screens.group_of(table)
        if group is None or group.settings.serves == "direct":  # Nobody there sees another's table.
            return False
        if (standing := self._answers.get((group.id, telegram_id))) is None:
            visitor = Player(id=0, telegram_id=telegram_id, name="")
            standing = await self.services.membership.standing(table, visitor)
            self._answers[group.id, telegram_id] = standing
        return None if standing is Standing.UNKNOWN else standing is Standing.MEMBER

    async def attend(self, table: Table, player: Player) -> None:
        self.services.membership.check_later(table, player)
        self.services.boards.attend(table, await self.services.messages.of(table))
