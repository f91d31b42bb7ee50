"""Which proxy the host's settings choose for the Bot API, and how aiohttp is to use it."""

from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
from aiohttp_socks import ProxyConnector, ProxyType
from yarl import URL

from telebot.config import Settings
from telebot.errors import HostError

_SOCKS = {
    **dict.fromkeys(("socks", "socks5", "socks5h"), ProxyType.SOCKS5),
    **dict.fromkeys(("socks4", "socks4a"), ProxyType.SOCKS4),
}
_SOCKS_PORT = 1080


@dataclass(frozen=True)
class Proxy:
    setting: str
    url: URL = field(repr=False)  # with any password

    def __str__(self) -> str:
        return f"proxy {self.url.host}:{self.port} ({self.setting})"

    @property
    def port(self) -> int:
        return self.url.port or _SOCKS_PORT

    def connector(self, **options: Any) -> aiohttp.TCPConnector:
        url = self.url
        if url.scheme not in _SOCKS:
            return aiohttp.TCPConnector(**options)
        # Where Telegram is blocked its name often is too, so the proxy looks it up. Plain SOCKS4 cannot.
        kind, by_name = _SOCKS[url.scheme], url.scheme != "socks4"
        return ProxyConnector(str(url.host), self.port, kind, url.user, url.password, by_name, **options)

    def request_options(self, api: URL) -> dict[str, Any]:
        if self.url.scheme in _SOCKS:
            return {}
        options: dict[str, Any] = {"proxy": self.url.with_user(None)}
        if self.url.user:
            login = aiohttp.encode_basic_auth(self.url.user, self.url.password or "")
            # In a tunnel, a request's own headers are for Telegram.
            options["proxy_headers" if api.scheme == "https" else "headers"] = {"Proxy-Authorization": login}
        return options


def choose_proxy(settings: Settings) -> Proxy | None:
    api = URL(settings.telegram_api_url)
    if api.scheme == "https":
        system = getproxies().get("https")  # macOS and Windows have a panel for it
        named = {"HTTPS_PROXY": settings.https_proxy, "ALL_PROXY": settings.all_proxy, "system proxy": system}
        exempt = settings.no_proxy
    else:
        named = {"HTTP_PROXY": settings.http_proxy, "ALL_PROXY": settings.all_proxy}
        # The sandbox, or a Bot API server beside the bot: a proxy would read the token, and not find it.
        exempt = f"{settings.no_proxy},localhost,127.0.0.0/8,::1"
    if any(_covers(entry.strip(), api) for entry in exempt.split(",")):
        return None
    return next((_parse(setting, address) for setting, address in named.items() if address), None)


def _covers(entry: str, api: URL) -> bool:
    with suppress(ValueError):
        return ip_address(str(api.host)) in ip_network(entry, strict=False)
    return bool(proxy_bypass_environment(f"{api.host}:{api.port}", {"no": entry.removeprefix("*.")}))


def _parse(setting: str, address: str) -> Proxy:
    try:
        url = URL(address if "://" in address else f"http://{address}")
    except ValueError:
        url = URL()
    # With a bare / in a password, the user would pass for the host, and show in errors.
    is_bare = url.host and url.path == "/" and not (url.query_string or url.fragment)
    if url.scheme not in ("http", "https", *_SOCKS) or not is_bare or ":" in (url.user or ""):
        raise HostError(
            f"{setting} must look like http://host:3128 or socks5://user:password@host:1080, "
            "with any / ? # in the password as %2F %3F %23"
        )
    if url.scheme in _SOCKS and not f"{url.user}{url.password}".isascii():
        raise HostError(f"{setting} must have a user and a password in plain ASCII, for SOCKS")
    return Proxy(setting, url)
