"""A strict local Bot API server with a chat page, for the demo, the tests and the benchmark.

Imports run one way, down this list:

    sandbox                     what a test drives: the state, and the server that serves it
    server, page/, methods/     HTTP, the chat page and the API methods
    state, menus                everything that the server knows
    groups, users               groups, and what a person can do
    private_chats, taps, chats  chats, their messages and taps on them
    context                     the little that chats and users share
    the rest                    values, parsers, the update queue and its webhook
"""

from telebot.devtools.sandbox.calls import Call, Upload
from telebot.devtools.sandbox.chats import Chat, Message
from telebot.devtools.sandbox.groups import Group
from telebot.devtools.sandbox.keyboards import Button
from telebot.devtools.sandbox.private_chats import PrivateChat
from telebot.devtools.sandbox.sandbox import Sandbox
from telebot.devtools.sandbox.taps import Tap
from telebot.devtools.sandbox.users import User

__all__ = ["Button", "Call", "Chat", "Group", "Message", "PrivateChat", "Sandbox", "Tap", "Upload", "User"]
