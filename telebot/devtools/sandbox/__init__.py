"""A strict local Bot API server with a chat page, for the demo, the tests and the benchmark."""

from .calls import Call, Upload
from .chats import Chat, PrivateChat
from .groups import Group
from .keyboards import Button
from .messages import Message
from .sandbox import Sandbox
from .taps import Tap
from .users import User

__all__ = ["Button", "Call", "Chat", "Group", "Message", "PrivateChat", "Sandbox", "Tap", "Upload", "User"]
