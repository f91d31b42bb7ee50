"""Fluent fails silently, so these tests fail in its place."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import engine
import locales
import telebot
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.settings import choices, chooser
from telebot.tables.public import Status

LOCALES = Path(locales.__file__).parent


class Variables(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def entries(language):
    return [
        entry
        for file in sorted((LOCALES / language).glob("*.ftl"))
        for entry in parse(file.read_text("utf-8")).body
    ]


def variables(language):
    return {one.id.name: Variables(one).names for one in entries(language) if isinstance(one, ast.Message)}


def source_of(package):
    return "\n".join(file.read_text("utf-8") for file in Path(package.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_is_malformed_or_given_twice(language):
    assert not [one.content for one in entries(language) if isinstance(one, ast.Junk)]
    keys = [one.id.name for one in entries(language) if isinstance(one, ast.Message)]
    assert not {key for key in keys if keys.count(key) > 1}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_strings_with_the_same_variables(language):
    assert variables(language) == variables("eu")


def test_every_string_that_the_code_names_exists():
    named = set(re.findall(r'(?:words|Refused)\(\s*"([\w-]+)"', source_of(telebot)))
    assert len(named) > 60
    assert not named - variables("eu").keys()


def test_every_reason_for_refusing_a_move_and_every_status_is_explained():
    source = source_of(engine) + source_of(telebot)
    reasons = set(re.findall(r'IllegalMove\("(\w+)"', source))
    for body in re.findall(r"def _?refusal\(.*?(?=\n\s*def |\Z)", source_of(engine), re.DOTALL):
        reasons |= set(re.findall(r'(?:return|else) "(\w+)"', body))
    assert len(reasons) > 15
    assert not {f"illegal-{reason}" for reason in reasons} - variables("eu").keys()
    assert not {f"table-is-{status}" for status in Status} - variables("eu").keys()


def test_a_missing_variable_is_an_error():
    with pytest.raises(LookupError):
        words_in("eu")("turn")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_setting_and_value_has_its_words(language):
    for scope in ("group", "me"):
        for name, values in choices(GAMES, scope).items():
            buttons = [
                one
                for row in chooser(GAMES, scope, name, values[0], words_in(language)).buttons
                for one in row
            ]
            assert len({one.text for one in buttons}) == len(values) + 1


def test_the_english_buttons_carry_their_fixed_words():
    words = words_in("en")
    keys = "join leave start hand pass raise remainder accept refuse fold redeal confirm again"
    assert [re.sub(r"^\W+", "", words(f"button-{key}")) for key in keys.split()] == [
        *("Join", "Leave", "Start", "My cards", "Pass", "Raise", "My remainder"),
        *("Accept", "Refuse", "Fold", "Redeal", "Confirm", "Play again"),
    ]


def test_every_game_of_the_engine_is_registered():
    assert tuple(GAMES) == engine.GAMES
