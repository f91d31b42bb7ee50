"""Everything that the server knows: what the API methods and the chat page work on."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from cachetools import LRUCache

from telebot.demo.sandbox.calls import Call
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.content import File
from telebot.demo.sandbox.context import Context
from telebot.demo.sandbox.faults import Faults
from telebot.demo.sandbox.flood_control import GlobalFloodControl
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.mini_apps import Theme, signed, with_launch_data
from telebot.demo.sandbox.profile import Menus, Profile
from telebot.demo.sandbox.users import TapLog, User
from telebot.demo.sandbox.webhook import Webhook

_Value = TypeVar("_Value")
_KEPT_FILE_BYTES = 64 * 2**20  # Beyond this, the `file_id` longest out of use is refused.


class _InContext(Generic[_Value]):
    """An attribute that is stored in `context`, so that chats and users see it change."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, state: "State", owner: type) -> _Value:
        return cast(_Value, getattr(state.context, self._name))

    def __set__(self, state: "State", value: _Value) -> None:
        setattr(state.context, self._name, value)


class State:
    """Every argument is also an attribute that may be changed while the server runs."""

    token = _InContext[str]()
    now = _InContext[Callable[[], float]]()
    privacy_mode = _InContext[bool]()
    history = _InContext[int | None]()
    bot_name = _InContext[str]()
    bot_username = _InContext[str]()
    other_usernames = _InContext[list[str]]()

    def __init__(
        self,
        token: str = "123:abc",
        *,
        now: Callable[[], float] = time.time,
        group_per_minute: int = 20,
        private_per_minute: int = 60,
        global_per_second: int = 30,
        ephemeral: bool = True,
        ephemeral_counts: bool = False,
        knows_tg_time: bool = True,
        privacy_mode: bool = True,
        latency: float = 0.0,
        history: int | None = None,
        language: str = "eu",
        main_web_app: str | None = None,
    ) -> None:
        self.context = Context(token, now, privacy_mode, history)
        self.group_per_minute = group_per_minute
        self.private_per_minute = private_per_minute
        self.global_per_second, self.global_flood_control = global_per_second, GlobalFloodControl()
        self.ephemeral = ephemeral
        self.ephemeral_counts = ephemeral_counts
        self.knows_tg_time = knows_tg_time
        self.latency = latency
        self.language = language
        self.main_web_app = main_web_app  # its address, as the host would give it to BotFather
        self.failure_rate = 0.0

        self.users: dict[int, User] = {}
        self.groups: list[Group] = []
        self.chats: dict[int, Chat] = {}  # an upgraded group is under its old id too
        self.calls: list[Call] = []
        self.tap_log = TapLog(self.context)
        self.taps = self.tap_log.recent
        self.on_call: list[Callable[[Call], object]] = []

        self.updates = self.context.updates
        self.changes = self.context.changes
        self.webhook: Webhook | None = None
        self.menus = Menus()
        self.profile = Profile()
        self.faults = Faults()
        self.files: LRUCache[str, File] = LRUCache(_KEPT_FILE_BYTES, lambda file: len(file.data))

    @property
    def bot_id(self) -> int:
        return self.context.bot_id

    @property
    def pending_updates(self) -> int:
        return len(self.updates)

    def send_as(self, user: User, chat: Chat, text: str, reply_to: Message | None = None) -> Message:
        """Sends it as a client that heeds the command menu does. `User.say` is one that does not."""
        is_ephemeral = self.menus.is_ephemeral(user, chat, text, self.context.bot_usernames)
        return user.say(chat, text, reply_to=reply_to, ephemeral=is_ephemeral)

    def init_data(
        self, user: User, *, start_param: str | None = None, auth_date: float | None = None, **fields: object
    ) -> str:
        """What Telegram signs for a Mini App. Clients differ in the other `fields` that they add."""
        about = {name: value for name, value in user.to_json().items() if name != "is_bot"}
        date = int(self.now() if auth_date is None else auth_date)
        return signed(self.token, {"user": about, "start_param": start_param, "auth_date": date, **fields})

    def launch_url(
        self, user: User, url: str, *, start_param: str | None = None, theme: Theme = "light"
    ) -> str:
        """The address that a client loads when this user opens the Mini App at `url`."""
        return with_launch_data(url, self.init_data(user, start_param=start_param), theme)

    def record_call(self, call: Call) -> None:
        self.context.record(self.calls, call)
        for callback in tuple(self.on_call):
            callback(call)

    async def drop_webhook(self) -> None:
        webhook, self.webhook = self.webhook, None
        if webhook is not None:
            await webhook.stop()
