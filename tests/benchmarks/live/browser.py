"""What a page downloads from an empty cache, and all that crosses the wire on such a first visit.

The pictures' names are those of `web/static/art.js`.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from yarl import URL

from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES
from tests.benchmarks.live.page import Frame, Page, Pages, open_pages
from tests.benchmarks.relay import Relay
from tests.benchmarks.rig import Rig
from tests.benchmarks.table import Table


class Browser:
    page: Page  # once it has visited

    def __init__(self, pages: Pages) -> None:
        self._pages, self._folder = pages, URL()
        self._cached: set[URL] = set()

    async def visit(self, init_data: str, table_id: int) -> Page:
        """The page, its files, its socket and its cards; and from then on, each picture as it is shown."""
        address = URL(self._pages.url).with_query(table=table_id)
        html = (await self._get(address)).decode()
        linked = [address.join(URL(path)) for path in re.findall(r'(?:href|src)="([^"]+)"', html)]
        self._folder = linked[0].parent
        await self._fetch(self._missing(linked))
        self.page = page = await self._pages.open(init_data, table_id)
        await self._fetch(self._missing_pictures([f"deck-{page.welcome['language']}", *_shown(page.newest)]))
        page.on_draw.append(self._on_draw)
        return page

    async def see_every_picture(self) -> None:
        """Of this game. No one podium has them all."""
        art = GAMES[self.page.welcome["kind"]].pictures.sprites
        figures = [f"{who}-{name}" for who in ("figure", "robot") for name in art.FIGURES]
        await self._fetch(self._missing_pictures([*figures, *(f"emblem-{name}" for name in art.EMBLEMS)]))

    def _on_draw(self, table: Frame) -> None:
        for address in self._missing_pictures(_shown(table)):
            self._pages.spawn(self._fetch([address]))

    def _missing_pictures(self, names: Iterable[str]) -> list[URL]:
        kind = self.page.welcome["kind"]
        return self._missing(self._folder / f"{kind}-{name}.webp" for name in names)

    def _missing(self, addresses: Iterable[URL]) -> list[URL]:
        missing = [one for one in dict.fromkeys(addresses) if one not in self._cached]
        self._cached.update(missing)
        return missing

    async def _fetch(self, addresses: Iterable[URL]) -> None:
        for address in addresses:
            await self._get(address)

    async def _get(self, address: URL) -> bytes:
        async with self._pages.session.get(address) as response:
            return await response.read()


def _shown(table: Frame) -> list[str]:
    seats = table["seats"]
    return [
        *(f"emblem-{emblem}" for seat in seats if (emblem := seat["standing"]["emblem"])),
        *(f"{'robot' if seats[one['seat']]['bot'] else 'figure'}-{one['figure']}" for one in table["podium"]),
    ]


class Transfer(NamedTuple):
    down_kb: float
    up_kb: float


async def first_visits(rig: Rig, pages: Pages, tables: Mapping[str, Table]) -> dict[str, Transfer]:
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
