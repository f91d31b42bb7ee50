"""The live table's addresses, all under the path of `WEB_APP_URL`."""

from collections.abc import Callable

from aiohttp import web
from yarl import URL

from telebot.config import Settings
from telebot.runtime.translations import words_in
from telebot.screens.game import Games
from telebot.web.files import Files, boot_hash, page, version
from telebot.web.live_tables import LiveTables

_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
# A week, and not for ever: the version does not cover the art, which an upgrade may retouch.
_KEPT = "public, max-age=604800"


def routes(settings: Settings, games: Games, serving: Callable[[], LiveTables | None]) -> list[web.RouteDef]:
    address, files = URL(settings.web_app_url), Files(games)
    path = address.path.rstrip("/")
    html = page(path, words_in(settings.default_language))
    headers = {**_HEADERS, "Content-Security-Policy": _policy(address), "Cache-Control": "no-cache"}

    async def index(_: web.Request) -> web.Response:
        return web.Response(text=html, content_type="text/html", headers=headers)

    async def file(request: web.Request) -> web.Response:
        if (found := await files.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(
            body=found[0], content_type=found[1], headers={**_HEADERS, "Cache-Control": _KEPT}
        )

    async def socket(request: web.Request) -> web.StreamResponse:
        if (live := serving()) is None:
            raise web.HTTPServiceUnavailable
        return await live.serve(request)

    return [
        web.get(path, index),
        web.get(f"{path}/", index),
        web.get(f"{path}/socket", socket),
        web.get(f"{path}/{version()}/{{name}}", file),
    ]


def _policy(address: URL) -> str:
    """Older Safaris do not take 'self' to cover a WebSocket. Plain http is only ever the demo's."""
    is_secure = address.scheme == "https"
    sockets = address.origin().with_scheme("wss" if is_secure else "ws")
    clients = "https://*.telegram.org" if is_secure else "http://127.0.0.1:* http://localhost:*"
    return (
        f"default-src 'none'; script-src 'self' {boot_hash()}; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors {clients}; "
        "require-trusted-types-for 'script'"
    )
