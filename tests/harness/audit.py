"""What must hold after every test, whatever it was about."""

import gc
import logging
import re
import sys
from contextlib import contextmanager
from functools import cache

import pytest

from telebot.runtime.logs import SafeFormatter

HAS_AIOGRAM = sys.version_info < (3, 15)
needs_aiogram = pytest.mark.skipif(not HAS_AIOGRAM, reason="aiogram does not install on this Python")

# Refusals that a correct bot can meet. Any other is our own mistake.
_NOT_OUR_FAULT = re.compile(
    "not modified|not found|can't be (edited|deleted)|upgraded|enough rights|TOPIC_CLOSED|Forbidden|Conflict"
    "|CHAT_ADMIN_REQUIRED",
    re.IGNORECASE,
)


@cache
def _methods():
    """Importing them takes seconds, which a run that starts no bot is spared."""
    from aiogram import methods

    gc.freeze()
    return methods


def check_against_aiogram(call):
    model = getattr(_methods(), call.method[0].upper() + call.method[1:])
    assert not call.params.keys() - model.model_fields.keys(), f"{call.method} has unknown parameters"
    model.model_validate(call.params)


def check_calls(calls, expected_errors):
    for call in calls:
        if HAS_AIOGRAM and (call.params or call.status == 200):
            check_against_aiogram(call)
        if call.status != 200 and not call.injected:
            description = call.description or ""
            excused = _NOT_OUR_FAULT.search(description) or any(one in description for one in expected_errors)
            assert excused, f"{call.method} was refused: {description}"


def check_popups_are_whole(taps):
    for tap in taps:
        text = tap.text or ""
        assert not (text.endswith("…") and len(text) > 150), f"a pop-up was cut short: {text}"


@contextmanager
def logged():
    """Gives a list that gets every record logged meanwhile."""
    records, handler = [], logging.Handler()
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    try:
        yield records
    finally:
        logging.getLogger().removeHandler(handler)


def check_world(world, records):
    check_calls(world.sandbox.calls, world.expected_errors)
    check_popups_are_whole(world.sandbox.taps)
    if "query is too old" not in world.expected_errors:
        assert not [tap for tap in world.sandbox.taps if tap.update and not tap.is_answered]
    errors = [logging.Formatter().format(one) for one in records if one.levelno >= logging.ERROR]
    assert bool(errors) == world.expects_logged_errors, "\n".join(errors)
    # Even with no secret to blank out, the token must not show.
    token = world.settings.telegram_bot_token
    assert not any(token[-12:] in SafeFormatter(()).format(one) for one in records)
