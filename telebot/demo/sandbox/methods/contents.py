"""Reads a message's text, buttons and file from a call, within Telegram's limits."""

from html import escape
from io import BytesIO

from PIL import Image

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.detection import detected_entities
from telebot.demo.sandbox.errors import Json, bad_request
from telebot.demo.sandbox.keyboards import parse_keyboard
from telebot.demo.sandbox.markup import parse_html, trim, utf16_length
from telebot.demo.sandbox.message_content import Content, File
from telebot.demo.sandbox.state import State

MAX_TEXT = 4096
MAX_EPHEMERAL_TEXT = 1024
MAX_CAPTION = 1024
_MAX_PHOTO_BYTES = 10 * 2**20


def text_content(state: State, call: Call, *, ephemeral: bool) -> Content:
    text, entities, html = _formatted(state, call.params, "text", "entities")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > (MAX_EPHEMERAL_TEXT if ephemeral else MAX_TEXT):
        raise bad_request("message is too long")
    return Content(text, entities, html, parse_keyboard(call.params.get("reply_markup")))


def file_content(state: State, call: Call, file: File, captioned: Json) -> Content:
    text, entities, html = _formatted(state, captioned, "caption", "caption_entities")
    if utf16_length(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return Content(text, entities, html, parse_keyboard(call.params.get("reply_markup")), file)


def read_file(state: State, call: Call, kind: str, reference: object) -> File:
    """An upload or a file id. The sandbox never fetches a URL."""
    if not isinstance(reference, str):
        raise bad_request(f"there is no {kind} in the request")
    is_photo = kind == "photo"
    upload = call.files.get(reference.removeprefix("attach://"))
    if upload is None:
        known = state.files.get(reference)
        if known is None or (known.picture_size is not None) != is_photo:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return known
    if not upload.data:
        raise bad_request("file must be non-empty")
    size = _picture_size(upload.data) if is_photo else None
    file = File(f"file{next(state.context.serials)}", upload.name, upload.data, size)
    state.files[file.id] = file
    return file


def _picture_size(data: bytes) -> tuple[int, int]:
    if len(data) > _MAX_PHOTO_BYTES:
        raise bad_request("file is too big")
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as picture:
            size = picture.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > 10_000 or max(size) > 20 * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size


def _formatted(state: State, fields: Json, name: str, entities_name: str) -> tuple[str, list[Json], str]:
    source, mode = str(fields.get(name) or ""), str(fields.get("parse_mode") or "").lower()
    if mode == "html":
        (text, entities), html = parse_html(source, knows_tg_time=state.knows_tg_time), source
    elif mode:
        raise bad_request("unsupported parse_mode")
    else:
        text, entities, html = source, fields.get(entities_name) or [], escape(source, quote=False)
        if not all(map(_is_entity, entities)):
            raise bad_request("can't parse entities: Can't parse MessageEntity")
    text, entities = trim(text, entities)
    entities = [_as_mention(state, entity) for entity in entities] + detected_entities(text, entities)
    return text, sorted(entities, key=lambda entity: (entity["offset"], -entity["length"])), html


def _is_entity(entity: object) -> bool:
    fields = (("type", str), ("offset", int), ("length", int))
    return isinstance(entity, dict) and all(isinstance(entity.get(name), kind) for name, kind in fields)


def _as_mention(state: State, entity: Json) -> Json:
    before, _, user_id = str(entity.get("url")).partition("tg://user?id=")
    user = state.users.get(int(user_id)) if not before and user_id.isdecimal() else None
    if user is None:
        return entity
    span = {"offset": entity["offset"], "length": entity["length"]}
    return {"type": "text_mention", **span, "user": user.to_json()}
