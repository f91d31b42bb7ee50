"""Certificates and proxies. The sandbox stands behind real TLS, as https://localhost."""

import asyncio
import logging
import os
import socket
import ssl
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import certifi
import pytest
import trustme
from aiohttp import ThreadedResolver, web
from aiohttp.test_utils import RawTestServer

from telebot.chat.bot_api import transport
from telebot.chat.bot_api.connection import connect
from telebot.config import load_settings
from telebot.errors import HostError
from telebot.runtime.logs import SafeFormatter
from tests.harness.network import HttpProxy, Relay, SocksProxy
from tests.harness.ports import free_port

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow, pytest.mark.lowest_versions]

LOGIN, TYPED_LOGIN = "ane:never-show@/:", "ane:never-show%40%2F:"


class Network:
    def __init__(self, stage, command, stack):
        self._stage, self._command, self.start = stage, command, stack.enter_async_context
        self.authority = trustme.CA()
        self.bundle = str(stage.folder / "authority.pem")
        self.authority.cert_pem.write_to_path(self.bundle)
        self.plain_port = int(stage.sandbox.url.rpartition(":")[2])

    def tls(self, name="localhost", **dates):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert(name, **dates).configure_cert(context)
        return context

    async def serve(self, **certificate):
        self.port = (await self.start(Relay(self.plain_port, self.tls(**certificate)))).port

    async def proxy(self, kind, port=None, **habits):
        proxy = await self.start(kind(port or self.port))
        vars(proxy).update(habits)
        return proxy

    async def check(self, in_file="", trusted=True, **settings):
        """The line about Telegram."""
        (self._stage.folder / ".env").write_text(in_file, encoding="utf-8")
        usual = {"TELEGRAM_API_URL": f"https://localhost:{self.port}"}
        usual |= {"SSL_CERT_FILE": self.bundle} if trusted else {}
        _, lines = await self._command("check", **usual | settings)
        [line] = [line for line in lines if line[6:].startswith("token")]
        return line

    async def refusal(self, **settings):
        """The same line, which `run` must end with too."""
        line = await self.check(**settings)
        with pytest.raises(HostError) as ending:
            async with asyncio.timeout(10), connect(load_settings()):
                pass
        assert str(ending.value) in line
        return line


@pytest.fixture
async def network(stage, command, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    async with AsyncExitStack() as stack:
        network = Network(stage, command, stack)
        await network.serve()
        yield network


async def test_certifi_is_trusted_where_the_systems_store_is_empty(network, monkeypatch, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "empty.pem").touch()
    empty = {"SSL_CERT_FILE": str(tmp_path / "empty.pem"), "SSL_CERT_DIR": str(tmp_path / "empty")}
    assert "certificate" in await network.check(**empty)
    monkeypatch.setattr(certifi, "where", lambda: network.bundle)
    assert (await network.check(**empty)).startswith("ok")


@pytest.mark.parametrize("name", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"])
async def test_a_hosts_own_authority_is_trusted_wherever_it_is_named(network, name):
    assert (await network.check(f"{name}={network.bundle}", trusted=False)).startswith("ok")
    assert (await network.check(trusted=False, **{name: network.bundle})).startswith("ok")


async def test_a_refused_certificate_is_named_with_the_reason(network, caplog):
    line = await network.refusal(trusted=False)
    assert "certificate of localhost" in line and "SSL_CERT_FILE" in line
    assert "SSL_CERT_FILE" in await network.refusal(SSL_CERT_FILE="lost.pem")
    assert "certificates_unreadable setting=SSL_CERT_FILE" in caplog.text
    await network.serve(name="another.test")
    assert "mismatch" in await network.refusal()


async def test_a_clock_that_is_behind_is_named(network):
    await network.serve(not_before=datetime.now(UTC) + timedelta(days=1))
    assert "clock" in await network.check()


@pytest.mark.parametrize(
    ("kind", "setting"),
    [
        (HttpProxy, "HTTPS_PROXY=http://{}"),
        (HttpProxy, "https_proxy={}"),
        (HttpProxy, "ALL_PROXY=HTTP://{}/"),
        (SocksProxy, "HTTPS_PROXY=socks5://{}"),
        (SocksProxy, "all_proxy=socks5h://{}"),
        (SocksProxy, "ALL_PROXY=socks://{}/"),
    ],
)
@pytest.mark.parametrize("in_file", [False, True])
async def test_a_proxy_is_used_wherever_it_is_named(network, kind, setting, in_file):
    proxy = await network.proxy(kind, login=LOGIN)
    setting = setting.format(f"{TYPED_LOGIN}@127.0.0.1:{proxy.port}")
    line = await (network.check(setting) if in_file else network.check(**dict([setting.split("=")])))
    assert line.startswith("ok") and f"proxy 127.0.0.1:{proxy.port}" in line
    assert proxy.asked[0].startswith("localhost")


async def test_a_password_with_accents(network):
    proxy = await network.proxy(HttpProxy, login="beñat:never-show€")
    assert (await network.check(HTTPS_PROXY=f"{proxy.login}@127.0.0.1:{proxy.port}")).startswith("ok")
    assert "ASCII" in await network.check(HTTPS_PROXY=f"socks5://{proxy.login}@127.0.0.1:{proxy.port}")


def test_a_login_that_a_library_logs_is_blanked():
    record = logging.makeLogRecord({"msg": f"cannot use socks5://{TYPED_LOGIN}@127.0.0.1:1080"})
    assert SafeFormatter(()).format(record).endswith("socks5://<secret>@127.0.0.1:1080")


async def test_a_proxy_that_itself_speaks_tls(network):
    proxy = await network.start(HttpProxy(network.port, network.tls()))
    assert (await network.check(HTTPS_PROXY=f"https://localhost:{proxy.port}")).startswith("ok")
    assert proxy.asked


async def test_plain_http_goes_through_http_proxy(network):
    async def answer(request):
        me = {"id": 1, "is_bot": True, "first_name": "Bot", "username": request.url.host}
        return web.json_response({"ok": True, "result": me if "getMe" in request.path else hook})

    hook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
    server = await network.start(RawTestServer(answer))
    proxy = await network.proxy(HttpProxy, server.port, login=LOGIN)
    api = {"TELEGRAM_API_URL": "http://api.test"}
    assert "@api.test" in await network.check(f"HTTP_PROXY={TYPED_LOGIN}@127.0.0.1:{proxy.port}", **api)
    assert "password" in await network.check(f"HTTP_PROXY=127.0.0.1:{proxy.port}", **api)


@pytest.mark.parametrize(
    "settings",
    [
        {"NO_PROXY": "example.test, LocalHost"},
        {"no_proxy": "*"},
        {"NO_PROXY": "127.0.0.0/8", "TELEGRAM_API_URL": "https://127.0.0.1:{port}"},
        {"TELEGRAM_API_URL": "http://127.0.0.1:{plain_port}"},
        {"TELEGRAM_API_URL": "http://localhost:{plain_port}"},
    ],
)
async def test_what_goes_round_the_proxy(network, settings):
    if "https://127" in settings.get("TELEGRAM_API_URL", ""):
        await network.serve(name="127.0.0.1")
    proxy = await network.proxy(HttpProxy)
    settings = {name: value.format(**vars(network)) for name, value in settings.items()}
    everywhere = dict.fromkeys(("HTTPS_PROXY", "http_proxy", "ALL_PROXY"), f"127.0.0.1:{proxy.port}")
    assert (await network.check(**everywhere, **settings)).startswith("ok")
    assert not proxy.asked


async def test_which_setting_wins(network):
    good, dead = f"127.0.0.1:{(await network.proxy(HttpProxy)).port}", f"127.0.0.1:{free_port()}"
    assert (await network.check(f"HTTPS_PROXY={good}", ALL_PROXY=dead, HTTP_PROXY="?")).startswith("ok")
    assert (await network.check(f"HTTPS_PROXY={dead}", HTTPS_PROXY=dead, https_proxy=good)).startswith("ok")


@pytest.mark.parametrize(("kind", "scheme", "ban"), [(HttpProxy, "http", 403), (SocksProxy, "socks5", 2)])
async def test_a_proxy_that_says_no_is_named(network, kind, scheme, ban):
    proxy = await network.proxy(kind, login=LOGIN, refusal=ban)
    for login, cause in (("", "password"), ("ane:never-show@", "password"), (f"{TYPED_LOGIN}@", "forbids")):
        line = await network.refusal(HTTPS_PROXY=f"{scheme}://{login}127.0.0.1:{proxy.port}")
        assert cause in line and "HTTPS_PROXY" in line


@pytest.mark.parametrize(("status", "cause"), [(401, "login"), (404, "does not get through")])
async def test_a_proxys_less_usual_refusals(network, status, cause):
    proxy = await network.proxy(HttpProxy, refusal=status)
    assert cause in await network.check(HTTPS_PROXY=f"127.0.0.1:{proxy.port}")


@pytest.mark.parametrize(("kind", "scheme", "down"), [(HttpProxy, "http", 503), (SocksProxy, "socks5", 4)])
async def test_a_proxy_that_does_not_get_through_is_named(network, kind, scheme, down):
    line = await network.check(ALL_PROXY=f"{scheme}://ane:never-show@127.0.0.1:{free_port()}")
    assert "does not get through" in line and "ALL_PROXY" in line
    proxy = await network.proxy(kind, refusal=down)
    line = await network.check(ALL_PROXY=f"{scheme}://127.0.0.1:{proxy.port}")
    assert "does not get through to localhost" in line
    await network.serve(name="another.test")
    proxy = await network.proxy(kind)
    assert "certificate" in await network.check(ALL_PROXY=f"{scheme}://127.0.0.1:{proxy.port}")


@pytest.mark.parametrize(
    "address",
    [
        "ftp://127.0.0.1:1",
        "127.0.0.1:1:ane:never-show",
        "http://never-show:1/2@127.0.0.1:1",
        "http://",
        "[::",
    ],
)
async def test_a_proxy_address_that_makes_no_sense(network, address):
    assert "HTTPS_PROXY must" in await network.refusal(HTTPS_PROXY=address)


@pytest.mark.parametrize(
    ("code", "cause"), [("EAI_NONAME", "does not know"), ("EAI_AGAIN", "does not answer")]
)
async def test_dns_is_named(network, monkeypatch, code, cause):
    async def fail(*_, **__):
        raise socket.gaierror(getattr(socket, code), "no")

    monkeypatch.setattr(ThreadedResolver, "resolve", fail)
    assert f"DNS {cause}" in await network.check()


async def test_a_server_without_tls_is_named_behind_a_proxy_too(network):
    proxy = await network.proxy(HttpProxy, network.plain_port)
    assert "does not speak TLS" in await network.refusal(HTTPS_PROXY=f"127.0.0.1:{proxy.port}")


async def test_what_else_may_be_at_the_address(network, stage, monkeypatch):
    async def page(_):
        return web.Response(text="<html>Welcome</html>")

    async def at(url):
        return await network.check(TELEGRAM_API_URL=url)

    site = await network.start(RawTestServer(page))
    assert "refuses connections" in await at(f"http://127.0.0.1:{free_port()}")
    assert "HTTP 200" in await network.refusal(TELEGRAM_API_URL=f"http://127.0.0.1:{site.port}")
    assert "HTTP 404" in await at(f"{stage.sandbox.url}/api")
    assert "does not speak TLS" in await at(f"https://127.0.0.1:{network.plain_port}")
    stage.sandbox.fail("getMe", status=502)
    assert "Bad Gateway" in await at(stage.sandbox.url)
    monkeypatch.setattr(transport, "CALL_SECONDS", 0.05)
    stage.sandbox.slow_down("getMe", asyncio.Event())
    assert "in time" in await at(stage.sandbox.url)


@pytest.mark.parametrize(("kind", "scheme"), [(HttpProxy, "http"), (SocksProxy, "socks5")])
async def test_a_game_is_played_through_a_proxy(network, stage, kind, scheme):
    proxy = await network.proxy(kind, login=LOGIN)
    settings = f"SSL_CERT_FILE=authority.pem\nhttps_proxy={scheme}://{TYPED_LOGIN}@127.0.0.1:{proxy.port}"
    (stage.folder / ".env").write_text(settings, encoding="utf-8")
    bot = await stage.serving(TELEGRAM_API_URL=f"https://localhost:{network.port}")
    await stage.deal()
    await stage.play(2)
    assert await bot.stop() == 0
    assert proxy.asked and not bot.count("WARNING"), bot.lines
