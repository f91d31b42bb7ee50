"""Methods that send, edit and delete messages and answer taps, within Telegram's limits."""

from dataclasses import replace
from html import escape
from io import BytesIO

from PIL import Image

from telebot.demo.sandbox.calls import Call, Json, bad_request
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.content import Content, File, parse_keyboard, start_command
from telebot.demo.sandbox.entities import detected_entities, parse_html, trim, utf16_length
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.users import ANSWER_WITHIN_SECONDS, User

MAX_ANSWER = 200

DELETE_WITHIN_SECONDS = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)
MAX_TEXT = 4096
MAX_EPHEMERAL_TEXT = 1024
MAX_CAPTION = 1024
_MAX_PHOTO_BYTES = 10 * 2**20


def send_message(state: State, call: Call) -> Json:
    return _send(state, call, _text_content(state, call, ephemeral=_is_ephemeral(state, call)))


def send_photo(state: State, call: Call) -> Json:
    file = read_file(state, call, "photo", call.params.get("photo"))
    return _send(state, call, _file_content(state, call, file, call.params))


def send_document(state: State, call: Call) -> Json:
    file = read_file(state, call, "document", call.params.get("document"))
    return _send(state, call, _file_content(state, call, file, call.params))


def answer_callback_query(state: State, call: Call) -> bool:
    tap = state.tap_log.unanswered.get(call.params.get("callback_query_id", ""))
    if tap is None or tap.is_late(state.now()):
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = call.params.get("text") or None, call.params.get("url") or None
    if text and utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and start_command(url, state.bot_username) is None:
        raise bad_request("URL_INVALID")
    del state.tap_log.unanswered[tap.id]
    tap.answer(state.now(), text, alert=call.params.get("show_alert", False), url=url)
    if url is not None:
        state.users[tap.user.id].open_link(url)
    return True


def _send(state: State, call: Call, content: Content) -> Json:
    chat = require_chat(state, call)
    thread_id, reply_to = chat.topic_asked_for(call.params), _replied_message(chat, call)
    if thread_id is None and reply_to is not None:
        thread_id = reply_to.thread_id
    chat.check_writable(thread_id, photo=call.method == "sendPhoto")
    if thread_id is not None and reply_to is None:
        reply_to = chat.topic_start(thread_id)
    receiver = _receiver(state, chat, call) if _is_ephemeral(state, call) else None
    if receiver is None and _replied_ephemeral(chat, call):
        raise bad_request("a reply to an ephemeral message must be ephemeral")
    _check_buttons(chat, content)
    _apply_rate_limit(state, chat, ephemeral=receiver is not None)
    silent = call.params.get("disable_notification", False)
    return chat.post(Message(chat, content, None, thread_id, reply_to, receiver, silent=silent)).to_json()


def _is_ephemeral(state: State, call: Call) -> bool:
    """An older server ignores the parameter that it does not know, and so posts for all to see."""
    return state.ephemeral and "ephemeral_message_parameters" in call.params


def _receiver(state: State, chat: Chat, call: Call) -> User:
    parameters = call.params["ephemeral_message_parameters"]
    if not isinstance(chat, Group) or chat.direct_messages:
        raise bad_request("ephemeral messages can be sent only to groups")
    receiver_id = str(parameters.get("receiver_user_id"))
    user = state.users.get(int(receiver_id)) if receiver_id.isdecimal() else None
    if user is None or user not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    # An answered tap is no longer open: the bot has to send first and answer after.
    tap = state.tap_log.unanswered.get(str(parameters.get("callback_query_id")))
    invited = tap and tap.user is user and tap.message.chat is chat and not tap.is_late(state.now())
    if asked := _replied_ephemeral(chat, call):
        invited = asked.sender is user and state.now() - asked.date <= ANSWER_WITHIN_SECONDS
    if not invited and chat.bot_status != "administrator":
        raise bad_request("BOT_NOT_ADMIN")
    return user


def _replied_ephemeral(chat: Chat, call: Call) -> Message | None:
    ephemeral_id = call.params.get("reply_parameters", {}).get("ephemeral_message_id")
    return chat.find(ephemeral_id=ephemeral_id) if ephemeral_id else None


def _replied_message(chat: Chat, call: Call) -> Message | None:
    reply = call.params.get("reply_parameters") or call.params
    message_id = reply.get("message_id", reply.get("reply_to_message_id"))
    if not isinstance(message_id, int) or message_id == 0:
        return None
    message = chat.find(message_id)
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def edit_text(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    if message.content.file is not None:
        raise bad_request("there is no text in the message to edit")
    return _edit(state, message, _text_content(state, call, ephemeral=message.receiver is not None))


def edit_caption(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    if message.content.file is None:
        raise bad_request("there is no caption in the message to edit")
    message.chat.check_writable(message.thread_id, photo=message.photo is not None)
    return _edit(state, message, _file_content(state, call, message.content.file, call.params))


def edit_media(state: State, call: Call) -> Json | bool:
    message, media = _editable(state, call), call.require("media")
    if media.get("type") not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: type is unsupported")
    message.chat.check_writable(message.thread_id, photo=media["type"] == "photo")
    file = read_file(state, call, media["type"], media.get("media"))
    return _edit(state, message, _file_content(state, call, file, media))


def edit_reply_markup(state: State, call: Call) -> Json | bool:
    message = _editable(state, call)
    buttons = parse_keyboard(call.params.get("reply_markup"))
    return _edit(state, message, replace(message.content, buttons=buttons))


def delete(state: State, call: Call) -> bool:
    message = _find(state, call, "delete")
    chat, now = message.chat, state.now()
    allowed = message.from_bot or not isinstance(chat, Group) or chat.bot_status == "administrator"
    if not allowed or now - message.date > DELETE_WITHIN_SECONDS:
        raise bad_request("message can't be deleted")
    chat.flood_control.check(now)
    message.delete()
    return True


def _find(state: State, call: Call, purpose: str) -> Message:
    chat_id = call.require("chat_id")
    if chat_id in state.chats and state.chats[chat_id].id != chat_id:  # Only a send is told of an upgrade.
        raise bad_request(f"message can't be {'edited' if purpose == 'edit' else 'deleted'}")
    chat = require_chat(state, call)
    if "Ephemeral" in call.method:
        receiver = call.require("receiver_user_id")
        message = chat.find(ephemeral_id=call.require("ephemeral_message_id"))
    else:
        receiver, message = None, chat.find(call.require("message_id"))
    if message is None or message.receiver != receiver:
        raise bad_request(f"message to {purpose} not found")
    return message


def _editable(state: State, call: Call) -> Message:
    message = _find(state, call, "edit")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    message.chat.check_writable(message.thread_id, photo=False)
    return message


def _edit(state: State, message: Message, content: Content) -> Json | bool:
    ephemeral = message.receiver is not None
    _check_buttons(message.chat, content)
    # Nothing says that an edit which changes nothing is free, so it is charged.
    _apply_rate_limit(state, message.chat, ephemeral=ephemeral)
    if content == message.content:
        raise bad_request(_NOT_MODIFIED)
    message.rewrite(content)
    return True if ephemeral else message.to_json()


def require_chat(state: State, call: Call) -> Chat:
    chat_id = call.require("chat_id")
    chat = state.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    chat.check_access()
    return chat


def _check_buttons(chat: Chat, content: Content) -> None:
    if isinstance(chat, Group) and any(button.web_app for row in content.buttons for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def _apply_rate_limit(state: State, chat: Chat, *, ephemeral: bool) -> None:
    now = state.now()
    chat.flood_control.check(now)
    state.global_flood_control.check(now, state.global_per_second)
    if not ephemeral or state.ephemeral_counts:
        group_limit = state.group_per_minute if isinstance(chat, Group) else None
        chat.flood_control.spend(now, state.private_per_minute, group_limit)
    state.global_flood_control.spend(now)


def _text_content(state: State, call: Call, *, ephemeral: bool) -> Content:
    text, entities, html = _formatted(state, call.params, "text", "entities")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > (MAX_EPHEMERAL_TEXT if ephemeral else MAX_TEXT):
        raise bad_request("message is too long")
    return Content(text, entities, html, parse_keyboard(call.params.get("reply_markup")))


def _file_content(state: State, call: Call, file: File, captioned: Json) -> Content:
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
