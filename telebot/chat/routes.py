"""Which handler each command and each button's verb goes to."""

import re
from collections.abc import Awaitable, Callable
from functools import cache, partial
from inspect import signature

from telebot.chat.handlers import (
    guide,
    hands,
    links,
    moves,
    opening,
    privacy,
    ranks,
    replays,
    seats,
    settings,
)
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.games import KINDS
from telebot.runtime.translations import LANGUAGES, words_in

Command = Callable[[Services, Visit], Awaitable[None]]
# It returns None if it will answer the tap later itself.
TapHandler = Callable[..., Awaitable[Answer | None]]

_COMMANDS: dict[str, Command] = {
    "play": opening.play_command,
    **{kind: partial(opening.game_command, kind=kind) for kind in KINDS},
    "table": seats.table_command,
    "hand": hands.hand_command,
    "leave": seats.leave_command,
    "stop": seats.stop_command,
    "rank": ranks.rank_command,
    "ranking": ranks.ranking_command,
    "rules": guide.rules_command,
    "language": settings.language_command,
    "settings": settings.settings_command,
    "privacy": privacy.privacy_command,
    "help": guide.help_command,
}

# Buttons outlive releases in people's chats, so a verb keeps its meaning and its arguments.
_TAPS: dict[str, TapHandler] = {
    "m": moves.board_tap,
    "p": moves.panel_tap,
    "c": moves.confirm_tap,
    "cancel": moves.cancel_tap,
    "hint": moves.hint_tap,
    "hand": hands.hand_tap,
    "panel": hands.panel_tap,
    "new": opening.new_tap,
    "games": opening.games_tap,
    "seats": opening.seats_tap,
    "start": opening.start_tap,
    "again": opening.again_tap,
    "join": seats.join_tap,
    "next": seats.next_tap,
    "leave": seats.leave_tap,
    "resume": seats.resume_tap,
    "stop": seats.stop_tap,
    "greet": guide.greet_tap,
    "teach": guide.teach_tap,
    "rules": guide.page_tap,
    "language": settings.language_tap,
    "settings": settings.overview_tap,
    "setting": settings.setting_tap,
    "set": settings.set_tap,
    "private": links.private_tap,
    "rank": ranks.rank_tap,
    "figures": ranks.figures_tap,
    "history": replays.history_tap,
    "replay": replays.replay_tap,
    "privacy": privacy.overview_tap,
    "hide": privacy.hide_tap,
    "export": privacy.export_tap,
    "erasing": privacy.erasing_tap,
    "erase": privacy.erase_tap,
}

_NUMBER = re.compile(r"[0-9]{1,9}")
_WORD = re.compile(r"[\w#-]{1,32}", re.ASCII)


@cache
def commands() -> dict[str, Command]:
    """By every spelling in every language."""
    spelled = {
        words_in(code)(f"command-{name}"): run for name, run in _COMMANDS.items() for code in LANGUAGES
    }
    return {"start": links.start_command, **spelled}


def read_tap(data: str) -> tuple[TapHandler, list[int | str]]:
    """Anyone can forge a button's data, so it must fit the handler's parameters exactly."""
    verb, *texts = data.split(":")
    if verb not in _TAPS or len(texts) != len(types := _parameter_types(verb)):
        raise Refused("button-unknown")
    if not all(
        (_NUMBER if kind is int else _WORD).fullmatch(text) for kind, text in zip(types, texts, strict=True)
    ):
        raise Refused("button-unknown")
    return _TAPS[verb], [kind(text) for kind, text in zip(types, texts, strict=True)]


@cache
def _parameter_types(verb: str) -> list[type[int] | type[str]]:
    return [parameter.annotation for parameter in signature(_TAPS[verb]).parameters.values()][2:]
