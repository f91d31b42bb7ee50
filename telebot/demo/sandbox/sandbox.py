"""The sandbox as its driver sees it: start it, add people and chats, and make calls fail."""

import asyncio
from collections.abc import Iterable
from functools import cached_property
from itertools import count

from telebot.demo.sandbox.calls import ApiError, too_many_requests
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.faults import DESCRIPTIONS, Fault
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.server import Server
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.users import Tap, User


class Sandbox(State):
    """Takes the arguments of `State`."""

    @cached_property
    def _server(self) -> Server:
        return Server(self)

    async def start(self, port: int = 0) -> None:
        await self._server.start(port)

    async def stop(self) -> None:
        await self.drop_webhook()
        await self._server.stop()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._server.port}"

    def add_user(self, name: str, id: int | None = None, language_code: str | None = None) -> User:
        id = id or self._free_id(5_000_000_001 + len(self.users), 1)
        user = User(self.context, self.tap_log, id, name, language_code)
        self._add_chat(user.private)
        self.users[user.id] = user
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
        id: int | None = None,
    ) -> Group:
        """The bot is not in the group until `add_bot`."""
        supergroup = supergroup or forum
        group = Group(
            self.context,
            id or self._new_group_id(supergroup),
            title,
            forum=forum,
            supergroup=supergroup,
            add_supergroup_id=self._add_supergroup_id,
        )
        group.admins = list(admins)
        group.members = list(dict.fromkeys([*members, *group.admins]))
        self._add_chat(group)
        self.groups.append(group)
        return group

    def fail(
        self,
        method: str | None = None,
        chat: Chat | int | None = None,
        status: int = 500,
        description: str | None = None,
        retry_after: int | None = None,
        times: int = 1,
        after_effect: bool = False,
    ) -> None:
        """Fail the next matching calls (getUpdates only if named). Status 0 drops the connection."""
        if retry_after is not None or status == 429:
            error = too_many_requests(retry_after or 1)
        else:
            error = ApiError(status, DESCRIPTIONS.get(status, "Error"))
        error.description = description or error.description
        chat_id = chat.id if isinstance(chat, Chat) else chat
        self.faults.planned.append(Fault(error, after_effect, method, chat_id, times))

    def slow_down(
        self,
        method: str | None,
        delay: float | asyncio.Event,
        chat: Chat | None = None,
        times: int = 1,
        after_effect: bool = False,
    ) -> None:
        """Hold the next matching calls for so many real seconds, or until the event is set."""
        self.faults.planned.append(Fault(None, after_effect, method, chat.id if chat else None, times, delay))

    def fail_randomly(self, rate: float, seed: int = 0, slow: float = 0, unknown: float = 0) -> None:
        """Fail this share of all calls, with a 5xx or a dropped connection, before or after the effect.

        Further shares are `slow`, or are refused for an `unknown` reason.
        """
        self.failure_rate, self.faults.slow_rate, self.faults.unknown_rate = rate, slow, unknown
        self.faults.random.seed(seed)

    def flood(self, chat: Chat, seconds: float) -> None:
        chat.flood_control.flooded_until = self.now() + seconds

    def forget_files(self) -> None:
        """Refuse every `file_id` given out so far. Messages keep their files."""
        self.files.clear()

    def redeliver(self, original: Tap | Message) -> None:
        if original.update is None:
            raise ValueError(f"the bot was never sent {original!r}")
        message = original.message if isinstance(original, Tap) else original
        self.updates.repeat(original.update, message.chat.id)

    def _add_supergroup_id(self, group: Chat) -> int:
        id = self._new_group_id(supergroup=True)
        self.chats[id] = group
        return id

    def _new_group_id(self, supergroup: bool) -> int:
        first = -1_002_000_000_001 if supergroup else -4_000_000_001
        return self._free_id(first - (len(self.chats) - len(self.users)), -1)

    def _add_chat(self, chat: Chat) -> None:
        if chat.id in self.chats:
            raise ValueError(f"id {chat.id} is taken")
        self.chats[chat.id] = chat
        self.changes.announce()

    def _free_id(self, first: int, step: int) -> int:
        return next(id for id in count(first, step) if id not in self.chats)
