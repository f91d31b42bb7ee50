"""Sending messages and answering taps."""

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.errors import Json, bad_request
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.keyboards import start_command
from telebot.demo.sandbox.markup import utf16_length
from telebot.demo.sandbox.message_content import Content
from telebot.demo.sandbox.methods.access import apply_rate_limit, check_buttons, require_chat
from telebot.demo.sandbox.methods.contents import file_content, read_file, text_content
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.taps import ANSWER_WITHIN_SECONDS
from telebot.demo.sandbox.users import User

MAX_ANSWER = 200


def send_message(state: State, call: Call) -> Json:
    return _send(state, call, text_content(state, call, ephemeral=_is_ephemeral(state, call)))


def send_photo(state: State, call: Call) -> Json:
    file = read_file(state, call, "photo", call.params.get("photo"))
    return _send(state, call, file_content(state, call, file, call.params))


def send_document(state: State, call: Call) -> Json:
    file = read_file(state, call, "document", call.params.get("document"))
    return _send(state, call, file_content(state, call, file, call.params))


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
    check_buttons(chat, content)
    apply_rate_limit(state, chat, ephemeral=receiver is not None)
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
