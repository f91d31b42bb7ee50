"""Reads a tap. Each one repeats its sender and the whole message, which cost more to parse than the move."""

from cachetools import LRUCache
from telegram import Bot, CallbackQuery, Message, Update, User

from telebot.chat.bot_api.echoes import LAST_BUTTON
from telebot.chat.intake.inbox import Json

# They change with every edit, and no tap's handler reads them. It asks only whether there is a photo.
_CONTENT = frozenset(("text", "entities", "caption", "caption_entities", "edit_date"))
_KEPT = 300  # boards: more than one token can keep in play


def looks(message: Json) -> int:
    """It differs from one drawing of a message to the next."""
    return hash(tuple(str(message.get(name)) for name in ("text", "caption", "edit_date", LAST_BUTTON)))


class TapReader:
    """The library's objects cannot be changed, so taps can share them."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._users: LRUCache[str, User] = LRUCache(4 * _KEPT)
        self._messages: LRUCache[str, Message] = LRUCache(_KEPT)

    def read(self, update_id: int, tap: Json) -> Update:
        user, message = self._user(tap["from"]), self._message(tap["message"])
        query = CallbackQuery(tap["id"], user, tap["chat_instance"], message, tap.get("data"))
        return Update(update_id, callback_query=query)

    def _user(self, fields: Json) -> User:
        if (user := self._users.get(key := repr(fields))) is None:
            user = self._users[key] = User.de_json(fields, self._bot)
        return user

    def _message(self, fields: Json) -> Message:
        lasting = {name: value for name, value in fields.items() if name not in _CONTENT}
        if (message := self._messages.get(key := repr(lasting | {"photo": "photo" in fields}))) is None:
            message = self._messages[key] = Message.de_json(lasting, self._bot)
        return message
