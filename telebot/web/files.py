"""The page's files and art. All but the page itself are under a version, so that a phone keeps them."""

import asyncio
import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cache, partial
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from telebot.pictures import DRAWING_THREAD, sprites
from telebot.pictures.art.emblems import robot
from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens.game import Games, ScreenGame

_TYPES = {"js": "text/javascript", "css": "text/css", "webp": "image/webp"}
_BOOT = "boot.js"  # It is written into the page, so that it runs when nothing else will load.
_BOOT_WORDS = ("live-connecting", "live-reconnecting", "live-no-connection", "live-to-chat", "live-too-old")


@cache
def _static() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (files("telebot.web") / "static").iterdir()}


@cache
def version() -> str:
    return sha256(b"".join(content for _, content in sorted(_static().items()))).hexdigest()[:10]


def boot_hash() -> str:
    """As a Content-Security-Policy names an inline script. A browser reads every line's end as a newline."""
    return f"'sha256-{b64encode(sha256(_boot().encode()).digest()).decode()}'"


def _boot() -> str:
    return _static()[_BOOT].decode().replace("\r\n", "\n")


def page(path: str, words: Words) -> str:
    """Its few words are in every language, since nobody has said who they are. `words` is the host's."""
    base = escape(f"{path}/{version()}")
    modules = [name for name in sorted(_static()) if name.endswith(".js") and name != _BOOT]
    boot_words = {code: {key: words_in(code)(key) for key in _BOOT_WORDS} for code in LANGUAGES}
    return Template(_static()["index.html"].decode()).substitute(
        base=base,
        path=escape(path),
        version=version(),
        language=words.language,
        words=escape(json.dumps(boot_words, ensure_ascii=False)),
        too_old=escape(words("live-too-old")),
        boot=_boot(),
        modules="".join(f'<link rel="modulepreload" href="{base}/{name}">' for name in modules),
    )


class Files:
    def __init__(self, games: Games) -> None:
        self._recipes: dict[str, Callable[[], bytes]] = {"robot.webp": partial(sprites.emblem, robot)}
        for kind, game in games.items():
            self._recipes |= {f"{kind}-{name}.webp": recipe for name, recipe in _recipes(game).items()}
        self._drawn: dict[str, Future[bytes]] = {}

    async def get(self, name: str) -> tuple[bytes, str] | None:
        """Its content and type. A picture is drawn once, when it is first wanted."""
        content_type = _TYPES.get(name.rpartition(".")[2])
        if content_type is None or name not in (*_static(), *self._recipes):
            return None
        if name in _static():
            return _static()[name], content_type
        drawing = self._drawn.get(name)
        if drawing is None or (drawing.done() and drawing.exception()):
            drawing = self._drawn[name] = DRAWING_THREAD.submit(self._recipes[name])
        return await asyncio.shield(asyncio.wrap_future(drawing)), content_type


def _recipes(game: ScreenGame) -> Mapping[str, Callable[[], bytes]]:
    art = game.pictures.sprites

    def deck(language: str) -> bytes:
        return sprites.deck(art, game.live.deck(words_in(language)), words_in(language))

    return {
        **{f"deck-{language}": partial(deck, language) for language in LANGUAGES},
        **{f"emblem-{name}": partial(sprites.emblem, emblem) for name, emblem in art.EMBLEMS.items()},
        **{f"figure-{name}": partial(sprites.figure, one, False) for name, one in art.FIGURES.items()},
        **{f"robot-{name}": partial(sprites.figure, one, True) for name, one in art.FIGURES.items()},
    }
