"""A strict local Bot API server with a chat page, for the demo, the tests and the benchmark.

Imports run one way, down this list:

    sandbox                  what a test drives: the state, and the server that serves it
    server, page/, methods/  HTTP, the chat page and the API methods
    state, profile           everything that the server knows
    groups, users, chats     chats, their messages, and what a person can do there
    context                  the little that chats and users share
    the rest                 values, parsers, faults, the update queue and its webhook
"""

from telebot.demo.sandbox.calls import Call, Upload
from telebot.demo.sandbox.chats import Chat, Message, PrivateChat
from telebot.demo.sandbox.content import Button
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.sandbox import Sandbox
from telebot.demo.sandbox.users import Tap, User

__all__ = ["Button", "Call", "Chat", "Group", "Message", "PrivateChat", "Sandbox", "Tap", "Upload", "User"]
