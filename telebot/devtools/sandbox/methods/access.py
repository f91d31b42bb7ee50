"""Whether the bot may reach a chat, and write to it just now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Call
from ..chats import Chat
from ..errors import bad_request
from ..groups import Group

if TYPE_CHECKING:
    from ..sandbox import Sandbox


def reach_chat(sandbox: Sandbox, call: Call) -> Chat:
    chat_id = call.require("chat_id")
    chat = sandbox.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    chat.check_access()
    return chat


def spend_budget(sandbox: Sandbox, chat: Chat, *, ephemeral: bool) -> None:
    now = sandbox.now()
    chat.pace.check_flood(now)
    if not ephemeral or sandbox.ephemeral_counts:
        group_limit = sandbox.group_per_minute if isinstance(chat, Group) else None
        chat.pace.spend(now, sandbox.private_per_minute, group_limit)
