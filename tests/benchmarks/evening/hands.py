"""Holds a panel in the group, as the sandbox shows it, against the hand that the engine dealt."""

import re

from engine import View
from engine.kakajale import state as kakajale
from engine.kakajale.cards import RANKS
from engine.kakajale.moves import COINS, PLAY_TWO_OF_COINS
from engine.truc import state as truc
from engine.truc.moves import CARDS
from telebot.demo.sandbox import Message
from telebot.runtime.translations import Words
from tests.benchmarks.evening import reading

_SUITS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}
_FRENCH_CARD = re.compile("(10|[7-9JQKA])([♠♥♦♣])")
_RANK_KEYS = {str(PLAY_TWO_OF_COINS) if rank == COINS else RANKS[rank]: rank for rank in range(COINS + 1)}


def is_true(panel: Message, view: View, words: Words) -> bool:
    """Its text has the hand and no more. So have its buttons, until the game is over for this seat."""
    keys = reading.move_keys(panel).keys()
    if isinstance(view, truc.View):
        held = set(map(str, view.hand))
        line = next((one for one in panel.text.splitlines() if one.startswith(words("your-cards"))), None)
        written = line and {rank + _SUITS[suit] for rank, suit in _FRENCH_CARD.findall(line)}
        return written == held and keys & CARDS.keys() == (set() if view.public.result else held)
    assert isinstance(view, kakajale.View)
    ranks = {key for key, rank in _RANK_KEYS.items() if view.counts[rank] and not view.public.result}
    return reading.shows_hand(panel, view, words) and keys & _RANK_KEYS.keys() == ranks
