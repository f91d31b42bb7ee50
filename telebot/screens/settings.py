"""The settings menus, for a group and for a player."""

from collections.abc import Mapping
from typing import Any

from bots import LEVELS
from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens.callbacks import Callback, OpenPrivate, SetSetting, SettingMenu, SettingsMenu
from telebot.screens.game import Games, game_name
from telebot.screens.screen import Button, Screen, bold, button, duration, paragraphs, rows_of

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
_EVERYDAY = ("language", "turn_seconds", "level", "pace")

# The sections that are no game's.
FIRST, MORE = "", "more"


class SettingsSection(Callback, prefix="section"):
    scope: str
    name: str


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


def section_of(games: Games, name: str) -> str:
    """Says which screen has a setting: the first, a game's, or the one for the rare ones."""
    for kind, game in games.items():
        if name in game.rules.HOUSE_RULES or (name == "solo_seats" and len(game.rules.SEATS) > 1):
            return kind
    return FIRST if name in _EVERYDAY else MORE


def in_section(games: Games, section: str, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if section_of(games, name) == section}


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


def _section_name(games: Games, section: str, words: Words) -> str:
    return words("settings-more") if section == MORE else game_name(games, section, words)


def _back_to(scope: str, section: str, words: Words) -> list[Button]:
    return [button(words("button-back"), SettingsSection(scope, section) if section else SettingsMenu(scope))]


def page(games: Games, scope: str, section: str, values: Mapping[str, Any], words: Words) -> Screen:
    """`values` has every setting of the scope."""
    own = in_section(games, section, values)
    rows = [[button(setting_line(*one, words), SettingMenu(scope, one[0]))] for one in own.items()]
    title = bold(words(f"settings-{scope}"))
    if section != FIRST:
        heading = f"{title}\n{_section_name(games, section, words)}"
        about = "" if section == MORE else words(f"settings-{scope}-rules")
        return Screen(paragraphs(heading, about), [*rows, _back_to(scope, FIRST, words)])
    *by_game, more = (
        button(_section_name(games, one, words), SettingsSection(scope, one))
        for one in (*games, MORE)
        if in_section(games, one, values)
    )
    rows += [*map(list, rows_of(by_game, 2)), [more]]
    if scope == "group":
        rows.append([button(words("button-my-settings"), OpenPrivate("settings"))])
    return Screen(paragraphs(title, words(f"settings-{scope}-about")), rows)


def summary(games: Games, section: str, values: Mapping[str, Any], words: Words) -> str:
    """A pop-up, for a member who may look at a group's settings but not change them."""
    lines = [setting_line(*one, words) for one in in_section(games, section, values).items()]
    return paragraphs(lines, words("admins-only"))


def chooser(games: Games, scope: str, name: str, current: Any, words: Words) -> Screen:
    values = choices(games, scope)[name]
    labels = {("✅ " if one == current else "") + value_label(name, one, words): one for one in values}
    options = [button(label, SetSetting(scope, name, str(value))) for label, value in labels.items()]
    rows = rows_of(options, 4 if max(map(len, labels)) < 10 else 1)
    text = paragraphs(bold(words(f"setting-{name}")), words(f"setting-{name}-about"))
    return Screen(text, [*rows, _back_to(scope, section_of(games, name), words)])
