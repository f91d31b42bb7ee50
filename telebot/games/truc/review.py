"""Le Truc's part in a review."""

from collections.abc import Sequence

from bots.review import Judge, truc
from engine.truc.state import View
from telebot.games.records import cost_in_words
from telebot.games.truc import screens
from telebot.runtime.translations import Words
from telebot.screens.screen import bold

JUDGE: Judge = truc.JUDGE
_SLIP, _MISTAKE = 0.1, 0.2  # the most that each costs, as a chance of the game


def move_label(move: str, words: Words) -> str:
    return words("button-play-on") if move == truc.PLAY_ON else screens.move_label(move, words)


def move_name(move: str, words: Words) -> str:
    return move_label(move, words) if move == truc.PLAY_ON else screens.move_name(move, words)


def position(view: View, names: Sequence[str], words: Words) -> list[str]:
    public = view.public
    lines = screens.situation(public, names, words)
    if public.led is not None:
        leader = next(event.seat for event in reversed(public.events) if event.move == public.led) or 0
        lines.append(words("event-play", name=names[leader], cards=bold(move_label(str(public.led), words))))
    if public.turn != view.seat:
        return [*lines, words("turn", name=names[1 - view.seat])]
    return [*lines, screens.prompt(public, words)] if public.request or not public.led else lines


def cost(gain: float, words: Words) -> str:
    return cost_in_words(gain, _SLIP, _MISTAKE, words)
