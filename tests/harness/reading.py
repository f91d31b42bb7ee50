"""Small readings of the chat and of a table, shared by the tests."""

import re

from engine.kakajale.moves import COINS
from telebot.games import GAMES
from telebot.runtime.translations import words_in
from telebot.store.game_log import Source
from tests.harness.table import key_of


def labels(message):
    return [button.text for row in message.buttons for button in row]


def plays(message):
    """The moves that a panel's buttons make."""
    return [key_of(one) for row in message.buttons for one in row if (one.data or "").startswith("p:")]


def keys(message):
    """What its move buttons play."""
    return [key for row in message.buttons for one in row if (key := key_of(one))]


def calls_in(world, chat, *methods):
    return [
        call
        for call in world.sandbox.calls
        if call.params.get("chat_id") == chat.id and (not methods or call.method in methods)
    ]


def shows_hand(text, kind, view, language="en"):
    """The whole of it, and no more."""
    words = words_in(language)
    groups = GAMES[kind].screens.hand(view, words) or [words("no-cards")]
    hand = re.escape(" ".join(f"{words('your-cards')} {' · '.join(groups)}".split()))
    return bool(re.search(rf"{hand}(?! ·|\S)", " ".join(text.split())))


def sources(table):
    return [step.source for step in table.log]


def timeouts(table):
    return sources(table).count(Source.TIMEOUT)


def view_on_turn(table):
    return table.state.view(table.turn)


def following(table):
    return table.state.public.top is not None


def leading_with_a_set(table):
    view = view_on_turn(table)
    return not following(table) and not view.public.opening and any(move.size > 1 for move in view.moves)


def stranding_move(table):
    """A legal play that would leave only the two of coins, if there is one."""
    view = view_on_turn(table)
    strands = [move for move in view.moves if move.size == len(view.hand) - 1 > 0 and move.rank != COINS]
    return strands[0] if view.counts[COINS] and strands else None
