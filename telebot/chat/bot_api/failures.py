"""Why a call got no answer from the Bot API. A log shows only an error's type, so each cause has its own.

The libraries' errors quote the address, which holds the token, or the proxy's password. These never do.
"""

import socket
import ssl

import aiohttp
import aiohttp_socks
from telegram.error import NetworkError, TimedOut

from telebot.chat.bot_api.proxies import Proxy

_NOT_YET_VALID = 9  # OpenSSL's X509_V_ERR_CERT_NOT_YET_VALID
_PROXY_BANS = (2, 400, 403, 405)  # SOCKS5's "not allowed by ruleset", and HTTP's
_PROXY_DOWN = (
    aiohttp.ClientProxyConnectionError,
    aiohttp.ClientConnectorDNSError,  # Behind a proxy, its name is the only one that we look up.
    aiohttp_socks.ProxyConnectionError,
)


class Unanswered(NetworkError):
    """Its message says why, and what to do."""


class Lasting(Unanswered):
    """Waiting will not mend it, if the bot has never got through."""


class MaybeMistyped(Unanswered):
    """A wrong address looks just like a server that is still starting."""


class NotBotApi(Lasting): ...


class CertificateRefused(Lasting): ...


class ProxyPasswordRefused(Lasting): ...


class ProxyForbids(Lasting): ...


class NameUnknown(MaybeMistyped): ...


class ConnectionRefused(MaybeMistyped): ...


class DnsSilent(Unanswered): ...


class ClockBehind(Unanswered): ...


class ProxyUnreachable(Unanswered): ...


class ProxyFailed(Unanswered): ...


class Diagnosis:
    def __init__(self, host: str, proxy: Proxy | None, unread: list[str]) -> None:
        self._host, self._proxy, self._unread = host, proxy, unread
        self._way = f"the {proxy}" if proxy else "the network"

    def of_answer(self, status: int) -> NetworkError:
        """For one that is not the Bot API's."""
        if status == 407:
            return self._of_proxy(status)
        if status >= 500 or status in (408, 429):
            return Unanswered(f"The way to {self._host} gives HTTP {status}: wait, or check {self._way}")
        return self._not_bot_api(f"something else does, with HTTP {status}")

    def of_error(self, error: Exception) -> NetworkError:
        host, root = self._host, _root(error)
        if isinstance(root, ssl.SSLCertVerificationError):
            return self._of_certificate(root)
        if isinstance(error, aiohttp.ClientHttpProxyError):
            return self._of_proxy(error.status)
        if isinstance(error, aiohttp_socks.ProxyError):  # A refused login has no code.
            return self._of_proxy(407 if "authentication" in str(error) else error.error_code)
        if isinstance(error, TimeoutError | aiohttp_socks.ProxyTimeoutError):
            return TimedOut(f"Nothing came from {host} in time: check {self._way}, and any firewall")
        if self._proxy and isinstance(error, _PROXY_DOWN):
            return ProxyUnreachable(f"The {self._proxy} cannot be reached: start it, or mend that setting")
        if isinstance(root, socket.gaierror | UnicodeError):
            if getattr(root, "errno", None) == socket.EAI_AGAIN:
                return DnsSilent(f"DNS does not answer for {host}: check the network")
            return NameUnknown(f"DNS does not know {host}: check the network and TELEGRAM_API_URL")
        if isinstance(root, ConnectionRefusedError):
            return ConnectionRefused(
                f"No Bot API answers at {host}, which refuses connections: check TELEGRAM_API_URL "
                "and any firewall"
            )
        if isinstance(root, ssl.SSLError) and root.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
            return self._not_bot_api("it does not speak TLS")
        if isinstance(error, aiohttp.ClientResponseError):
            return self._of_proxy(None) if self._proxy else self._not_bot_api("it does not speak HTTP")
        if isinstance(error, aiohttp.InvalidURL):
            return self._not_bot_api("that is no address")
        broke = f"The connection to {host} broke ({type(root).__name__})"
        return Unanswered(f"{broke}: check {self._way}, and the scheme and port in TELEGRAM_API_URL")

    def _not_bot_api(self, reason: str) -> NetworkError:
        also = f" and the {self._proxy}" if self._proxy else ""
        return NotBotApi(f"No Bot API answers at {self._host} ({reason}): check TELEGRAM_API_URL{also}")

    def _of_certificate(self, error: ssl.SSLCertVerificationError) -> NetworkError:
        secure_proxy = self._proxy and self._proxy.url.scheme == "https"
        whose = f"{self._host}, or of the {self._proxy}," if secure_proxy else self._host
        refused = f"The certificate of {whose} was refused ({error.verify_message.rstrip('.')})"
        if error.verify_code == _NOT_YET_VALID:  # A machine with no battery boots in the past.
            return ClockBehind(f"{refused}: set this machine's clock")
        if self._unread:
            return CertificateRefused(f"{refused}, and {self._unread[0]} cannot be read: name a PEM file")
        return CertificateRefused(
            f"{refused}: check the address and the clock, or name your own authority in SSL_CERT_FILE"
        )

    def _of_proxy(self, code: int | None) -> NetworkError:
        proxy = f"The {self._proxy or 'proxy on the way'}"
        if code in (401, 407):  # Tinyproxy says 401 to a wrong password.
            return ProxyPasswordRefused(f"{proxy} refuses the login: check its user:password@")
        if code in _PROXY_BANS:
            return ProxyForbids(f"{proxy} forbids {self._host}: have it allowed, or list it in NO_PROXY")
        if code in (None, 404):
            return ProxyFailed(f"{proxy} does not answer as a proxy: check its scheme and port")
        return ProxyFailed(f"{proxy} cannot reach {self._host} (code {code}): check its own network")


def _root(error: BaseException) -> BaseException:
    while error.__cause__:
        error = error.__cause__
    return error
