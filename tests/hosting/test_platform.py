"""A hosting platform gives one public port, in PORT."""

import pytest

from tests.harness.ports import free_port
from tests.harness.stage import fetch

pytestmark = pytest.mark.slow


async def test_port_serves_health_and_the_webhook_but_no_metrics(stage):
    port = free_port()
    hook = {"WEBHOOK_URL": f"http://127.0.0.1:{port}/hook", "WEBHOOK_SECRET": "secret"}
    await stage.serving(PORT=port, HTTP_HOST="127.0.0.1", **hook)
    await stage.deal()
    await stage.play(1)
    assert stage.sandbox.webhook.url == hook["WEBHOOK_URL"]
    assert await fetch(port, "/healthz") == (200, "serving\n")
    assert (await fetch(port, "/metrics"))[0] == 404


async def test_check_says_that_port_is_used(command):
    status, lines = await command("check", PORT=str(free_port()), HTTP_HOST="127.0.0.1")
    assert status == 0
    assert "/metrics is not served" in lines[-1]
