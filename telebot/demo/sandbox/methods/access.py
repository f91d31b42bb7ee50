"""Whether the bot may reach a chat, and write this to it just now."""

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.chats import Chat
from telebot.demo.sandbox.errors import bad_request
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.message_content import Content
from telebot.demo.sandbox.state import State


def require_chat(state: State, call: Call) -> Chat:
    chat_id = call.require("chat_id")
    chat = state.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    chat.check_access()
    return chat


def check_buttons(chat: Chat, content: Content) -> None:
    if isinstance(chat, Group) and any(button.web_app for row in content.buttons for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def apply_rate_limit(state: State, chat: Chat, *, ephemeral: bool) -> None:
    now = state.now()
    chat.flood_control.check(now)
    state.global_flood_control.check(now, state.global_per_second)
    if not ephemeral or state.ephemeral_counts:
        group_limit = state.group_per_minute if isinstance(chat, Group) else None
        chat.flood_control.spend(now, state.private_per_minute, group_limit)
    state.global_flood_control.spend(now)
