"""Asking to be told of a group's next table, and being told."""

from collections.abc import Sequence
from math import ceil

from telebot.features.next_game.rows import NextGameRequest
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.game import Games, game_name
from telebot.screens.names import escape, tidy
from telebot.screens.screen import Button, Screen, bold, button, button_row, paragraphs

_LONGEST_TITLE = 28


class AskNextGame(Callback, prefix="notify"): ...


class CancelNextGame(Callback, prefix="unnotify"):
    group: int  # 0 in the group itself


def noted(link: str, is_table_open: bool, words: Words) -> Screen:
    """`link` is for someone who may be out of reach. It names nobody, so a rush of them goes as one."""
    text = paragraphs(
        words("next-game-noted"),
        words("next-game-needs-chat") if link else "",
        words("next-game-open-now") if is_table_open else "",
    )
    private = [Button(words("button-open-chat"), url=link)] if link else []
    return Screen(text, [private, button_row(words, AskNextGame(), CancelNextGame(0))])


def for_anonymous(words: Words) -> Screen:
    return Screen(words("next-game-anonymous"), [button_row(words, AskNextGame(), CancelNextGame(0))])


def in_private(requests: Sequence[tuple[NextGameRequest, str]], now: float, words: Words) -> Screen:
    if not requests:
        return Screen(words("next-game-in-groups"))
    lines = [
        words("next-game-line", group=_bold(title, words), days=ceil((one.expires_at - now) / 86_400))
        for one, title in requests
    ]
    cancels = [
        [button(f"🔕 {_title(title, words)}", CancelNextGame(one.group_id))] for one, title in requests
    ]
    return Screen(paragraphs([words("next-game-list"), *lines], words("next-game-list-cancel")), cancels)


def alert(games: Games, kind: str, group_title: str, link: str, words: Words) -> Screen:
    news = words("next-game-alert", group=_bold(group_title, words), game=game_name(games, kind, words))
    text = paragraphs(news, words("next-game-again"))
    return Screen(text, [[Button(words("button-to-table"), url=link)]] if link else ())


def _title(title: str, words: Words) -> str:
    return tidy(title, _LONGEST_TITLE) or words("scope-group")


def _bold(title: str, words: Words) -> str:
    return bold(escape(_title(title, words)))
