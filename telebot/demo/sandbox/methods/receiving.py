"""The two ways of receiving updates: long polling and a webhook."""

import re

from telebot.demo.sandbox.calls import ApiError, Call, Json, bad_request
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.webhook import Webhook, is_loopback

_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


async def get_updates(state: State, call: Call) -> list[Json]:
    if state.webhook is not None:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    params, updates = call.params, state.updates
    updates.allowed = params.get("allowed_updates", updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


async def set_webhook(state: State, call: Call) -> bool:
    params, updates = call.params, state.updates
    url, secret = params.get("url"), params.get("secret_token")
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")
    if secret and not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    updates.allowed = params.get("allowed_updates", updates.allowed)
    if (old := state.webhook) and (old.url, old.secret) == (url, secret):
        return True  # Its waits between tries go on.
    await delete_webhook(state, call)
    if url:
        updates.end_poll("Conflict: terminated by setWebhook request")
        connections = min(max(params.get("max_connections", 40), 1), 100)
        state.webhook = Webhook(state.context, state.faults, url, secret, connections)
    return True


async def delete_webhook(state: State, call: Call) -> bool:
    while state.webhook is not None:  # Another call may set one while this one is being stopped.
        await state.drop_webhook()
    if call.params.get("drop_pending_updates"):
        state.updates.clear()
    return True


def get_webhook_info(state: State, call: Call) -> Json:
    info: Json = {"url": "", "has_custom_certificate": False, "pending_update_count": state.pending_updates}
    if webhook := state.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.connections, **webhook.last_error}
    if state.updates.allowed:
        info["allowed_updates"] = state.updates.allowed
    return info
