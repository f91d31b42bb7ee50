"""The kinds of line in a table of contents. Each gives a command, a button or a link its handler."""

from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from cachetools import LRUCache
from telegram import Update
from telegram.ext import BaseHandler, filters

from telebot.chat.delivery.answers import CallbackAnswer
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.screen import Button

if TYPE_CHECKING:
    from telebot.chat.context import Context

_Button = TypeVar("_Button", bound=Callback)


@dataclass(frozen=True)
class Command:
    """Works in every chat and in every language's spelling, which is `command-<name>` in the locales."""

    name: str
    handler: Callable[["Context"], Awaitable[None]]
    place: int | None = None  # in the help, lowest first; None leaves it out
    listed_in: Literal["all", "groups", "private"] = "all"
    has_link: bool = False  # `?start=<name>` leads to it in the private chat
    quiet: bool = False  # A group's menu sends it unseen by the others. It answers with `reply_quietly`.


@dataclass(frozen=True)
class Tap(Generic[_Button]):
    """A handler that returns None has nothing to say, and its tap gets a blank answer."""

    button: type[_Button]
    handler: Callable[["Context", _Button], Awaitable[CallbackAnswer | None]]
    private: bool = False  # Data can be forged, and such a screen must never reach a group.


@dataclass(frozen=True)
class Link:
    """What follows `?start=` in a link to the private chat. The handler gets the pattern's groups."""

    pattern: str
    handler: Callable[..., Awaitable[None]]


@dataclass(frozen=True)
class Text:
    """Any other message that the sender has just written."""

    matching: filters.BaseFilter
    handler: Callable[["Context"], Awaitable[None]]


@dataclass(frozen=True)
class Gate:
    """Sees every update before any handler, and raises `ApplicationHandlerStop` to keep one out."""

    handler: Callable[[Update, "Context"], Coroutine[Any, Any, None]]


# The library's own handlers are for the news of a chat, which has no sender to throttle or identify.
Entry = Command | Tap[Any] | Link | Text | Gate | BaseHandler[Any, Any, Any]


# What a newcomer needs, in the menu's order. Eight fit a phone, and the help has the rest.
_IN_PRIVATE = ("play", "learn", "rules", "invite", "rank", "settings", "privacy", "help")
_IN_GROUPS = ("play", "learn", "rules", "table", "ranking", "rank", "settings", "help")


class Menu:
    """The commands that there are, and what the menus and the help make of them."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        # Features' buttons for someone who is reading how to play. Each gets the game in question, or "".
        self.guides: list[Callable[[str, Words], Button]] = []
        # The language in which a chat's, or a member's, own menu is known to be up to date.
        self.checked: LRUCache[tuple[int, int | None], str] = LRUCache(50_000)
        self.asked_at: LRUCache[Hashable, float] = LRUCache(5000)  # for what was then answered quietly

    def main(self, in_group: bool) -> list[Command]:
        """Those of Telegram's menu."""
        listed = {one.name: one for one in self.commands if one.place is not None}
        return [listed[name] for name in (_IN_GROUPS if in_group else _IN_PRIVATE) if name in listed]

    def guide_buttons(self, kind: str, words: Words) -> list[Button]:
        return [guide(kind, words) for guide in self.guides]

    def names(self, in_group: bool) -> list[str]:
        """Those of the help."""
        here = ("all", "groups" if in_group else "private")
        listed = [one for one in self.commands if one.place is not None and one.listed_in in here]
        return [one.name for one in sorted(listed, key=lambda one: one.place or 0)]

    def has_link(self, name: str) -> bool:
        return any(one.has_link and one.name == name for one in self.commands)
