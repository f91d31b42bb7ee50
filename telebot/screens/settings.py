"""The settings menus, for a group and for a player."""

from collections.abc import Mapping
from typing import Any

from bots import LEVELS
from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens.callbacks import OpenPrivate, SetSetting, SettingMenu, SettingsMenu
from telebot.screens.game import Games
from telebot.screens.screen import Screen, bold, button, duration, paragraphs, rows_of

Choices = Mapping[str, tuple[Any, ...]]

_COMMON: Choices = {"pictures": (True, False), "level": LEVELS}
_OPEN_SKIP: Choices = {"open_skip": (False, True)}
_OWN: Choices = {
    "hand_place": ("group", "private"),
    "turn_alert": ("late", "now", "never"),
    "auto_pass": ("always", "only-solo", "never"),
    "pace": ("slow", "normal", "fast"),
}
CLOCKS = (30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600)


def house_rules(games: Games) -> Choices:
    return {name: values for game in games.values() for name, values in game.rules.HOUSE_RULES.items()}


def choices(games: Games, scope: str) -> Choices:
    """Each setting of the `group`, or of `me`, with its values."""
    if scope == "group":
        passing: Choices = {"auto_pass": ("always", "never"), **_OPEN_SKIP}
        return {"language": LANGUAGES, "turn_seconds": CLOCKS, **_COMMON, **passing, **house_rules(games)}
    seats = {count for game in games.values() if len(game.rules.SEATS) > 1 for count in game.rules.SEATS}
    return {
        "language": LANGUAGES,
        **_OWN,
        **_OPEN_SKIP,
        **_COMMON,
        "solo_seats": tuple(sorted(seats)),
        **house_rules(games),
    }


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
    buttons = [[button(setting_line(*one, words), SettingMenu(scope, one[0]))] for one in values.items()]
    if scope == "group":
        buttons.append([button(words("button-my-settings"), OpenPrivate("settings"))])
    return Screen(paragraphs(bold(words(f"settings-{scope}")), words(f"settings-{scope}-about")), buttons)


def chooser(games: Games, scope: str, name: str, current: Any, words: Words) -> Screen:
    values = choices(games, scope)[name]
    labels = {("✅ " if one == current else "") + value_label(name, one, words): one for one in values}
    options = [button(label, SetSetting(scope, name, str(value))) for label, value in labels.items()]
    rows = rows_of(options, 4 if max(map(len, labels)) < 10 else 1)
    text = paragraphs(bold(words(f"setting-{name}")), words(f"setting-{name}-about"))
    return Screen(text, [*rows, [button(words("button-back"), SettingsMenu(scope))]])
