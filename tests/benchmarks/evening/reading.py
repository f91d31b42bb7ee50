"""What a message shows, read from its text and buttons and held against the rules of the game."""

import re
from collections.abc import Sequence
from html import unescape

from engine.kakajale.cards import RANKS
from engine.kakajale.moves import COINS, Move
from engine.kakajale.public import Event, Public
from engine.kakajale.state import View
from telebot.demo.sandbox import Button, Chat, Message, User
from telebot.games.kakajale import screens
from telebot.runtime.translations import Words

_MOVE_VERBS = ("m", "p", "c", "h")  # the board, the solo screen, its Confirm, and the in-group panel


def _fields(message: Message) -> list[tuple[list[str], Button]]:
    return [((button.data or "").split(":"), button) for row in message.buttons for button in row]


def board_in(chat: Chat, table_id: int) -> Message | None:
    """The newest message for everyone with a button of that table."""
    public = (one for one in reversed(chat.messages) if one.buttons and one.receiver is None)
    return next(
        (one for one in public if any(data[1:2] == [str(table_id)] for data, _ in _fields(one))), None
    )


def panel_in(chat: Chat, owner: User) -> Message | None:
    return next((one for one in reversed(chat.messages) if one.receiver == owner.id), None)


def messages_below(message: Message) -> int:
    return sum(one.serial > message.serial and one.receiver is None for one in message.chat.messages)


def button_for(message: Message, verb: str) -> Button | None:
    return next((button for data, button in _fields(message) if data[0] == verb), None)


def move_keys(message: Message) -> dict[str, Button]:
    return {data[-1]: button for data, button in _fields(message) if data[0] in _MOVE_VERBS}


def decision_on(board: Message) -> tuple[int, int] | None:
    """The game and the step that its move buttons were drawn for."""
    return next(((int(data[2]), int(data[3])) for data, _ in _fields(board) if data[0] in _MOVE_VERBS), None)


def game_ended_on(board: Message) -> int | None:
    return next((int(data[2]) for data, _ in _fields(board) if data[0] == "again"), None)


def dead_buttons(board: Message, public: Public) -> int:
    """Those that could play nothing whoever held the unplayed cards, and those that repeat another."""
    possible = public.possible_moves()
    effects = [
        frozenset(move for move in possible if data[-1] in _keys_for(move, public))
        if data[0] in _MOVE_VERBS
        else button.data or button.url
        for data, button in _fields(board)
    ]
    return len(effects) - len(set(filter(None, effects)))


def _keys_for(move: Move, public: Public) -> tuple[str, ...]:
    if move.size == 0 or move.rank == COINS:
        return (str(move),)
    return str(move), RANKS[move.rank], *([] if public.top else [f"x{move.size}"])


def first_event_told(board: Message, events: Sequence[Event], names: Sequence[str], words: Words) -> int:
    """The number of the event from which the quoted history tells them all, in order, up to the last."""
    quote = re.search(r"<blockquote[^>]*>(.*?)</blockquote>", board.html, re.DOTALL)
    # A folded one has its latest lines first. Some lines tell of other things than the game.
    latest, _, earlier = unescape(re.sub(r"<[^>]+>", "", quote[1] if quote else "")).partition(
        words("earlier")
    )
    first = len(events)
    for line in reversed([*earlier.splitlines(), *latest.splitlines()]):
        while first and _tells(line, event := events[first - 1], names[event.seat], words):
            first -= 1
            if event.kind == "pass":  # A run of passes may share a line.
                line = line.replace(names[event.seat], "", 1)
            elif event.kind != "out":  # And so may a last play and going out.
                first -= event.kind == "stranded"  # Its line says that the two of coins was played.
                break
    return first


def _tells(line: str, event: Event, name: str, words: Words) -> bool:
    if event.move:
        return (
            name in line and f": {screens.move_label(str(event.move), words)}".casefold() in line.casefold()
        )
    if event.kind == "out":
        return line.startswith(f"{name}: ") and "🏁" in line
    return line == words(f"event-{event.kind}", name=name)


def shows_hand(panel: Message, view: View, words: Words) -> bool:
    hand = " · ".join(screens.hand(view, words)) or words("no-cards")
    return f"{words('your-cards')} {hand}" in panel.text.splitlines()


def names_a_turn(panel: Message, names: Sequence[str], words: Words) -> bool:
    phrases = (words("your-turn"), words("panel-waiting"), *(words("turn", name=name) for name in names))
    return any(phrase in panel.text for phrase in phrases)
