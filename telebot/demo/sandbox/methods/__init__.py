"""The Bot API methods that the sandbox serves."""

from collections.abc import Callable

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.errors import ApiError
from telebot.demo.sandbox.methods import editing, profile, queries, receiving, sending
from telebot.demo.sandbox.state import State

Method = Callable[[State, Call], object]

_METHODS: dict[str, Method] = {
    "getMe": queries.get_me,
    "getChatMember": queries.get_chat_member,
    "getChatAdministrators": queries.get_chat_administrators,
    "getMyCommands": queries.get_my_commands,
    "setMyCommands": queries.set_my_commands,
    "deleteMyCommands": queries.delete_my_commands,
    "getMyDescription": profile.get_description,
    "setMyDescription": profile.set_description,
    "getMyShortDescription": profile.get_short_description,
    "setMyShortDescription": profile.set_short_description,
    "getUserProfilePhotos": profile.get_photos,
    "setMyProfilePhoto": profile.set_photo,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "sendDocument": sending.send_document,
    "answerCallbackQuery": sending.answer_callback_query,
    "editMessageText": editing.edit_text,
    "editMessageCaption": editing.edit_caption,
    "editMessageMedia": editing.edit_media,
    "editMessageReplyMarkup": editing.edit_reply_markup,
    "deleteMessage": editing.delete,
    "editEphemeralMessageText": editing.edit_text,
    "editEphemeralMessageCaption": editing.edit_caption,
    "editEphemeralMessageMedia": editing.edit_media,
    "editEphemeralMessageReplyMarkup": editing.edit_reply_markup,
    "deleteEphemeralMessage": editing.delete,
}
_SPELLINGS = {name.lower(): name for name in _METHODS}


def find_method(requested: str, *, ephemeral: bool) -> tuple[str, Method]:
    """Method names ignore case; this gives the documented spelling with the method."""
    name = _SPELLINGS.get(requested.lower())
    if name is None or ("Ephemeral" in name and not ephemeral):
        raise ApiError(404, "Not Found: method not found")
    return name, _METHODS[name]
