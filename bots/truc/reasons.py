"""The considerations that choose `normal`'s moves. Each has a hint in the locales."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # Redeals
    POOR_CARDS = auto()
    KEEP_CARDS = auto()
    # Answers
    REFUSING_LOSES_GAME = auto()
    LIKELY_AHEAD = auto()
    WORTH_THE_RISK = auto()
    SUSPECT_BLUFF = auto()
    MORE_TO_COME = auto()
    NOT_WORTH_THE_RISK = auto()
    NOT_WORTH_THE_GAME = auto()
    # Requests
    NOTHING_TO_LOSE = auto()
    ALMOST_SURE = auto()
    BEST_CHANCE = auto()
    STRONG_HAND = auto()
    OPPONENT_HELD_BACK = auto()
    OPPONENT_GIVES_WAY = auto()
    BLUFF = auto()
    # Cards
    LAST_CARD = auto()
    LEAD_HIGH = auto()
    WIN_CHEAPLY = auto()
    SPOIL = auto()
    CANNOT_WIN = auto()
