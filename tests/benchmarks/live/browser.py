"""What a page downloads, starting from an empty cache. The names are those of `web/static/art.js`."""

import re
from collections.abc import Iterable

from yarl import URL

from telebot.games import GAMES
from tests.benchmarks.live.page import Page, Pages
from tests.benchmarks.live.timeline import Frame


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
