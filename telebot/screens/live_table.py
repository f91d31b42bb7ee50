"""The ways from the chat to the live table. Without one, every screen is as it would be."""

from collections.abc import Sequence

from telebot.runtime.translations import Words
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import Button, Screen

_MOST_MOVE_ROWS = 4  # on a board, which has one more below them


def app_button(url: str, label: str) -> list[Button]:
    """Telegram takes it only in a private chat."""
    return [Button(label, web_app=url, optional=True)] if url else []


def on_board(table: PublicTable, moves: list[Sequence[Button]], words: Words) -> list[Sequence[Button]]:
    """It gets a row below the moves, or else a corner of their last one, which then has only the counts."""
    if not table.live_url:
        return moves
    if table.solo:
        return [*moves, app_button(table.live_url, words("button-live"))]
    link = Button(words("button-live"), url=table.live_link, optional=True)
    if len(moves) < _MOST_MOVE_ROWS:
        return [*moves, [link]]
    return [*moves[:-1], [*moves[-1], link._replace(text=words("button-live-icon"))]]


def invitation(url: str, words: Words) -> Screen:
    """Anyone may have followed the link, so it tells nothing of the table."""
    return Screen(words("live-invitation"), [app_button(url, words("button-live"))])
