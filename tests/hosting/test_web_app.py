"""`kakajale check` on the live table's address, behind proxies that are set up wrong."""

import socket
import ssl
from dataclasses import replace

import aiohttp
import pytest
import trustme
from aiohttp import ThreadedResolver, web
from aiohttp.test_utils import RawTestServer

from telebot.config import Settings
from telebot.errors import HostError
from telebot.hosting.check_web_app import examine_web_app
from tests.harness.network import HttpProxy, Relay
from tests.harness.ports import free_port

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]


def only_the_table(path):
    return path if path.startswith("/mahaia") else 404


@pytest.mark.parametrize(
    ("route", "keeps_policy", "cause"),
    [
        (lambda _: 404, True, "nothing at that path"),
        (lambda _: 502, True, "cannot reach the bot"),
        (lambda _: 401, True, "login"),
        (lambda _: 302, True, "redirects"),
        (lambda _: 200, True, "Another site"),
        (lambda path: path.removeprefix("/mahaia"), True, "strips or rewrites"),
        (lambda path: path, True, "Anyone can read .*/metrics"),
        (lambda path: path if path == "/mahaia" else 404, True, "all that is under"),
        (only_the_table, False, "Content-Security-Policy"),
        (only_the_table, True, "Upgrade"),
    ],
)
async def test_a_proxys_fault_is_named(route, keeps_policy, cause):
    async def forward(request):
        if isinstance(target := route(request.path), int):
            return web.Response(status=target, headers={"Location": "/blog"} if target == 302 else {})
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{target}") as answer:
            headers = answer.headers if keeps_policy else {}
            return web.Response(status=answer.status, body=await answer.read(), headers=headers)

    async with RawTestServer(forward) as proxy:
        port = free_port()
        with pytest.raises(HostError, match=cause):
            await examine_web_app(Settings(web_app_url=str(proxy.make_url("/mahaia")), http_port=port), True)


async def test_what_keeps_a_visitor_from_connecting_is_named(tmp_path, monkeypatch):
    async def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "no")

    async def finding(port, **more):
        address = f"https://localhost:{port}/mahaia"
        try:
            return await examine_web_app(replace(settings, web_app_url=address, **more), True)
        except HostError as error:
            return str(error)

    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(tls)
    authority.cert_pem.write_to_path(bundle := str(tmp_path / "authority.pem"))
    port = free_port()
    settings = Settings(http_port=port, port=port, ssl_cert_file=bundle, no_proxy="localhost")
    async with Relay(port, tls) as front, HttpProxy(front.port) as proxy:
        way_out = {"https_proxy": f"127.0.0.1:{proxy.port}", "no_proxy": ""}
        assert "the page and its socket" in await finding(front.port, **way_out)
        assert proxy.asked
        assert "certificate of localhost was refused" in await finding(front.port, ssl_cert_file="")
    assert "refuses connections" in await finding(front.port)
    assert "does not speak TLS" in await finding(port)
    monkeypatch.setattr(ThreadedResolver, "resolve", unknown)
    assert "DNS does not know localhost" in await finding(port)


async def test_a_bot_that_runs_without_the_live_table_is_to_be_restarted(make_world, command):
    await make_world(http_port=(port := free_port()))
    status, lines = await command("check", HTTP_PORT=str(port), WEB_APP_URL=f"http://127.0.0.1:{port}/mahaia")
    assert status == 1
    assert "restart the bot" in lines[-1]
    assert any(line.startswith("ok") and "by way of the private chat" in line for line in lines)


async def test_a_main_mini_app_is_noticed(stage, command):
    port = free_port()
    stage.sandbox.main_web_app = address = f"http://127.0.0.1:{port}/mahaia"
    status, lines = await command("check", PORT=str(port), HTTP_HOST="127.0.0.1", WEB_APP_URL=address)
    assert status == 0
    assert any("they open the bot's Main Mini App" in line for line in lines)
