"""All that crosses the wire, both ways, for someone with nothing in their cache."""

from collections.abc import Mapping
from typing import NamedTuple

from yarl import URL

from telebot.runtime.translations import LANGUAGES
from tests.benchmarks.live.browser import Browser
from tests.benchmarks.live.page import Pages, open_pages
from tests.benchmarks.relay import Relay
from tests.benchmarks.rig import Rig
from tests.benchmarks.table import Table


class Transfer(NamedTuple):
    down_kb: float
    up_kb: float


async def measure(rig: Rig, pages: Pages, tables: Mapping[str, Table]) -> dict[str, Transfer]:
    """For each game in each language. `tables` has one of each game, and nobody may move meanwhile."""
    return {
        f"{game}-{language}": await _visit(rig, pages, table, language)
        for game, table in tables.items()
        for language in LANGUAGES
    }


async def _visit(rig: Rig, direct: Pages, table: Table, language: str) -> Transfer:
    user, address = table.group.members[0], URL(direct.url)
    await table.choose_language(user, language)
    relay = Relay(address.port or 0, delay=0)
    async with relay.listening(), open_pages(str(address.with_port(relay.port)), direct.time) as pages:
        browser = Browser(pages)
        await browser.visit(rig.sandbox.init_data(user), table.id)
        await browser.see_every_picture()
        return Transfer(relay.bytes_down / 1000, relay.bytes_up / 1000)
