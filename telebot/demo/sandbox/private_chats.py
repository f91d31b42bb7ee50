"""The chat between one person and the bot."""

from telebot.demo.sandbox.accounts import Account
from telebot.demo.sandbox.chats import Message
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.errors import Json, forbidden
from telebot.demo.sandbox.members import chat_member
from telebot.demo.sandbox.message_content import Content
from telebot.demo.sandbox.topics import ChatWithTopics


class PrivateChat(ChatWithTopics):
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
            self.push_member_change(self.user, chat_member(bot, old), chat_member(bot, new))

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

    def member_json(self, user: Account) -> Json:
        return chat_member(user.to_json(), "member" if user is self.user else "left")

    def _write_service_message(self, event: Json, thread_id: int | None = None) -> Message:
        return self.post(Message(self, Content(), self.user, thread_id, service=event))
