"""What holds for any button's data, and for any name."""

import re
import unicodedata
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

import telebot.app  # noqa: F401  (It imports every feature's buttons.)
from telebot.demo.sandbox.entities import detected_entities, parse_html, utf16_length
from telebot.screens.callbacks import Callback
from telebot.screens.names import escape, tidy, told_apart
from tests.harness.strategies import made_of


def kinds_under(base):
    for kind in base.__subclasses__():
        yield from [kind] * bool(kind.prefix)
        yield from kinds_under(kind)


KINDS = sorted(set(kinds_under(Callback)), key=lambda kind: kind.prefix)
VALUES = {int: st.integers(0, 10**9 - 1), str: st.text("abxz019_#-", min_size=1, max_size=32)}
BUTTONS = st.sampled_from(KINDS).flatmap(
    lambda kind: st.builds(kind, *(VALUES[one.type] for one in fields(kind)))
)
UNWANTED = "🤖🏅\n\u200b\u202e\u2060\u2800\u3164\u0301"
NAMES = made_of(
    *["Ane", "a", "com", "t.me", "start", "USD", "123", "4567", "שלום", "&amp;", "<b>"],
    *"٣😀./@#$+:- ",
    *UNWANTED,
    most=12,
)


def readings(data):
    return [kind.unpack(found) for kind in KINDS if (found := kind.pattern.match(data))]


@given(BUTTONS)
def test_a_buttons_data_reads_as_that_button_and_no_other(button):
    assert readings(button.pack()) == [button]


@given(BUTTONS, st.sampled_from([":", ":1", "\n", " ", "٣", "é", ".", "9" * 33]))
def test_data_with_anything_after_it_is_no_button(button, extra):
    assert readings(button.pack() + extra) == []


@given(BUTTONS, st.integers(0, 40), made_of(*":-0x\n٣", "9" * 9, most=3))
def test_whatever_altered_data_reads_as_fits_a_database(button, place, inserted):
    data = button.pack()
    for read in readings(data[:place] + inserted + data[place:]):
        assert read.pack().isascii() and readings(read.pack()) == [read]
        assert all(0 <= one < 2**31 for one in vars(read).values() if isinstance(one, int))


@given(st.text(UNWANTED, max_size=3), NAMES)
def test_a_tidy_name_is_short_and_visible_and_has_no_mark_that_must_be_earned(start, name):
    shown = tidy(start + name).removeprefix("\u2068").removesuffix("\u2069")
    assert utf16_length(shown) <= 16 and shown == shown.strip()
    assert not re.search("[🤖🏅\n\u2800\u3164]", shown)
    assert not [one for one in shown if unicodedata.category(one) in ("Cc", "Cf", "Cs") and one != "\u2060"]
    assert not shown or any(unicodedata.category(one)[0] not in "MZ" for one in shown.replace("\u2060", ""))


@pytest.mark.parametrize("line", ["Turn: {}", "{}: 5 cards"])
@given(NAMES)
def test_a_tidy_name_is_neither_markup_nor_a_link(line, name):
    text, entities = parse_html(line.format(escape(tidy(name))), knows_tg_time=True)
    assert (text, entities, detected_entities(text)) == (line.format(tidy(name)), [], [])


@given(st.lists(st.sampled_from(["Ane", "Ben", "Ane (2)", "Ane (3)"]), max_size=12))
def test_no_two_players_are_shown_alike(names):
    shown = told_apart(names)
    assert len(set(shown)) == len(names) and all(map(str.startswith, shown, names))
