"""Methods about the bot itself, its profile and command menus, and a chat's members."""

import json
from contextlib import suppress

from telebot.demo.sandbox.calls import Call, Json, bad_request
from telebot.demo.sandbox.content import File
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.methods.messages import read_file, require_chat
from telebot.demo.sandbox.state import State

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)
_JPEG = b"\xff\xd8\xff"


def get_me(state: State, call: Call) -> Json:
    return {
        **state.context.bot_json(),
        "can_join_groups": True,
        "can_read_all_group_messages": not state.privacy_mode,
        "supports_inline_queries": False,
        "has_main_web_app": bool(state.main_web_app),
    }


def get_chat(state: State, call: Call) -> Json:
    if call.require("chat_id") == state.bot_id:
        names = {"username": state.bot_username, "active_usernames": state.context.bot_usernames}
        chat = {"id": state.bot_id, "type": "private", "first_name": state.bot_name, **names}
    else:
        chat = require_chat(state, call).to_json()
    gifts = dict.fromkeys(_GIFT_TYPES, False)
    return {**chat, "accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}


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
    for command in () if state.ephemeral else commands:  # An older server drops what it does not know.
        command.pop("is_ephemeral", None)
    state.changes.announce()
    return True


def get_description(state: State, call: Call) -> Json:
    return {"description": state.profile.description.shown_in(_language(call))}


def set_description(state: State, call: Call) -> bool:
    state.profile.description.set(_language(call), str(call.params.get("description", "")))
    return True


def get_short_description(state: State, call: Call) -> Json:
    return {"short_description": state.profile.short_description.shown_in(_language(call))}


def set_short_description(state: State, call: Call) -> bool:
    state.profile.short_description.set(_language(call), str(call.params.get("short_description", "")))
    return True


def get_photos(state: State, call: Call) -> Json:
    """People here have none."""
    user_id = call.require("user_id")
    if user_id != state.bot_id and user_id not in state.users:
        raise bad_request("user not found")
    photos = state.profile.photos if user_id == state.bot_id else []
    first, most = max(call.params.get("offset", 0), 0), min(max(call.params.get("limit", 100), 1), 100)
    return {"total_count": len(photos), "photos": [[_size(one)] for one in photos[first : first + most]]}


def set_photo(state: State, call: Call) -> bool:
    """Only a still one: a JPEG, which must be a new upload."""
    with suppress(ValueError):  # Elsewhere a parameter of this name is a plain string.
        call.params["photo"] = json.loads(call.require("photo"))
    photo = call.params["photo"]
    if not isinstance(photo, dict) or photo.get("type") != "static":
        raise bad_request("can't parse InputProfilePhoto")
    upload = call.files.get(str(photo.get("photo")).removeprefix("attach://"))
    if upload is None:
        raise bad_request("photo must be uploaded as a file")
    if not upload.data.startswith(_JPEG):
        raise bad_request("PHOTO_EXT_INVALID")
    state.profile.photos.insert(0, read_file(state, call, "photo", photo["photo"]))
    return True


def _language(call: Call) -> str:
    return str(call.params.get("language_code", ""))


def _size(photo: File) -> Json:
    assert photo.picture_size is not None
    width, height = photo.picture_size
    return {"file_id": photo.id, "file_unique_id": photo.id, "width": width, "height": height}
