"""Methods about the bot's descriptions and picture."""

import json
from contextlib import suppress

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.errors import Json, bad_request
from telebot.demo.sandbox.message_content import File
from telebot.demo.sandbox.methods.contents import read_file
from telebot.demo.sandbox.state import State

_JPEG = b"\xff\xd8\xff"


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
