"""The chat between one person and the bot."""

from telebot.devtools.sandbox.accounts import Account
from telebot.devtools.sandbox.chats import Chat, Message
from telebot.devtools.sandbox.context import Context
from telebot.devtools.sandbox.errors import Json, forbidden
from telebot.devtools.sandbox.members import chat_member


class PrivateChat(Chat):
    def __init__(self, context: Context, user: Account) -> None:
        super().__init__(context, user.id, user.name)
        self.user = user
        self.opened = False
        self.blocked = False

    def set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            self.blocked = blocked
            old, new = ("member", "kicked") if blocked else ("kicked", "member")
            bot = self.context.bot_json()
            self.push_my_chat_member(self.user, chat_member(bot, old), chat_member(bot, new))

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}

    def admit(self, user: Account) -> None:
        if user is not self.user:
            raise ValueError(f"{user.name} cannot use {self.user.name}'s private chat")
        self.opened = True

    def bot_receives(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.opened:
            raise forbidden("bot can't initiate conversation with a user")

    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        if thread_id is not None:
            self.topic_start(thread_id)

    def member_json(self, user: Account) -> Json:
        return chat_member(user.to_json(), "member" if user is self.user else "left")
