"""The files in caddy/, run by a real Caddy on loopback, in front of the bot."""

import asyncio
import os
import shutil
import ssl
from contextlib import suppress
from functools import partial
from pathlib import Path

import aiohttp
import pytest

from tests.harness.ports import free_port
from tests.harness.stage import Process

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]

SECRET = "never-show"
# No public authority, no port 80, and no change to this machine's trust store.
LOCAL = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"


@pytest.fixture
async def start_caddy(stage):
    """Returns the process and its authority's certificate. The stage ends it."""
    if shutil.which("caddy") is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Caddy is not installed")
    folder = shutil.copytree(Path(__file__).parents[2] / "caddy", stage.folder / "caddy")
    before, after = (folder / "Caddyfile").read_text().split("admin off")
    (folder / "Caddyfile").write_text(before + LOCAL + after)

    async def start(**settings):
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(stage.folder))
        environment = {"PATH": os.environ["PATH"], **homes, **settings}
        with (folder / "log").open("w") as log:
            child = await asyncio.create_subprocess_exec(
                "sh", folder / "start.sh", env=environment, stderr=log
            )
        stage.processes.append(caddy := Process(child, folder / "log"))
        await caddy.says("certificate obtained successfully")
        await caddy.says("serving initial configuration")
        return caddy, str(folder / "pki/authorities/local/root.crt")

    return start


async def test_only_the_live_table_and_the_webhook_are_public(start_caddy, stage, command, monkeypatch):
    site, port = f"https://localhost:{free_port()}", free_port()
    addresses = {"WEB_APP_URL": f"{site.upper()}/mahaia/", "WEBHOOK_URL": f"{site}/telegram"}
    caddy, authority = await start_caddy(BOT_ADDRESS=f"127.0.0.1:{port}", **addresses)
    settings = {**addresses, "WEBHOOK_SECRET": SECRET, "HTTP_PORT": str(port), "SSL_CERT_FILE": authority}
    trust = ssl.create_default_context(cafile=authority)
    # The sandbox delivers updates with aiohttp's default trust.
    monkeypatch.setattr(aiohttp, "TCPConnector", partial(aiohttp.TCPConnector, ssl=trust))

    async def status_of(method, path):
        headers = {"X-Telegram-Bot-Api-Secret-Token": SECRET}
        async with aiohttp.request(method, site + path, headers=headers, ssl=trust) as answer:
            return answer.status

    async def check():
        status, lines = await command("check", NO_PROXY="localhost", **settings)
        assert (status, lines[-1]) == (0, f"ok    live table: {site}/mahaia serves the page and its socket")

    async with asyncio.timeout(20):  # Caddy serves a certificate a moment after it logs that it has one.
        while not caddy.count('"status":502'):
            with suppress(aiohttp.ClientSSLError):
                assert await status_of("POST", "/telegram") == 502
            await asyncio.sleep(0.05)
    await check()

    await stage.serving(**settings)
    await stage.deal()
    assert stage.sandbox.webhook.url == addresses["WEBHOOK_URL"]
    await check()
    for path in ("/metrics", "/healthz", "/mahaia/..%2Fmetrics", "/telegram", "/"):
        assert await status_of("GET", path) == 404
    assert await status_of("POST", "/elsewhere") == 404
    assert not caddy.count(SECRET)
