"""The settings menus, for a group and for a player."""

from collections.abc import Mapping
from typing import Any

from bots import LEVELS
from telebot.games import KINDS
from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens.screen import Screen, bold, button, duration, paragraphs, rows_of

Choices = Mapping[str, tuple[Any, ...]]

HOUSE_RULES: Choices = {name: values for kind in KINDS.values() for name, values in kind.HOUSE_RULES.items()}
_COMMON: Choices = {"pictures": (True, False), "level": LEVELS}
GROUP_SETTINGS: Choices = {
    "language": LANGUAGES,
    "turn_seconds": (30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600),
    **_COMMON,
    **HOUSE_RULES,
}
PLAYER_SETTINGS: Choices = {
    "language": LANGUAGES,
    "hand_place": ("group", "private"),
    "auto_pass": ("solo", "always", "never"),
    **_COMMON,
    "solo_seats": tuple(seats for kind in KINDS.values() if len(kind.SEATS) > 1 for seats in kind.SEATS),
    **HOUSE_RULES,
}
SCOPES = {"group": GROUP_SETTINGS, "me": PLAYER_SETTINGS}


def value_label(name: str, value: Any, words: Words) -> str:
    if name == "language":
        return words_in(value)("language-name")
    if name == "turn_seconds":
        return duration(value, words)
    if isinstance(value, bool):
        return words("value-yes" if value else "value-no")
    return str(value) if isinstance(value, int) else words(f"value-{value or 'automatic'}")


def setting_line(name: str, value: Any, words: Words) -> str:
    return f"{words(f'setting-{name}')}: {value_label(name, value, words)}"


def overview(scope: str, values: Mapping[str, Any], words: Words) -> Screen:
    buttons = [
        [button(setting_line(name, values[name], words), "setting", scope, name)] for name in SCOPES[scope]
    ]
    if scope == "group":
        buttons.append([button(words("button-my-settings"), "private", "settings")])
    return Screen(paragraphs(bold(words(f"settings-{scope}")), words(f"settings-{scope}-about")), buttons)


def chooser(scope: str, name: str, current: Any, words: Words) -> Screen:
    values = SCOPES[scope][name]
    labels = [("✅ " if value == current else "") + value_label(name, value, words) for value in values]
    options = [button(label, "set", scope, name, value) for label, value in zip(labels, values, strict=True)]
    rows = rows_of(options, 4 if max(map(len, labels)) < 10 else 1)
    text = paragraphs(bold(words(f"setting-{name}")), words(f"setting-{name}-about"))
    return Screen(text, [*rows, [button(words("button-back"), "settings", scope)]])
