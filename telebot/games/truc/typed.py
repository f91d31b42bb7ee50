"""Typed Le Truc moves: `7`, `7h`, `K♠`, `2` for the second lowest card, `bi gehiago`."""

import re

from engine.truc.moves import RANKS, Call
from engine.truc.state import View
from telebot.games.truc.screens import strength_labels
from telebot.screens.typed import labels, spellings

_SUITS = str.maketrans("♠♥♦♣", "shdc", " ")


def read(text: str, view: View) -> list[str]:
    if calls := [str(call) for call in Call if text.partition(" →")[0] in spellings(call)]:
        return calls
    if text in ("1", "2", "3"):
        return _by_number(int(text), view)
    for held, label in zip(sorted(view.hand), strength_labels(len(view.hand)), strict=True):
        if text in labels(label):
            return [str(held)]
    named = next((rank for rank in RANKS if text in spellings(f"rank-{rank}")), None)
    card = re.fullmatch(r"(10|[789jqka])([shdc]?)", named.lower() if named else text.translate(_SUITS))
    if card is None:
        return []
    alike = [str(one) for one in view.hand if str(one).startswith(card[1].upper() + card[2])]
    # Suits never matter, so any card of the rank will do.
    return alike[:1] or [card[1].upper() + (card[2] or "s")]


def _by_number(number: int, view: View) -> list[str]:
    """The card in that place from the lowest, but `1` is also how players write the ace."""
    hand = sorted(view.hand)
    aces = [card for card in hand if number == 1 and RANKS[card.rank] == "A"]
    by_rank = {card.rank: str(card) for card in [*hand[number - 1 : number], *aces[:1]]}
    return list(by_rank.values())
