"""The two ways of receiving updates: long polling and a webhook."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..calls import Call
from ..errors import Json, Refusal, bad_request
from ..webhook import Webhook, is_loopback

if TYPE_CHECKING:
    from ..sandbox import Sandbox

_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


async def get_updates(sandbox: Sandbox, call: Call) -> list[Json]:
    if sandbox.webhook is not None:
        raise Refusal(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    params, updates = call.params, sandbox.updates
    updates.allowed = params.get("allowed_updates", updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


async def set_webhook(sandbox: Sandbox, call: Call) -> bool:
    params, updates = call.params, sandbox.updates
    url, secret = params.get("url"), params.get("secret_token")
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")
    if secret and not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    await delete_webhook(sandbox, call)
    if url:
        updates.allowed = params.get("allowed_updates", updates.allowed)
        updates.end_poll("Conflict: terminated by setWebhook request")
        connections = min(max(params.get("max_connections", 40), 1), 100)
        sandbox.webhook = Webhook(updates, lambda: sandbox.now(), url, secret, connections)
    return True


async def delete_webhook(sandbox: Sandbox, call: Call) -> bool:
    while sandbox.webhook is not None:  # Another call may set one while this one is being stopped.
        await sandbox.drop_webhook()
    if call.params.get("drop_pending_updates"):
        sandbox.updates.clear()
    return True


def get_webhook_info(sandbox: Sandbox, call: Call) -> Json:
    info: Json = {"url": "", "has_custom_certificate": False, "pending_update_count": sandbox.pending_updates}
    if webhook := sandbox.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.connections, **webhook.last_error}
    if sandbox.updates.allowed:
        info["allowed_updates"] = sandbox.updates.allowed
    return info
