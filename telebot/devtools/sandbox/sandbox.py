"""The sandbox as its driver sees it: switches, people, chats, records and faults."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar

from .calls import Call
from .changes import Changes
from .chats import Chat
from .errors import Json, Refusal, too_many_requests
from .faults import DESCRIPTIONS, Fault, Faults
from .groups import Group
from .menus import Menus
from .messages import File, Message
from .server import Server
from .taps import Tap
from .updates import Updates
from .users import User
from .webhook import Webhook

_Record = TypeVar("_Record")


class Sandbox:
    """Every argument is also an attribute that may be changed while the server runs."""

    def __init__(
        self,
        token: str = "123:abc",
        *,
        now: Callable[[], float] = time.time,
        group_per_minute: int = 20,
        private_per_minute: int = 60,
        ephemeral: bool = True,
        ephemeral_counts: bool = False,
        privacy_mode: bool = True,
        latency: float = 0.0,
        history: int | None = None,
        language: str = "eu",
    ) -> None:
        self.token = token
        self.now = now
        self.group_per_minute = group_per_minute
        self.private_per_minute = private_per_minute
        self.ephemeral = ephemeral
        self.ephemeral_counts = ephemeral_counts
        self.privacy_mode = privacy_mode
        self.latency = latency
        self.history = history
        self.language = language
        self.failure_rate = 0.0
        self.bot_name = "Kakajale"
        self.bot_username = "kakajale_sandbox_bot"

        self.users: dict[int, User] = {}
        self.groups: list[Group] = []
        self.chats: dict[int, Chat] = {}  # an upgraded group is under its old id too
        self.calls: list[Call] = []
        self.taps: list[Tap] = []
        self.on_call: list[Callable[[Call], object]] = []

        self.updates = Updates(lambda: self.now())
        self.webhook: Webhook | None = None
        self.menus = Menus()
        self.faults = Faults()
        self.changes = Changes()
        self.files: OrderedDict[str, File] = OrderedDict()
        self.open_taps: OrderedDict[str, Tap] = OrderedDict()
        self.serials = count(1)
        # A bot that remembers the taps it has seen must not take a new sandbox's for repeats.
        self.tap_ids = count(time.time_ns())
        self._server = Server(self)

    async def start(self, port: int = 0) -> None:
        await self._server.start(port)

    async def stop(self) -> None:
        await self.drop_webhook()
        await self._server.stop()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._server.port}"

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def pending_updates(self) -> int:
        return len(self.updates)

    def add_user(self, name: str, id: int | None = None, language_code: str | None = None) -> User:
        user = User(self, id or self._free_id(5_000_000_001 + len(self.users), 1), name, language_code)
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
        group = Group(self, id or self.new_group_id(supergroup), title, forum=forum, supergroup=supergroup)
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
            refusal = too_many_requests(retry_after or 1)
        else:
            refusal = Refusal(status, DESCRIPTIONS.get(status, "Error"))
        refusal.description = description or refusal.description
        chat_id = chat.id if isinstance(chat, Chat) else chat
        self.faults.planned.append(Fault(refusal, after_effect, method, chat_id, times))

    def fail_randomly(self, rate: float, seed: int = 0) -> None:
        """Fail this share of all calls, with a 5xx or a dropped connection, before or after the effect."""
        self.failure_rate = rate
        self.faults.random.seed(seed)

    def flood(self, chat: Chat, seconds: float) -> None:
        chat.pace.flooded_until = self.now() + seconds

    def redeliver(self, original: Tap | Message) -> None:
        if original.update is None:
            raise ValueError(f"the bot was never sent {original!r}")
        message = original.message if isinstance(original, Tap) else original
        self.updates.repeat(original.update, message.chat.id)

    def bot_json(self) -> Json:
        return {"id": self.bot_id, "is_bot": True, "first_name": self.bot_name, "username": self.bot_username}

    def new_group_id(self, supergroup: bool) -> int:
        first = -1_002_000_000_001 if supergroup else -4_000_000_001
        return self._free_id(first - (len(self.chats) - len(self.users)), -1)

    def record_call(self, call: Call) -> None:
        self._keep(self.calls, call)
        for callback in tuple(self.on_call):
            callback(call)

    def record_tap(self, tap: Tap) -> None:
        self._keep(self.taps, tap)
        while self.open_taps and next(iter(self.open_taps.values())).is_late(tap.at):
            self.open_taps.popitem(last=False)
        if not tap.is_answered:
            self.open_taps[tap.id] = tap

    def record_file(self, file: File) -> None:
        self.files[file.id] = file
        while self.history is not None and len(self.files) > self.history:
            self.files.popitem(last=False)

    async def drop_webhook(self) -> None:
        webhook, self.webhook = self.webhook, None
        if webhook is not None:
            await webhook.stop()

    def _keep(self, records: list[_Record], record: _Record) -> None:
        records.append(record)
        if self.history is not None and len(records) > self.history:
            del records[: len(records) - self.history]

    def _add_chat(self, chat: Chat) -> None:
        if chat.id in self.chats:
            raise ValueError(f"id {chat.id} is taken")
        self.chats[chat.id] = chat
        self.changes.announce()

    def _free_id(self, first: int, step: int) -> int:
        return next(id for id in count(first, step) if id not in self.chats)
