"""The live table's addresses. An id in one grants nothing: the page's server decides who may see what."""

from dataclasses import dataclass

from telegram import Bot


@dataclass
class LiveLinks:
    web_app_url: str
    bot: Bot

    def page(self, table_id: int) -> str:
        return f"{self.web_app_url}?table={table_id}"

    def from_group(self, table_id: int) -> str:
        """By way of the private chat, unless the host has set a Main Mini App in BotFather."""
        me = self.bot.bot
        query = f"startapp=t{table_id}" if me.has_main_web_app else f"start=live_{table_id}"
        return f"https://t.me/{me.username}?{query}"
