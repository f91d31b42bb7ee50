"""What can happen to a chat, as `Parts.news` tells it. Its listeners are awaited."""

from collections.abc import Sequence
from typing import NamedTuple


class FloodWait(NamedTuple):
    """Telegram takes nothing more for the chat until then."""

    chat_id: int
    until: float


class ChatUpgraded(NamedTuple):
    """A call was refused because the group has become a supergroup."""

    old: int
    new: int


class ShutOut(NamedTuple):
    """A call was refused because the bot is out of the group, or the player has blocked it."""

    chat_id: int


class GroupMoved(NamedTuple):
    """It is a supergroup now, where the ids of its old messages mean nothing."""

    group_id: int
    displaced: Sequence[int]  # rows that the supergroup had been given before this was known


class BotRemoved(NamedTuple):
    group_id: int
    by: int | None  # a player, 0 for a stranger, or None while Telegram has not said


class MemberLeft(NamedTuple):
    group_id: int
    player: int
    expelled: bool


class MemberJoined(NamedTuple):
    """A player is in a group, perhaps again. It may be told more than once."""

    group_id: int
    player: int
