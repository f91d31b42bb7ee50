"""A group: its members, the bot's standing in it, its threads, and privacy mode."""

from collections.abc import Callable

from telebot.demo.sandbox.accounts import Account, chat_member
from telebot.demo.sandbox.calls import Json, bad_request, forbidden
from telebot.demo.sandbox.chats import Chat, ChatWithTopics, Message
from telebot.demo.sandbox.content import Content
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.entities import detected_entities
from telebot.demo.sandbox.users import User

_TELEGRAM = Account(777000, "Telegram")
_CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "Channel"}


class Group(ChatWithTopics):
    def __init__(
        self,
        context: Context,
        id: int,
        title: str,
        *,
        forum: bool,
        supergroup: bool,
        add_supergroup_id: Callable[[Chat], int],
    ) -> None:
        super().__init__(context, id, title, forum=forum)
        self.supergroup = supergroup
        self.members: list[User] = []
        self.admins: list[User] = []  # the first is the owner
        self.anonymous_admins: set[Account] = set()
        self.banned: set[Account] = set()
        self.hidden_members = False  # then nobody's coming or going is announced, either
        self.direct_messages = False  # a channel's, where each person has a topic under their own id
        self.bot_status = "left"
        self.bot_posted_last = False  # of all the group's bots; clear it to act as if another had posted
        self._add_supergroup_id = add_supergroup_id
        self._last_id = 0  # of the supergroup's own sequence
        self._muted = False
        self._photos_forbidden = False

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    def add_bot(self, by: User | None = None) -> None:
        self._set_bot_status("member", by)
        if not self.hidden_members:
            self._post_service_message(by, {"new_chat_members": [self.context.bot_json()]})

    def kick_bot(self, by: User | None = None) -> None:
        self._set_bot_status("kicked", by)
        self.push_update(self._post_service_message(by, {"left_chat_member": self.context.bot_json()}))

    def promote_bot(self, by: User | None = None) -> None:
        self._set_bot_status("administrator", by)

    def mute_bot(self, by: User | None = None) -> None:
        self._set_bot_status("restricted", by, muted=True)

    def unmute_bot(self, by: User | None = None) -> None:
        """Lift every restriction, the one on photos included."""
        self._set_bot_status("member", by)

    def forbid_photos(self, by: User | None = None) -> None:
        self._set_bot_status("restricted", by, muted=self._muted)

    def add_member(self, user: User, by: User | None = None) -> None:
        """Being added by an admin lifts a ban."""
        old = self.member_json(user)
        if by in self.admins:
            self.banned.discard(user)
        self.admit(user)
        if self.bot_status == "administrator" and "chat_member" in self.context.updates.allowed:
            self.push_member_change(by or user, old, self.member_json(user), "chat_member")
        if not self.hidden_members:
            self._post_service_message(by or user, {"new_chat_members": [user.to_json()]})

    def remove_member(self, user: User, banned_by: User | None = None) -> None:
        old = self.member_json(user)
        self.members.remove(user)
        self.admins = [admin for admin in self.admins if admin is not user]
        if banned_by:
            self.banned.add(user)
        if self.bot_status == "administrator" and "chat_member" in self.context.updates.allowed:
            self.push_member_change(banned_by or user, old, self.member_json(user), "chat_member")
        if not self.hidden_members:
            self._post_service_message(banned_by or user, {"left_chat_member": user.to_json()})

    def channel_post(self, text: str) -> Message:
        """The linked channel's post, as it is forwarded here. Replies to it are its comments."""
        source = {"type": "channel", "chat": _CHANNEL, "message_id": 1, "date": int(self.context.now())}
        origin = {"sender_chat": _CHANNEL, "forward_origin": source, "is_automatic_forward": True}
        post = self.post(
            Message(self, Content(text, detected_entities(text), text), _TELEGRAM, origin=origin)
        )
        if self.bot_receives(post):
            self.push_update(post)
        return post

    def upgrade(self, announce: bool = True) -> None:
        """Become a supergroup. The old messages stay in sight, but the bot can no longer reach them."""
        old_id, new_id = self.id, self._add_supergroup_id(self)
        self.id, self.supergroup = new_id, True
        self._by_id.clear()
        if announce:  # The bot seems to join the new chat, and may hear of that first.
            absent = chat_member(self.context.bot_json(), "left")
            self.push_member_change(self._default_sender(), absent, self.bot_member_json())
            self.id, self.supergroup = old_id, False
            self._post_service_message(None, {"migrate_to_chat_id": new_id})
            self.id, self.supergroup = new_id, True
            self._by_id.clear()
            self._post_service_message(None, {"migrate_from_chat_id": old_id})

    def to_json(self) -> Json:
        chat = {"id": self.id, "type": "supergroup" if self.supergroup else "group", "title": self.title}
        if self.direct_messages:
            return {**chat, "is_direct_messages": True}
        return {**chat, "is_forum": True} if self.forum else chat

    def post(self, message: Message) -> Message:
        if message.from_bot and message.receiver is None:
            self.bot_posted_last = True
        return super().post(message)

    def admit(self, user: Account) -> None:
        assert isinstance(user, User)  # Only a user writes or taps.
        if user in self.banned:
            raise ValueError(f"{user.name} is banned from {self.title}")
        if user not in self.members:
            self.members.append(user)

    def make_anonymous(self, user: Account) -> None:
        if user in self.admins:
            self.anonymous_admins.add(user)
        else:
            super().make_anonymous(user)

    def bot_receives(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        if message.service or self.bot_status == "administrator" or not self.context.privacy_mode:
            return True
        if message.receiver or self.direct_messages or (message.reply_to and message.reply_to.from_bot):
            return True
        entities = message.content.entities
        if not entities or entities[0]["offset"] != 0:
            return False
        _, _, addressee = message.text[: entities[0]["length"]].partition("@")
        return (
            addressee.lower() in map(str.lower, self.context.bot_usernames)
            if addressee
            else self.bot_posted_last
        )

    def check_access(self) -> None:
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {'supergroup' if self.supergroup else 'group'} chat")
        if self.bot_status == "left":
            raise bad_request("chat not found")

    def check_writable(self, thread_id: int | None, *, photo: bool) -> None:
        if photo and self._photos_forbidden:
            raise bad_request("not enough rights to send photos to the chat")
        if self._muted:
            raise bad_request("not enough rights to send text messages to the chat")
        super().check_writable(thread_id, photo=photo)

    def topic_start(self, thread_id: int) -> Message | None:
        return None if self.direct_messages else super().topic_start(thread_id)

    def topic_asked_for(self, parameters: Json) -> int | None:
        if not self.direct_messages:
            return super().topic_asked_for(parameters)
        if "direct_messages_topic_id" not in parameters:
            raise bad_request("channel direct messages topic must be specified")
        return int(parameters["direct_messages_topic_id"])

    def member_json(self, user: Account) -> Json:
        if user in self.admins:
            status = "creator" if user is self.admins[0] else "administrator"
        else:
            status = "member" if user in self.members else "kicked" if user in self.banned else "left"
        return chat_member(user.to_json(), status, anonymous=user in self.anonymous_admins)

    def bot_member_json(self) -> Json:
        return chat_member(self.context.bot_json(), self.bot_status, muted=self._muted)

    def _number(self, message: Message) -> None:
        """A supergroup has one sequence for all its members and topics, so hidden messages leave gaps."""
        if self.supergroup:
            message.id = self._last_id = self._last_id + 1
            self._by_id[message.id, None] = message
        else:
            super()._number(message)

    def _set_bot_status(self, status: str, by: User | None, *, muted: bool = False) -> None:
        old = self.bot_member_json()
        self.bot_status, self._muted, self._photos_forbidden = status, muted, status == "restricted"
        self.push_member_change(by or self._default_sender(), old, self.bot_member_json())

    def _post_service_message(self, by: User | None, event: Json) -> Message:
        message = self.post(Message(self, Content(), by or self._default_sender(), service=event))
        self._tell_bot(message)
        return message

    def _write_service_message(self, event: Json, thread_id: int | None = None) -> Message:
        return self.post(Message(self, Content(), self._default_sender(), thread_id, service=event))

    def _default_sender(self) -> User:
        return (self.admins or self.members)[0]
