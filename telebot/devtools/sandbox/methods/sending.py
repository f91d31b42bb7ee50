"""Sending messages and answering taps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Call
from ..chats import Chat
from ..errors import Json, bad_request
from ..groups import Group
from ..keyboards import start_command
from ..markup import utf16_length
from ..messages import Content, Message
from .access import reach_chat, spend_budget
from .contents import file_content, read_file, text_content

if TYPE_CHECKING:
    from ..sandbox import Sandbox

MAX_ANSWER = 200


def send_message(sandbox: Sandbox, call: Call) -> Json:
    return _send(sandbox, call, text_content(sandbox, call, ephemeral=_is_ephemeral(sandbox, call)))


def send_photo(sandbox: Sandbox, call: Call) -> Json:
    file = read_file(sandbox, call, "photo", call.params.get("photo"))
    return _send(sandbox, call, file_content(sandbox, call, file, call.params))


def send_document(sandbox: Sandbox, call: Call) -> Json:
    file = read_file(sandbox, call, "document", call.params.get("document"))
    return _send(sandbox, call, file_content(sandbox, call, file, call.params))


def answer_callback_query(sandbox: Sandbox, call: Call) -> bool:
    tap = sandbox.open_taps.get(call.params.get("callback_query_id", ""))
    if tap is None or tap.is_late(sandbox.now()):
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = call.params.get("text") or None, call.params.get("url") or None
    if text and utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and start_command(url, sandbox.bot_username) is None:
        raise bad_request("URL_INVALID")
    del sandbox.open_taps[tap.id]
    tap.answer(text, alert=call.params.get("show_alert", False), url=url)
    return True


def _send(sandbox: Sandbox, call: Call, content: Content) -> Json:
    chat = reach_chat(sandbox, call)
    thread_id, reply_to = call.params.get("message_thread_id"), _replied_message(chat, call)
    if thread_id is None and reply_to is not None:
        thread_id = reply_to.thread_id
    chat.check_writable(thread_id, photo=call.method == "sendPhoto")
    if thread_id is not None and reply_to is None:
        reply_to = chat.topic_start(thread_id)
    receiver = _receiver(sandbox, chat, call) if _is_ephemeral(sandbox, call) else None
    spend_budget(sandbox, chat, ephemeral=receiver is not None)
    return chat.post(Message(chat, content, None, thread_id, reply_to, receiver)).to_json()


def _is_ephemeral(sandbox: Sandbox, call: Call) -> bool:
    """An older server ignores the parameter that it does not know, and so posts for all to see."""
    return sandbox.ephemeral and "ephemeral_message_parameters" in call.params


def _receiver(sandbox: Sandbox, chat: Chat, call: Call) -> int:
    parameters = call.params["ephemeral_message_parameters"]
    if not isinstance(chat, Group):
        raise bad_request("ephemeral messages can be sent only to groups")
    receiver_id = str(parameters.get("receiver_user_id"))
    user = sandbox.users.get(int(receiver_id)) if receiver_id.isdecimal() else None
    if user is None or user not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    # An answered tap is no longer open: the bot has to send first and answer after.
    tap = sandbox.open_taps.get(str(parameters.get("callback_query_id")))
    invited = tap and tap.user is user and tap.message.chat is chat and not tap.is_late(sandbox.now())
    if not invited and chat.bot_status != "administrator":
        raise bad_request("BOT_NOT_ADMIN")
    return user.id


def _replied_message(chat: Chat, call: Call) -> Message | None:
    reply = call.params.get("reply_parameters") or call.params
    message_id = reply.get("message_id", reply.get("reply_to_message_id"))
    if not isinstance(message_id, int) or message_id == 0:
        return None
    message = chat.find(message_id)
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message
