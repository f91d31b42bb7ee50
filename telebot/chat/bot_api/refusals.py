"""What Telegram's errors mean. They are an open set, so what is not listed here is still a refusal."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus

from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    Forbidden,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from telebot.chat.bot_api.network import ConnectTimedOut, CutOff

# Parts of Telegram's descriptions.
GONE = "message to edit not found|message can't be edited|message_id_invalid|message not found"
NO_THREAD = "thread not found|topic_deleted|topic_id_invalid|topic not found|replied not found"
SHUT_OUT = "topic_closed|rights|chat not found|chat_write_forbidden"
UNCHANGED = "not modified"
BAD_PICTURE = "image|photo|media|file|too large"
REMOVED = "kicked|not a member|was deleted|deactivated|blocked|initiate conversation"

# The library keeps no status, so any other 4xx is known only by its standard phrase.
_PASSING = (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_ODD_STATUS = (
    *(status.phrase for status in HTTPStatus if 400 <= status < 500 and status not in _PASSING),
    "Request Entity Too Large",  # Python 3.13 has renamed it
)
# What follows these, or stands in quotes, can be our own text, or the address with the token.
_UNSAFE = re.compile(r'(?<=HTTP implementation).*|".*"?', re.DOTALL)
_LONGEST_DESCRIPTION = 160


def says(error: TelegramError, *refusals: str) -> bool:
    return bool(re.search("|".join(refusals), error.message, re.IGNORECASE))


@contextmanager
def excusing(*refusals: str) -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if not says(error, *refusals):
            raise


def is_removal(error: TelegramError) -> bool:
    """The bot is out of the group, or the player takes no messages from it."""
    return isinstance(error, Forbidden) and says(error, REMOVED)


def may_have_arrived(error: TelegramError) -> bool:
    """Says whether the call went out, and only its answer is missing."""
    is_unanswered = isinstance(error, TimedOut | CutOff) and not isinstance(error, ConnectTimedOut)
    return is_unanswered or (not is_refusal(error) and says(error, r"gateway time|\b504\b"))


def is_refusal(error: TelegramError) -> bool:
    """This call was turned down, and waiting would not help."""
    if isinstance(error, BadRequest | Conflict | EndPointNotFound | Forbidden):
        return not is_removal(error)
    return error.message.startswith(_ODD_STATUS)


def is_final(error: TelegramError, was_refused: bool) -> bool:
    """Says whether to give a call up. An unexplained refusal earns it one more try."""
    return is_removal(error) or (is_refusal(error) and (was_refused or says(error, SHUT_OUT, NO_THREAD)))


def description(error: TelegramError) -> str:
    """Telegram's, fit for the log."""
    text = _UNSAFE.sub("…", error.message)[:_LONGEST_DESCRIPTION]
    return text.upper() if re.fullmatch(r"\w+_\w+", text) else text  # The library lowers a code's case.


def retry_seconds(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # The library is changing this attribute's type.
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
