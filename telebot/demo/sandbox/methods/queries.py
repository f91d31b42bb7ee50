"""Methods about the bot itself, its command menus and a chat's members."""

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.errors import Json, bad_request
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.methods.access import require_chat
from telebot.demo.sandbox.state import State


def get_me(state: State, call: Call) -> Json:
    return {
        **state.context.bot_json(),
        "can_join_groups": True,
        "can_read_all_group_messages": not state.privacy_mode,
        "supports_inline_queries": False,
        "has_main_web_app": bool(state.main_web_app),
    }


def get_chat_member(state: State, call: Call) -> Json:
    chat, user_id = require_chat(state, call), call.require("user_id")
    if user_id == state.bot_id and isinstance(chat, Group):
        return chat.bot_member_json()
    if isinstance(chat, Group) and chat.hidden_members and chat.bot_status != "administrator":
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if user_id not in state.users:
        raise bad_request("user not found")
    return chat.member_json(state.users[user_id])


def get_chat_administrators(state: State, call: Call) -> list[Json]:
    chat = require_chat(state, call)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    admins = [chat.member_json(admin) for admin in chat.admins if admin not in chat.anonymous_admins]
    return [*admins, chat.bot_member_json()] if chat.bot_status == "administrator" else admins


def get_my_commands(state: State, call: Call) -> list[Json]:
    return state.menus.get(call.params.get("scope"), call.params.get("language_code", ""))


def set_my_commands(state: State, call: Call) -> bool:
    return _set_menu(state, call, call.require("commands"))


def delete_my_commands(state: State, call: Call) -> bool:
    return _set_menu(state, call, [])


def _set_menu(state: State, call: Call, commands: list[Json]) -> bool:
    state.menus.set(call.params.get("scope"), call.params.get("language_code", ""), commands)
    state.changes.announce()
    return True
