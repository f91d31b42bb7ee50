"""Greetings, help, the language menu and the rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens.board import table_name
from telebot.screens.games import LOOKS, game_buttons, game_name
from telebot.screens.scene import Scene
from telebot.screens.screen import Button, Screen, bold, button, paragraphs, rows_of

GROUP_COMMANDS = (
    *("play", "kakajale", "truc", "table", "hand", "leave", "stop"),
    *("rank", "ranking", "rules", "language", "settings", "privacy", "help"),
)
PRIVATE_COMMANDS = tuple(command for command in GROUP_COMMANDS if command != "ranking")


def command_menu(in_group: bool, words: Words) -> list[tuple[str, str]]:
    commands = GROUP_COMMANDS if in_group else PRIVATE_COMMANDS
    return [(words(f"command-{name}"), words(f"command-{name}-about")) for name in commands]


def _about_games(words: Words) -> list[str]:
    return [f"{bold(game_name(kind, words))}: {words(f'about-{kind}')}" for kind in LOOKS]


def _language_buttons(icon: str, verb: str, *scope: str) -> list[Sequence[Button]]:
    return rows_of(
        [button(icon + words_in(code)("language-name"), verb, *scope, code) for code in LANGUAGES], 3
    )


def pick_game(words: Words, lead: str = "pick-game") -> Screen:
    return Screen(paragraphs(words(lead), *_about_games(words)), [game_buttons(words)])


def welcome(in_group: bool, username: str, hint: str | None, words: Words) -> Screen:
    """`hint` is the language of the player's Telegram, which earns one line and no more."""
    other = words_in(hint)("language-offer") if hint in LANGUAGES and hint != words.language else ""
    closing = words("welcome-group" if in_group else "welcome-private")
    buttons: list[Sequence[Button]] = [game_buttons(words), [button(words("button-rules"), "teach", 0)]]
    if not in_group:
        buttons.append([Button(words("button-add"), url=f"https://t.me/{username}?startgroup=play")])
    buttons += _language_buttons("", "greet")
    return Screen(paragraphs(words("welcome"), *_about_games(words), closing, other), buttons)


def help_page(in_group: bool, words: Words) -> Screen:
    commands = [f"/{command} – {about}" for command, about in command_menu(in_group, words)]
    return Screen(paragraphs(words("help"), commands), [game_buttons(words)])


def language_menu(in_group: bool, words: Words) -> Screen:
    if not in_group:
        return Screen(words("language-private"), _language_buttons("", "language", "me"))
    buttons = [*_language_buttons("👥 ", "language", "group"), *_language_buttons("👤 ", "language", "me")]
    return Screen(words("language-group"), buttons)


def pick_table(scenes: Sequence[Scene], verb: str, lead: str, words: Words) -> Screen:
    several_chats = len({scene.group_title for scene in scenes}) > 1

    def label(scene: Scene) -> str:
        place = (scene.group_title or words("solo")) if several_chats else ""
        return " · ".join(filter(None, (words(f"button-{verb}"), table_name(scene, words), place)))

    return Screen(words(lead), [[button(label(scene), verb, scene.table)] for scene in scenes])


def in_private(what: str, words: Words) -> Screen:
    """For private things asked for in a group: each tapper is led to their own."""
    return Screen(words(f"private-{what}"), [[button(words("button-private"), "private", what)]])


def rules_index(words: Words) -> Screen:
    buttons = [[button(game_name(kind, words), "rules", kind, 1, 0) for kind in LOOKS]]
    return Screen(paragraphs(bold(words("rules-index")), *_about_games(words)), buttons)


def rules_page(kind: str, page: int, table: int, rules: Mapping[str, Any], words: Words) -> Screen:
    look = LOOKS[kind]
    heading = f"{bold(game_name(kind, words))} · {page}/{look.RULE_PAGES}"
    turns = [(label, to) for label, to in (("◀️", page - 1), ("▶️", page + 1)) if 1 <= to <= look.RULE_PAGES]
    others = [button(game_name(other, words), "rules", other, 1, 0) for other in LOOKS if other != kind]
    return Screen(
        paragraphs(heading, words(f"rules-{kind}-{page}", **look.rule_variables(rules, words))),
        [[button(label, "rules", kind, to, table) for label, to in turns], others],
    )
