"""Reaches an address through the host's proxy and certificate settings, and explains why that failed.

The libraries' errors quote the address, which holds the token, or the proxy's password. Ours never do.
"""

import logging
import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import aiohttp_socks
import certifi
from aiohttp_socks import ProxyConnector, ProxyType
from telegram.error import NetworkError, TimedOut
from yarl import URL

from telebot.config import Settings
from telebot.errors import HostError

log = logging.getLogger(__name__)

_SOCKS = {
    **dict.fromkeys(("socks", "socks5", "socks5h"), ProxyType.SOCKS5),
    **dict.fromkeys(("socks4", "socks4a"), ProxyType.SOCKS4),
}
_SOCKS_PORT = 1080
_PROXY_REFUSALS = (2, 400, 401, 403, 405, 407)  # SOCKS5's "not allowed by ruleset", and HTTP's
_NOT_YET_VALID = 9  # OpenSSL's X509_V_ERR_CERT_NOT_YET_VALID
_NOT_TLS = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")


class Unanswered(NetworkError):
    """No answer came from the server that was meant. The message says why, and what to do."""


class CutOff(Unanswered):
    """The connection broke after it was made, so the call may have taken effect."""


class ConnectTimedOut(TimedOut):
    """No connection was made in time, so nothing was sent."""


class Misconfigured(Unanswered):
    """Waiting will not mend it, if the bot has never got through."""


class CertificateRefused(Misconfigured):
    """Has its own name because the log shows only an error's type."""


class NothingThere(Unanswered):
    """The address is mistyped, or its server is still starting."""


@dataclass(frozen=True)
class Proxy:
    setting: str
    url: URL = field(repr=False)  # with any password

    def __str__(self) -> str:
        return f"proxy {self.url.host}:{self.port} ({self.setting})"

    @property
    def port(self) -> int:
        return self.url.port or _SOCKS_PORT


class Route:
    """The way to one address. Its errors name the `setting` that holds it, and the `server` meant."""

    def __init__(self, settings: Settings, url: URL, setting: str, server: str) -> None:
        self._url, self._setting, self._server = url, setting, server
        self.proxy = _choose_proxy(settings, url)
        self._tls = _trusting(settings) if url.scheme == "https" or self.proxy else None
        self._way = f"the {self.proxy}" if self.proxy else "the network"

    def connector(self, connections: int = 1) -> aiohttp.TCPConnector:
        options: dict[str, Any] = {"limit": connections, "ssl": self._tls or True}
        if not (self.proxy and self.proxy.url.scheme in _SOCKS):
            return aiohttp.TCPConnector(**options)
        url, port = self.proxy.url, self.proxy.port
        # Where Telegram is blocked its name often is too, so the proxy looks it up. Plain SOCKS4 cannot.
        kind, by_name = _SOCKS[url.scheme], url.scheme != "socks4"
        return ProxyConnector(str(url.host), port, kind, url.user, url.password, by_name, **options)

    def request_options(self) -> dict[str, Any]:
        """Returns what aiohttp needs with each request to use an HTTP proxy."""
        if not self.proxy or self.proxy.url.scheme in _SOCKS:
            return {}
        url = self.proxy.url
        options: dict[str, Any] = {"proxy": url.with_user(None)}
        if url.user:
            # In a tunnel, a request's own headers are for the far end.
            headers = "proxy_headers" if self._url.scheme == "https" else "headers"
            options[headers] = {
                "Proxy-Authorization": aiohttp.encode_basic_auth(url.user, url.password or "")
            }
        return options

    def explain_status(self, status: int) -> NetworkError:
        """Explains an answer that came from something other than the server."""
        if status == 407:
            return self._proxy_refuses()
        if status >= 500 or status in (408, 429):
            return Unanswered(f"The way to {self._url.host} gives HTTP {status}: wait, or check {self._way}")
        return Misconfigured(self._no_server(f"something else does, with HTTP {status}"))

    def explain(self, error: Exception) -> NetworkError:
        """Explains an error of aiohttp's."""
        host, root = self._url.host, _root_cause(error)
        if isinstance(root, ssl.SSLCertVerificationError):
            # A machine with no battery boots in the past, and its clock is soon set.
            refusal = Unanswered if root.verify_code == _NOT_YET_VALID else CertificateRefused
            return refusal(
                f"The certificate of {host} was refused ({root.verify_message.rstrip('.')}): check "
                f"{self._setting} and this machine's clock, or name your own authority in SSL_CERT_FILE"
            )
        if _is_proxy_refusal(error):
            return self._proxy_refuses()
        if isinstance(error, TimeoutError | aiohttp_socks.ProxyTimeoutError):
            is_unsent = isinstance(error, aiohttp.ConnectionTimeoutError | aiohttp_socks.ProxyTimeoutError)
            late = ConnectTimedOut if is_unsent else TimedOut
            return late(f"Nothing came from {host} in time: check {self._way}, and any firewall")
        if isinstance(root, ssl.SSLError) and root.reason in _NOT_TLS:
            return Misconfigured(self._no_server("it does not speak TLS"))
        kind = CutOff if _broke_midway(error) else Unanswered
        if self.proxy:
            return kind(
                f"The {self.proxy} does not get through to {host} ({type(root).__name__}): "
                "check that setting, and the proxy's own log"
            )
        if isinstance(root, socket.gaierror) and root.errno == socket.EAI_AGAIN:
            return Unanswered(f"DNS does not answer for {host}: check the network")
        if isinstance(root, socket.gaierror | UnicodeError):
            return NothingThere(self._no_server(f"DNS does not know {host}"))
        if isinstance(root, ConnectionRefusedError):
            return NothingThere(self._no_server("it refuses connections"))
        if isinstance(error, aiohttp.ClientResponseError | aiohttp.InvalidURL):
            return Misconfigured(self._no_server("it does not speak HTTP"))
        return kind(
            f"The connection to {host} broke ({type(root).__name__}): check {self._setting} and {self._way}"
        )

    def _no_server(self, reason: str) -> str:
        return (
            f"No {self._server} answers at {self._url.host} ({reason}): check {self._setting} and {self._way}"
        )

    def _proxy_refuses(self) -> NetworkError:
        return Misconfigured(
            f"The {self.proxy or 'proxy on the way'} refuses the login or forbids {self._url.host}: "
            "check its user:password@, and have that host allowed or list it in NO_PROXY"
        )


def _broke_midway(error: Exception) -> bool:
    is_broken = isinstance(
        error, aiohttp.ServerDisconnectedError | aiohttp.ClientOSError | aiohttp.ClientPayloadError
    )
    return is_broken and not isinstance(error, aiohttp.ClientConnectorError)


def _root_cause(error: BaseException) -> BaseException:
    while error.__cause__:
        error = error.__cause__
    return error


def _is_proxy_refusal(error: Exception) -> bool:
    if isinstance(error, aiohttp_socks.ProxyError):  # A refused login has no code.
        return "authentication" in str(error) or error.error_code in _PROXY_REFUSALS
    return isinstance(error, aiohttp.ClientHttpProxyError) and error.status in _PROXY_REFUSALS


def _trusting(settings: Settings) -> ssl.SSLContext:
    """Trusts the system's authorities, certifi's, and any that the host names."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # python.org's macOS build starts with none at all.
    named = {
        "SSL_CERT_FILE": settings.ssl_cert_file,
        "SSL_CERT_DIR": settings.ssl_cert_dir,
        "REQUESTS_CA_BUNDLE": settings.requests_ca_bundle,
        "CURL_CA_BUNDLE": settings.curl_ca_bundle,
    }
    for setting, path in named.items():
        try:
            if path and Path(path).is_dir():
                context.load_verify_locations(capath=path)
            elif path:
                context.load_verify_locations(cafile=path)
        except OSError:  # It may be meant for another program, and the other authorities may do.
            log.warning("certificates_unreadable setting=%s", setting)
    return context


def _choose_proxy(settings: Settings, url: URL) -> Proxy | None:
    if url.scheme == "https":
        system = getproxies().get("https")  # macOS and Windows have a panel for it
        named = {"HTTPS_PROXY": settings.https_proxy, "ALL_PROXY": settings.all_proxy, "system proxy": system}
        exempt = settings.no_proxy
    else:
        named = {"HTTP_PROXY": settings.http_proxy, "ALL_PROXY": settings.all_proxy}
        # The sandbox, or a Bot API server beside the bot: a proxy would read the token, and not find it.
        exempt = f"{settings.no_proxy},localhost,127.0.0.0/8,::1"
    if any(_covers(entry.strip(), url) for entry in exempt.split(",")):
        return None
    return next((_parse_proxy(setting, address) for setting, address in named.items() if address), None)


def _covers(entry: str, url: URL) -> bool:
    with suppress(ValueError):
        return ip_address(str(url.host)) in ip_network(entry, strict=False)
    return bool(proxy_bypass_environment(f"{url.host}:{url.port}", {"no": entry.removeprefix("*.")}))


def _parse_proxy(setting: str, address: str) -> Proxy:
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
