"""Greetings, help, the language menu and the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens import callbacks
from telebot.screens.game import Games, game_buttons, game_name
from telebot.screens.my_tables import company
from telebot.screens.position import table_name
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import (
    Button,
    Screen,
    app_button,
    bold,
    button,
    button_row,
    paragraphs,
    quote,
    rows_of,
)


def command_menu(commands: Iterable[str], words: Words) -> list[tuple[str, str]]:
    return [(words(f"command-{name}"), words(f"command-{name}-about")) for name in commands]


def _about_games(games: Games, words: Words) -> list[str]:
    return [f"{bold(game_name(games, kind, words))}: {words(f'about-{kind}')}" for kind in games]


def language_buttons(icon: str, callback: Callable[[str], callbacks.Callback]) -> list[Sequence[Button]]:
    return rows_of([button(icon + words_in(code)("language-name"), callback(code)) for code in LANGUAGES], 3)


def pick_game(games: Games, words: Words, lead: str = "pick-game") -> Screen:
    return Screen(paragraphs(words(lead), *_about_games(games, words)), [game_buttons(games, words)])


def welcome(games: Games, in_group: bool, username: str, hint: str | None, words: Words) -> Screen:
    """`hint` is the language of the player's Telegram, which earns one line and no more."""
    other = words_in(hint)("language-offer") if hint in LANGUAGES and hint != words.language else ""
    closing = words("welcome-group" if in_group else "welcome-private")
    add = Button(words("button-add"), url=f"https://t.me/{username}?startgroup=play")
    buttons = [
        game_buttons(games, words),
        [button(words("button-rules"), callbacks.Rules(0))],
        [] if in_group else [add],
        *language_buttons("", callbacks.WelcomeLanguage),
    ]
    return Screen(paragraphs(words("welcome"), *_about_games(games, words), closing, other), buttons)


def help_page(
    games: Games, in_group: bool, main: list[str], rest: list[str], guides: list[Button], words: Words
) -> Screen:
    """Shows the `main` commands, and folds the `rest` away."""

    def lines(names: list[str]) -> list[str]:
        return [f"/{command} – {about}" for command, about in command_menu(names, words)]

    how = words("help-group" if in_group else "help-private")
    more = quote([bold(words("help-more")), *lines(rest)], folded=True)
    buttons = [game_buttons(games, words), [*guides, button(words("button-rules"), callbacks.Rules(0))]]
    return Screen(paragraphs([bold(words("help")), how], [*lines(main), more]), buttons)


def language_menu(in_group: bool, words: Words) -> Screen:
    own, group = partial(callbacks.SetLanguage, "me"), partial(callbacks.SetLanguage, "group")
    if not in_group:
        return Screen(words("language-private"), language_buttons("", own))
    return Screen(words("language-group"), [*language_buttons("👥 ", group), *language_buttons("👤 ", own)])


def pick_table(tables: list[PublicTable], action: type[callbacks.AtTable], lead: str, words: Words) -> Screen:
    venues = {table.id: company(table, None, words) for table in tables}
    several_venues = len(set(venues.values())) > 1 or any(table.is_private for table in tables)

    def label(table: PublicTable) -> str:
        venue = venues[table.id] if several_venues else ""
        return " · ".join(filter(None, (words(f"button-{action.prefix}"), table_name(table, words), venue)))

    return Screen(words(lead), [[button(label(table), action(table.id))] for table in tables])


def question(table: PublicTable, key: str, player: int, confirm: callbacks.Callback, words: Words) -> Screen:
    """Asked before stopping or leaving a started game."""
    yes = button(words("button-confirm"), confirm, "danger")
    text = paragraphs(bold(table_name(table, words)), words(key))
    return Screen(text, [[button(words("button-cancel"), callbacks.Dismiss(table.id, player)), yes]])


def in_private(what: str, words: Words) -> Screen:
    """For private things asked for in a group: each tapper is led to their own."""
    return Screen(words(f"private-{what}"), [button_row(words, callbacks.OpenPrivate(what))])


def _rules_buttons(games: Games, words: Words, but: str = "") -> list[Button]:
    return [button(game_name(games, kind, words), callbacks.RulesPage(kind)) for kind in games if kind != but]


def rules_index(games: Games, guides: list[Button], words: Words) -> Screen:
    text = paragraphs(bold(words("rules-index")), *_about_games(games, words))
    return Screen(text, [_rules_buttons(games, words), guides])


def rules_page(
    games: Games, at: callbacks.RulesPage, house_rules: Mapping[str, Any], guides: list[Button], words: Words
) -> Screen:
    kind, screens = at.kind, games[at.kind].screens
    heading = f"{bold(game_name(games, kind, words))} · {at.page}/{screens.RULE_PAGES}"
    turns = [
        button(label, callbacks.RulesPage(kind, to, at.table))
        for label, to in (("◀️", at.page - 1), ("▶️", at.page + 1))
        if 1 <= to <= screens.RULE_PAGES
    ]
    text = words(f"rules-{kind}-{at.page}", **screens.rule_variables(house_rules, words))
    return Screen(paragraphs(heading, text), [turns, [*guides, *_rules_buttons(games, words, but=kind)]])


def live_invitation(url: str, words: Words) -> Screen:
    """Anyone may have followed the link, so it tells nothing of the table."""
    return Screen(words("live-invitation"), [app_button(url, words("button-live"))])
