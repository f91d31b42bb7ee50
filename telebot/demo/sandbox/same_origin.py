"""Keeps other web sites out: listening on loopback does not stop the user's own browser."""

from aiohttp import web
from aiohttp.typedefs import Handler

_OWN_HOSTS = ("127.0.0.1", "localhost")


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    # Any port will do, so that the page works through a forwarded one.
    if host.partition(":")[0] not in _OWN_HOSTS:
        raise web.HTTPForbidden(text="Unknown host")
    own_origin = f"http://{host}"
    foreign = request.headers.get("Origin", own_origin) != own_origin
    # A plain GET carries no Origin. A link from elsewhere may open the page, and nothing else.
    if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
        foreign = True
    if foreign:
        raise web.HTTPForbidden(text="Requests from other origins are refused")
    return await handler(request)
