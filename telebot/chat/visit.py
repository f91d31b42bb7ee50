"""One command or tap: who it is from, where, and in which language to answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from telebot.people import Group, Player
from telebot.runtime.translations import Words


class Answer(NamedTuple):
    """What the tapper alone sees. It never becomes a message, so it may show their hand."""

    text: str = ""
    alert: bool = False  # a pop-up to dismiss, rather than a passing toast
    url: str = ""
    when_shown: Callable[[int], None] | None = None  # is told how many updates had arrived by then


@dataclass(slots=True)
class Visit:
    player: Player
    group: Group | None  # None in the private chat
    chat_id: int
    thread_id: int | None
    message_id: int  # the command, or the message that was tapped; 0 for an ephemeral one
    words: Words  # the player's own
    chat_words: Words  # for what the whole chat will read
    cause: str  # the same if Telegram delivers the update again
    arrival: int  # counts updates
    language_hint: str | None = None

    text: str = field(default="", repr=False)  # what follows the command, or all that was typed
    anonymous: bool = False  # sent on behalf of a chat, so there is no telling by whom
    anonymous_admin: bool = False
    reply_to_message: int | None = None
    reply_to_person: tuple[int, str] | None = field(default=None, repr=False)  # Telegram id and name

    query_id: str | None = None
    answered: bool = False
    moved: bool = False  # it made a move
