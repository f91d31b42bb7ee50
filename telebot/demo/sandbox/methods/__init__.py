"""The Bot API methods that the sandbox serves."""

from collections.abc import Callable

from telebot.demo.sandbox.calls import ApiError, Call
from telebot.demo.sandbox.methods import messages, queries, receiving
from telebot.demo.sandbox.state import State

Method = Callable[[State, Call], object]

_METHODS: dict[str, Method] = {
    "getMe": queries.get_me,
    "getChat": queries.get_chat,
    "getChatMember": queries.get_chat_member,
    "getChatAdministrators": queries.get_chat_administrators,
    "getMyCommands": queries.get_my_commands,
    "setMyCommands": queries.set_my_commands,
    "deleteMyCommands": queries.delete_my_commands,
    "getMyDescription": queries.get_description,
    "setMyDescription": queries.set_description,
    "getMyShortDescription": queries.get_short_description,
    "setMyShortDescription": queries.set_short_description,
    "getUserProfilePhotos": queries.get_photos,
    "setMyProfilePhoto": queries.set_photo,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "sendDocument": messages.send_document,
    "answerCallbackQuery": messages.answer_callback_query,
    "editMessageText": messages.edit_text,
    "editMessageCaption": messages.edit_caption,
    "editMessageMedia": messages.edit_media,
    "editMessageReplyMarkup": messages.edit_reply_markup,
    "deleteMessage": messages.delete,
    "editEphemeralMessageText": messages.edit_text,
    "editEphemeralMessageCaption": messages.edit_caption,
    "editEphemeralMessageMedia": messages.edit_media,
    "editEphemeralMessageReplyMarkup": messages.edit_reply_markup,
    "deleteEphemeralMessage": messages.delete,
}
_SPELLINGS = {name.lower(): name for name in _METHODS}


def find_method(requested: str, *, ephemeral: bool) -> tuple[str, Method]:
    """Method names ignore case; this gives the documented spelling with the method."""
    name = _SPELLINGS.get(requested.lower())
    if name is None or ("Ephemeral" in name and not ephemeral):
        raise ApiError(404, "Not Found: method not found")
    return name, _METHODS[name]
