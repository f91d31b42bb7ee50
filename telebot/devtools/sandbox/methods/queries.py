"""Methods about the bot itself, its command menus and a chat's members."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Call
from ..errors import Json, bad_request
from ..groups import Group
from .access import reach_chat

if TYPE_CHECKING:
    from ..sandbox import Sandbox


def get_me(sandbox: Sandbox, call: Call) -> Json:
    return {
        **sandbox.bot_json(),
        "can_join_groups": True,
        "can_read_all_group_messages": not sandbox.privacy_mode,
        "supports_inline_queries": False,
    }


def get_chat_member(sandbox: Sandbox, call: Call) -> Json:
    chat, user_id = reach_chat(sandbox, call), call.require("user_id")
    if user_id == sandbox.bot_id and isinstance(chat, Group):
        return chat.bot_member_json()
    if user_id not in sandbox.users:
        raise bad_request("user not found")
    return chat.member_json(sandbox.users[user_id])


def get_chat_administrators(sandbox: Sandbox, call: Call) -> list[Json]:
    chat = reach_chat(sandbox, call)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    admins = [chat.member_json(admin) for admin in chat.admins]
    return [*admins, chat.bot_member_json()] if chat.bot_status == "administrator" else admins


def get_my_commands(sandbox: Sandbox, call: Call) -> list[Json]:
    return sandbox.menus.get(call.params.get("scope"), call.params.get("language_code", ""))


def set_my_commands(sandbox: Sandbox, call: Call) -> bool:
    return _set_menu(sandbox, call, call.require("commands"))


def delete_my_commands(sandbox: Sandbox, call: Call) -> bool:
    return _set_menu(sandbox, call, [])


def _set_menu(sandbox: Sandbox, call: Call, commands: list[Json]) -> bool:
    sandbox.menus.set(call.params.get("scope"), call.params.get("language_code", ""), commands)
    sandbox.changes.announce()
    return True
